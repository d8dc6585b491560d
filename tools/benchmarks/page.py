"""The page in Chromium: how soon a tap shows, its longest task, tile sizes and memory.

python tools/benchmarks/page.py [taps|tiles|memory ...], with a Python that has the test tools
"""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import psutil
from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import Browser, Page, async_playwright

from doublesix_tools.serve import add_site
from sitebuild.chromium import find_chromium
from sitebuild.output import write_site
from sitebuild.release import build_release

AT_REST = ",".join(f'body[data-phase="{phase}"]' for phase in ("your-turn", "round-over"))
# From a finger lifting to the frame after its effect: a tile moved, ends offered, the turn passed.
STOPWATCH = """() => {
  window.taps = [];
  window.tasks = [];
  new PerformanceObserver((seen) => tasks.push(...seen.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });
  const picture = () => ["#board [data-tile]", "#hand [data-tile]", ".end", "#ending"]
    .map((selector) => document.querySelectorAll(selector).length).join()
    + document.querySelector(".to-move")?.id;
  addEventListener("pointerup", ({ timeStamp }) => {
    const before = picture();
    const watch = new MutationObserver(() => {
      if (picture() === before) return;
      watch.disconnect();
      requestAnimationFrame(() => setTimeout(() => taps.push(performance.now() - timeStamp)));
    });
    watch.observe(app, { subtree: true, childList: true, attributes: true });
  }, true);
}"""
# Plays at random until a round is over. Gives the narrowest that a laid tile was in each.
PLAY_ROUNDS = """(rounds) => new Promise((resolve) => {
  const narrowest = [Infinity];
  const any = (selector) => {
    const all = document.querySelectorAll(selector);
    return all[Math.floor(Math.random() * all.length)];
  };
  const watch = new MutationObserver(() => setTimeout(act));
  function act() {
    const { phase } = document.body.dataset;
    const laid = any("#board [data-tile]")?.getBoundingClientRect();
    if (laid && !any("#ending")) narrowest[0] = Math.min(narrowest[0], laid.width, laid.height);
    if (narrowest.length > rounds) {
      watch.disconnect();
      resolve(narrowest.slice(1));
    } else if (phase === "round-over") {
      narrowest.unshift(Infinity);
      any("#continue").click();
    } else if (phase === "your-turn") {
      (any("#hand [data-playable]") ?? any("[data-move]")).click();
      any("#board [data-move]")?.click();
    }
  }
  watch.observe(document.body, { attributeFilter: ["data-phase"] });
  act();
})"""


async def phone(browser: Browser, link: str) -> Page:
    context = await browser.new_context(
        viewport={"width": 360, "height": 640}, has_touch=True, service_workers="block"
    )
    context.set_default_timeout(120_000)
    page = await context.new_page()
    await page.goto(f"{link}&seed=benchmark&target=10000")
    await page.wait_for_selector(AT_REST)
    return page


async def taps(browser: Browser, site: str) -> None:
    for table in ("all-fives&seats=human,master", "partners&seats=human,casual,casual,casual"):
        page = await phone(browser, f"{site}#preset={table}&pace=fast")
        await page.evaluate(STOPWATCH)
        for _ in range(60):
            await page.wait_for_selector(AT_REST)
            for selector in ("#continue", "#board [data-move]", "[data-playable]", "[data-move]"):
                if await page.locator(selector).count():
                    await page.locator(selector).first.tap()
                    break
        waits, tasks = await page.evaluate("[taps, tasks]")
        print(
            f"{table}: {len(waits)} taps, median {median(waits):.0f} ms, most {max(waits):.0f} ms"
            f" (tap {waits.index(max(waits)) + 1});"
            f" tasks over 50 ms: {[round(task) for task in tasks] or 'none'}"
        )
        await page.context.close()


async def tiles(browser: Browser, site: str) -> None:
    for table in ("all-fives&seats=human,gentle", "all-fives&seats=human,gentle,gentle,gentle"):
        page = await phone(browser, f"{site}#preset={table}&pace=instant")
        sizes = await page.evaluate(PLAY_ROUNDS, 200)
        print(
            f"{table}: over {len(sizes)} rounds the narrowest tile was {min(sizes):.1f} px,"
            f" 1st percentile {quantiles(sizes, n=100, method='inclusive')[0]:.1f},"
            f" median {median(sizes):.1f}"
        )
        await page.context.close()


async def memory(browser: Browser, site: str) -> None:
    page = await phone(browser, f"{site}#preset=block&seats=human,casual&pace=instant")
    tools = await page.context.new_cdp_session(page)
    first = None
    for rounds in range(100, 501, 100):
        began = time.perf_counter()
        await page.evaluate(PLAY_ROUNDS, 100)
        took = time.perf_counter() - began
        await tools.send("HeapProfiler.collectGarbage")
        nodes = (await tools.send("Memory.getDOMCounters"))["nodes"]
        # The page and its worker share the largest renderer.
        children = psutil.Process().children(recursive=True)
        renderers = [child for child in children if "--type=renderer" in " ".join(child.cmdline())]
        size = max(renderer.memory_full_info().uss for renderer in renderers) / 1e6
        first = first or size
        print(
            f"{rounds} rounds: {size:.0f} MB ({size / first:.2f} of the first reading),"
            f" {nodes} nodes, {took * 10:.0f} ms a round"
        )
    await page.context.close()


BENCHMARKS = {"taps": taps, "tiles": tiles, "memory": memory}


async def measure(names: list[str], folder: Path) -> None:
    write_site(build_release(), folder)
    app = web.Application()
    add_site(app, folder)
    async with TestServer(app) as server, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        for name in names:
            await BENCHMARKS[name](browser, str(server.make_url("/")))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(BENCHMARKS))
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(parser.parse_args().names, Path(scratch) / "site"))
