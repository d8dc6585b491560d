"""Start-up in Chromium: the menu's, the engine's, and the bytes of a first visit.

The game takes turns with stock Pyodide loading micropip, or with another built site.
Run it with a Python that has the test tools.
"""

import argparse
import asyncio
import json
import shutil
import tempfile
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil
from aiohttp import ClientSession, web
from aiohttp.test_utils import TestServer
from aiohttp.typedefs import Handler, Middleware
from playwright.async_api import BrowserContext, Page, Playwright, async_playwright

import doublesix
from doublesix.rules.house import MAX_TARGET
from doublesix_tools.serve import add_site
from sitebuild import vendor
from sitebuild.chromium import find_chromium
from sitebuild.common import ROOT
from sitebuild.output import write_site
from sitebuild.release import build_release

VISITS = ("first", "second", "third")  # Chromium keeps more compiled code after each
USUAL_ROUNDS = 8
SLOW_LINE = 1.6e6 / 8  # bytes a second
ROUND_TRIP = 0.15  # seconds
PACKET = 4096
STOCK = "stock-000000000000"  # named like a release's folder, so that it is cached like one
STOCK_PAGE = f"""<body><script>
new Worker("{STOCK}/worker.js", {{ type: "module" }}).onmessage = () =>
  Object.assign(document.body.dataset, {{ phase: "menu", engine: "ready", offline: "ready" }});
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
FIRST_PAINT = 'performance.getEntriesByName("first-contentful-paint")[0].startTime'
# Takes the page's place as the listener, and times the worker from a record to its table.
RESUME = """(record) => new Promise((resolve) => {
  const start = performance.now();
  launch.listen((kind, text) => kind === "message" && resolve([performance.now() - start, text]));
  launch.send(JSON.stringify({ type: "resume", record }));
})"""

Timings = dict[str, list[float]]


class Site(NamedTuple):
    url: str
    sent: list[tuple[str, int]]  # each file's path and its size on the wire
    timings: Timings


def write_stock(folder: Path) -> Path:
    shutil.copytree(vendor.node_modules() / "pyodide", folder / STOCK)
    (micropip,) = vendor.pyodide_wheels(ROOT / "tools/micropip.txt")
    shutil.copy(micropip, folder / STOCK)
    (folder / STOCK / "worker.js").write_text(STOCK_WORKER % micropip.name)
    (folder / "index.html").write_text(STOCK_PAGE)
    return folder


def slow_line() -> Middleware:
    """One line that all downloads share. The browser's own throttle would miss the workers'."""
    free_at = 0.0
    connections = set()

    @web.middleware
    async def throttle(request: web.Request, handler: Handler) -> web.StreamResponse:
        nonlocal free_at
        await asyncio.sleep(ROUND_TRIP * (1 if request.transport in connections else 2))
        connections.add(request.transport)
        whole = await handler(request)
        if not isinstance(whole, web.Response) or not isinstance(whole.body, bytes):
            return whole
        response = web.StreamResponse(headers=whole.headers)
        response.content_length = len(whole.body)
        await response.prepare(request)
        clock = asyncio.get_running_loop().time
        for at in range(0, len(whole.body), PACKET):
            packet = whole.body[at : at + PACKET]
            free_at = max(free_at, clock()) + len(packet) / SLOW_LINE
            await asyncio.sleep(free_at - clock())
            await response.write(packet)
        return response

    return throttle


@asynccontextmanager
async def serving(folder: Path, *middlewares: Middleware) -> AsyncIterator[Site]:
    sent = []

    async def note(request: web.Request, response: web.StreamResponse) -> None:
        if response.status == 200:
            sent.append((request.path, response.content_length or 0))

    app = web.Application(middlewares=middlewares)
    app.on_response_prepare.append(note)
    add_site(app, folder)
    async with TestServer(app) as server:
        yield Site(str(server.make_url("/")), sent, defaultdict(list))


async def warm_up(folder: Path) -> None:
    """The server compresses each file the first time that it is asked for it."""
    async with serving(folder) as site, ClientSession() as client:
        for path in folder.rglob("*.*"):
            await client.head(site.url + path.relative_to(folder).as_posix())


@asynccontextmanager
async def browser(playwright: Playwright, profile: Path) -> AsyncIterator[BrowserContext]:
    """A newly started Chromium with a profile on disk, as a player has."""
    launch = playwright.chromium.launch_persistent_context
    async with await launch(profile, executable_path=find_chromium()) as context:
        context.set_default_timeout(60_000)
        await context.add_init_script(STOPWATCH)
        await asyncio.sleep(1)  # the browser's own start is not the game's
        yield context


def browser_cpu() -> float:
    """Milliseconds of processor time, which other work on the machine disturbs less."""
    processes = psutil.Process().children(recursive=True)
    return 1000.0 * sum(float(sum(process.cpu_times()[:2])) for process in processes)


async def reach(page: Page, selector: str) -> None:
    await page.wait_for_selector(selector, state="attached")


async def time_visit(context: BrowserContext, site: Site, kind: str) -> Page:
    page = context.pages[0]
    before = browser_cpu()
    await page.goto(site.url)
    await reach(page, "body[data-engine=ready][data-phase=menu]")
    site.timings[f"processor, {kind} visit"].append(browser_cpu() - before)
    await reach(page, "body[data-offline=ready]")
    for moment, took in (await page.evaluate("times")).items():
        site.timings[f"{moment}, {kind} visit"].append(took)
    if kind != VISITS[-1]:
        await asyncio.sleep(2)  # the browser stores compiled code a little later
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


def report(game: Site, other: Site, resuming: Timings) -> None:
    def row(label: str, ours: list[float], theirs: list[float]) -> None:
        ratios = [a / b for a, b in zip(ours, theirs, strict=True)]
        print(
            f"{label:30} {median(ours):6.0f} ms against {median(theirs):5.0f}"
            f"  ratio {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        )

    for label in sorted(game.timings):
        row(label, game.timings[label], other.timings[label])
    label = f"resume {10 * USUAL_ROUNDS} rounds against {USUAL_ROUNDS}"
    row(label, resuming["tenfold"], resuming["usual"])
    for name, site in {"the game's": game, "the other's": other}.items():
        counts = Counter(path for path, _ in site.sent)
        twice = [path for path, count in counts.items() if count > 1] or "none"
        megabytes = sum(size for _, size in site.sent) / 1e6
        print(f"{name} visits: {megabytes:.2f} MB in {len(site.sent)} files; twice: {twice}")


async def side_by_side(playwright: Playwright, folders: list[Path], runs: int, at: Path) -> None:
    resuming: Timings = defaultdict(list)
    async with AsyncExitStack() as stack:
        game, other = [await stack.enter_async_context(serving(folder)) for folder in folders]
        for run in range(runs):
            game.sent.clear()
            other.sent.clear()
            for kind in VISITS:
                for site in (other, game) if run % 2 else (game, other):
                    async with browser(playwright, at / f"{run}-{site is game}") as context:
                        page = await time_visit(context, site, kind)
                        if site is game and kind == VISITS[-1]:
                            await time_resuming(page, resuming)
    report(game, other, resuming)


async def time_slow_visit(page: Page, site: Site) -> None:
    await page.goto(site.url, wait_until="commit")
    await reach(page, "body[data-phase=menu]")
    if await page.locator("#open-lesson").count():
        await page.click("#open-lesson")
        await reach(page, "#hand [data-playable]")
        laid = await page.locator("#board [data-tile]").count()
        await page.locator("#hand [data-playable]").first.click()
        await reach(page, f":nth-match(#board [data-tile], {laid + 1})")
        site.timings["the lesson's first tile"].append(await page.evaluate("performance.now()"))
    await reach(page, "body[data-engine=ready]")
    site.timings["first paint"].append(await page.evaluate(FIRST_PAINT))
    for moment, took in (await page.evaluate("times")).items():
        site.timings[moment].append(took)


async def on_a_slow_line(playwright: Playwright, folder: Path, runs: int, at: Path) -> None:
    async with serving(folder, slow_line()) as site:
        for run in range(runs):
            async with browser(playwright, at / str(run)) as context:
                await time_slow_visit(context.pages[0], site)
    print(f"{folder}, at {SLOW_LINE * 8 / 1e6} Mbit/s with round trips of {ROUND_TRIP} s:")
    for moment, took in sorted(site.timings.items(), key=lambda pair: pair[1]):
        print(f"  {moment:24} {median(took):6.0f} ms ({min(took):.0f} to {max(took):.0f})")


async def measure(args: argparse.Namespace, scratch: Path) -> None:
    folders = [args.site or scratch / "game"]
    if not args.site:
        write_site(build_release(), folders[0])
    if args.beside or not args.slow:
        folders.append(args.beside or write_stock(scratch / "stock"))
    for folder in folders:
        await warm_up(folder)
    async with async_playwright() as playwright:
        if args.slow:
            for number, folder in enumerate(folders):
                await on_a_slow_line(playwright, folder, args.runs, scratch / str(number))
        else:
            await side_by_side(playwright, folders, args.runs, scratch)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, metavar="DIR", help="time this site; do not build")
    parser.add_argument("--beside", type=Path, metavar="DIR", help="a site to take stock's place")
    parser.add_argument("--slow", action="store_true", help="time first visits at 1.6 Mbit/s")
    parser.add_argument("--runs", type=int, default=3)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(parser.parse_args(), Path(scratch)))
