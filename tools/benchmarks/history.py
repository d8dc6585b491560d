"""What two years of play cost the page's main thread in Chromium, beside a new player.

python tools/benchmarks/history.py [--matches 1500] [--runs 5]
"""

import argparse
import asyncio
import json
import tempfile
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from statistics import median

from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import Browser, Page, async_playwright

from doublesix_ai import LEVELS
from doublesix_ai.coach.rating import scales
from doublesix_tools.serve import add_site
from sitebuild.chromium import find_chromium
from sitebuild.output import write_site
from sitebuild.release import build_release

SAMPLE = Path(__file__).parents[2] / "tests/released/local-storage-51ae63e.json"
PREFIX = "doublesix:"
DAYS = 730
NOTE_MENU = """new MutationObserver((_, observer) => {
    if (!document.getElementById("menu")) return;
    window.menuShown = performance.now();
    observer.disconnect();
}).observe(document, {childList: true, subtree: true})"""
Figures = dict[str, float]


def two_years(matches: int) -> dict[str, str]:
    """In the format of 51ae63e: every match graded, and every day's deal and puzzle done."""
    sample = {key: json.loads(text) for key, text in json.loads(SAMPLE.read_bytes()).items()}
    past = [match for key, match in sample.items() if key.startswith(PREFIX + "past:")]
    settings, results, puzzles, rating = (
        sample[PREFIX + name] for name in ("settings", "results", "puzzles", "rating")
    )
    stored = {"settings": settings, "results": results, "puzzles": puzzles, "rating": rating}
    grade, line = [*rating["matches"].values()][1], next(iter(results["tables"].values()))
    (day,), (attempt,) = results["days"].values(), puzzles["daily"].values()
    now, games = datetime.now(UTC), list(scales())
    for number in range(matches):
        then = now - timedelta(days=DAYS * (number + 1) / matches)
        kept, match_id = f"{then:%Y-%m-%dT%H:%M:%S}.000Z", f"{number:032x}"
        stored[f"past:{kept}:{match_id}"] = past[number % len(past)] | {"id": match_id}
        rating["matches"][match_id] = grade | {"kept": kept, "preset": games[number % len(games)]}
    for number in range(DAYS):
        date = f"{now - timedelta(days=number):%Y-%m-%d}"
        results["days"][date], puzzles["daily"][date] = day, attempt
    results["counted"] = [f"{number:032x}" for number in range(200)]
    for game, scale in scales().items():
        for level in LEVELS:
            levels = ["human"] + [level] * (scale["seats"] - 1)
            results["tables"][game + level] = line | {"preset": game, "levels": levels}
    puzzles["series"] = {str(number + 1): attempt for number in range(300)}
    return {PREFIX + name: json.dumps(one, separators=(",", ":")) for name, one in stored.items()}


async def visit(page: Page, site: str) -> Figures:
    """Milliseconds of the main thread's CPU, which a busy machine disturbs little."""
    await page.goto(site + "notices.txt")
    session = await page.context.new_cdp_session(page)
    await session.send("Performance.enable", {"timeDomain": "threadTicks"})

    async def cost(action: Callable[[], Awaitable[object]], shown: str) -> float:
        async def spent() -> float:
            metrics = (await session.send("Performance.getMetrics"))["metrics"]
            return float(next(one["value"] for one in metrics if one["name"] == "ThreadTime"))

        before = await spent()
        await action()
        await page.wait_for_selector(shown)
        return 1000 * (await spent() - before)

    async def press(control: str) -> None:
        await page.eval_on_selector(control, "control => control.click()")

    figures = {"menu": await cost(lambda: page.goto(site, wait_until="commit"), "#menu")}
    figures["menu, by the clock"] = await page.evaluate("menuShown")
    await page.wait_for_selector('body[data-engine="ready"]')
    for name, control in (("progress", "#open-past"), ("puzzles", "#open-puzzles")):
        await page.wait_for_timeout(700)  # the guard against a double tap
        figures[name] = await cost(partial(press, control), "#" + name)
        await page.go_back()
        await page.wait_for_selector("#menu")
    return figures


async def player(browser: Browser, site: str, stored: dict[str, str]) -> Page:
    page = await (await browser.new_context(service_workers="block")).new_page()
    page.set_default_timeout(120_000)
    await page.add_init_script(NOTE_MENU)
    await page.goto(site + "notices.txt")
    await page.evaluate("stored => void Object.assign(localStorage, stored)", stored)
    await visit(page, site)  # fills the browser's caches, and migrates what is stored
    await page.wait_for_timeout(3000)  # some of it waits until the first screen has settled
    return page


async def measure(site_folder: Path, matches: int, runs: int) -> None:
    app, stored = web.Application(), two_years(matches)
    add_site(app, site_folder)
    async with TestServer(app) as server, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        site = str(server.make_url("/"))
        pages = [await player(browser, site, one) for one in ({}, stored)]
        visits = [[await visit(page, site) for page in pages] for _ in range(runs)]
    print(f"{matches} matches, {sum(map(len, stored.values())) / 1e6:.1f} MB; median of {runs}")
    for name in visits[0][0]:
        new, old = (median(run[place][name] for run in visits) for place in (0, 1))
        print(f"{name:18} {old:5.0f} ms, against {new:4.0f} ms when new: {old / new:.2f} times")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1500)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--site", type=Path, help="a built site, in place of a fresh build")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if not given.site:
            write_site(build_release(), Path(scratch, "site"))
        asyncio.run(measure(given.site or Path(scratch, "site"), given.matches, given.runs))
