"""Start-up in Chromium, side by side with stock Pyodide loading micropip.

python tools/benchmarks/startup.py [--runs N], with a Python that has the test tools
"""

import argparse
import asyncio
import json
import shutil
import tempfile
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median

from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import BrowserContext, Page, Playwright, async_playwright

import doublesix
from doublesix.rules.house import MAX_TARGET
from doublesix_tools.serve import add_site
from sitebuild import vendor
from sitebuild.chromium import find_chromium
from sitebuild.output import write_site
from sitebuild.release import build_release
from sitebuild.workshop import ROOT

VISITS = ("first", "second", "third")  # Chromium keeps more compiled code after each
USUAL_ROUNDS = 8
STOCK = "stock-000000000000"  # named like a release's folder, so that it is cached like one
STOCK_PAGE = f"""<body><script>
new Worker("{STOCK}/worker.js", {{ type: "module" }}).onmessage = () =>
  (document.body.dataset.engine = "ready");
</script>"""
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("%s", import.meta.url).href);
pyodide.pyimport("micropip");
postMessage("ready");"""
STOPWATCH = """globalThis.times = {};
new MutationObserver(() => {
  const { phase, engine } = document.body.dataset;
  if (phase === "menu") times.menu ??= performance.now();
  if (engine === "ready") times.engine ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-phase", "data-engine"] });"""
# Takes the page's place as the listener, and times the worker from a record to its table.
RESUME = """(record) => new Promise((resolve) => {
  const start = performance.now();
  launch.listen((kind, text) => kind === "message" && resolve([performance.now() - start, text]));
  launch.send(JSON.stringify({ type: "resume", record }));
})"""

Timings = dict[str, list[float]]


def write_stock(folder: Path) -> None:
    shutil.copytree(vendor.node_modules() / "pyodide", folder / STOCK)
    (micropip,) = vendor.pyodide_wheels(ROOT / "tools/micropip.txt")
    shutil.copy(micropip, folder / STOCK)
    (folder / STOCK / "worker.js").write_text(STOCK_WORKER % micropip.name)
    (folder / "index.html").write_text(STOCK_PAGE)


@asynccontextmanager
async def serving(folder: Path, sent: list[tuple[str, int]]) -> AsyncIterator[str]:
    async def note(request: web.Request, response: web.StreamResponse) -> None:
        if response.status == 200:
            sent.append((request.path, response.content_length or 0))

    app = web.Application()
    app.on_response_prepare.append(note)
    add_site(app, folder)
    async with TestServer(app) as server:
        yield str(server.make_url("/"))


@asynccontextmanager
async def browser(playwright: Playwright, profile: str) -> AsyncIterator[BrowserContext]:
    """A newly started Chromium with a profile on disk, as a player has."""
    launch = playwright.chromium.launch_persistent_context
    async with await launch(profile, executable_path=find_chromium()) as context:
        context.set_default_timeout(180_000)
        await context.add_init_script(STOPWATCH)
        await asyncio.sleep(1)  # the browser's own start is not the game's
        yield context


async def visit(context: BrowserContext, url: str) -> Page:
    page = await context.new_page()
    await page.goto(url)
    await page.wait_for_selector("body[data-engine=ready]", state="attached")
    return page


def long_record(rounds: int) -> str:
    match = doublesix.new_match("draw", 2, "benchmark", {"target": MAX_TARGET})
    while match.turn is not None or len(match.rounds) < rounds:
        match = match.next_round() if match.turn is None else match.play(match.legal_moves()[0])
    return json.dumps(doublesix.to_record(match))


async def time_resuming(page: Page, timings: Timings) -> None:
    for _ in range(3):
        for name, rounds in {"usual": USUAL_ROUNDS, "tenfold": 10 * USUAL_ROUNDS}.items():
            took, reply = await page.evaluate(RESUME, long_record(rounds))
            if json.loads(reply)["type"] == "refused":
                raise RuntimeError(reply)
            timings[name].append(took)


async def time_visits(playwright: Playwright, name: str, url: str, timings: Timings) -> None:
    with tempfile.TemporaryDirectory() as profile:
        for kind in VISITS:
            async with browser(playwright, profile) as context:
                page = await visit(context, url)
                if name == "game":
                    await page.wait_for_selector("body[data-offline=ready]", state="attached")
                for moment, took in (await page.evaluate("times")).items():
                    timings[f"{name} {kind} {moment}"].append(took)
                if (name, kind) == ("game", VISITS[-1]):
                    await time_resuming(page, timings)
                elif kind != VISITS[-1]:
                    await asyncio.sleep(2)  # the browser stores compiled code a little later


def report(timings: Timings, first_visit: list[tuple[str, int]]) -> None:
    def row(label: str, ours: str, theirs: str) -> None:
        ratios = [a / b for a, b in zip(timings[ours], timings[theirs], strict=True)]
        print(
            f"{label:30} {median(timings[ours]):6.0f} ms against {median(timings[theirs]):5.0f}"
            f"  ratio {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        )

    for kind in VISITS:
        for moment in ("engine", "menu"):
            row(f"{moment}, {kind} visit", f"game {kind} {moment}", f"stock {kind} engine")
    row(f"resume {10 * USUAL_ROUNDS} rounds against {USUAL_ROUNDS}", "tenfold", "usual")
    repeated = [
        path for path, count in Counter(path for path, _ in first_visit).items() if count > 1
    ]
    megabytes = sum(size for _, size in first_visit) / 1e6
    print(
        f"first visit: {megabytes:.2f} MB in {len(first_visit)} files; twice: {repeated or 'none'}"
    )


async def measure(runs: int, scratch: Path) -> None:
    write_site(build_release(), scratch / "game")
    write_stock(scratch / "stock")
    sent: list[tuple[str, int]] = []
    timings: Timings = defaultdict(list)
    async with (
        async_playwright() as playwright,
        serving(scratch / "game", sent) as game,
        serving(scratch / "stock", []) as stock,
    ):
        for url in (game, stock):  # the server compresses each file the first time
            async with browser(playwright, str(scratch / "warm-up")) as context:
                await visit(context, url)
        for _ in range(runs):
            sent.clear()
            await time_visits(playwright, "game", game, timings)
            await time_visits(playwright, "stock", stock, timings)
    report(timings, sent)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(parser.parse_args().runs, Path(scratch)))
