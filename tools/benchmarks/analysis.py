"""How soon the analysis board first answers in Chromium, early and late in a round of each game.

python tools/benchmarks/analysis.py [PRESET ...], with a Python that has the test tools
"""

import argparse
import asyncio
import tempfile
from pathlib import Path
from statistics import median
from typing import Any

import psutil
from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import async_playwright

from doublesix import PRESETS, new_match
from doublesix.position.writing import to_position
from doublesix_ai import choose
from doublesix_ai.layouts import can_grade
from doublesix_tools.serve import add_site
from sitebuild.chromium import find_chromium
from sitebuild.output import write_site
from sitebuild.release import build_release

# From following a link until its values are on the page, in milliseconds.
STOPWATCH = """(link) => new Promise((resolve) => {
  const start = performance.now();
  let cleared = false;
  const watch = new MutationObserver(() => {
    const shown = document.querySelector("#analysis-values");
    if (!shown) cleared = true;
    if (!shown || !cleared) return;
    watch.disconnect();
    resolve(performance.now() - start);
  });
  watch.observe(app, { subtree: true, childList: true });
  location.hash = link;
})"""


def links(preset: str) -> list[str]:
    """To the first, middle and last choices of a round that Casual plays."""
    match, choices = new_match(preset, min(PRESETS[preset]), "analysis"), []
    while match.turn is not None:
        view = match.view(match.turn)
        if len(view.legal_moves()) > 1:
            choices.append(to_position(match, view))
        match = match.play(choose(view, "casual"))
    return [_link(choices[place]) for place in (0, len(choices) // 2, -1)]


def _link(position: dict[str, Any]) -> str:
    lists = {key: ",".join(position[key]).replace(" ", "") for key in ("hand", "drawn", "moves")}
    return (
        "position={preset}&seats={seats}&seat={seat}&leader={leader}"
        "&tiles={hand}&drawn={drawn}&moves={moves}"
    ).format_map(position | lists)


def _cpu() -> float:
    """Milliseconds used by the page and its worker, which a busy machine does not stretch."""
    children = psutil.Process().children(recursive=True)
    renderers = [child for child in children if "--type=renderer" in " ".join(child.cmdline())]
    return 1000 * float(sum(sum(renderer.cpu_times()[:2]) for renderer in renderers))


async def measure(presets: list[str], folder: Path) -> None:
    write_site(build_release(), folder)
    app = web.Application()
    add_site(app, folder)
    async with TestServer(app) as server, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        page = await browser.new_page(service_workers="block")
        await page.goto(f"{server.make_url('/')}#position=block&seats=2")
        await page.wait_for_selector(".notice")  # the worker is up, and has refused it
        walls, cpus = [], []
        for preset in presets:
            for link in links(preset):
                before = _cpu()
                walls.append(await page.evaluate(STOPWATCH, link))
                cpus.append(_cpu() - before)
                print(f"{preset:18} {walls[-1]:6.0f} ms, {cpus[-1]:6.0f} ms of CPU")
        for name, times in (("on the clock", walls), ("of CPU", cpus)):
            print(f"{name}: median {median(times):.0f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    graded = [name for name, tables in PRESETS.items() if can_grade(tables[min(tables)])]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=graded)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(parser.parse_args().presets, Path(scratch) / "site"))
