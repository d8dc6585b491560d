"""Backups in Chromium: the time and memory to import and export one, at doubling sizes.

python tools/benchmarks/backups.py [MEGABYTES ...], with a Python that has the test tools
"""

import argparse
import asyncio
import json
import tempfile
from pathlib import Path
from random import Random
from typing import Any

import psutil
from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import Browser, Page, async_playwright

import doublesix
from doublesix_table.players import Player
from doublesix_table.state import state_for
from doublesix_table.table import Table
from doublesix_tools.serve import add_site
from sitebuild.chromium import find_chromium
from sitebuild.output import write_site
from sitebuild.release import build_release

MATCHES = 50
SAVED_SIZE = 10_000  # characters in each match in progress: some forty rounds


def long_match(size: int) -> dict[str, Any]:
    """An unfinished match whose record takes about this many characters in a backup."""
    chance = Random(0)
    match = doublesix.new_match("block", 2, "benchmark", {"target": 10_000})
    while size > 0:
        if match.turn is None:
            match, size = match.next_round(), size - 15
        move = chance.choice(match.legal_moves())
        match, size = match.play(move), size - len(str(move)) - 5
    table = Table(match, (Player("human"), Player("casual")))
    state: Any = state_for(table, None)
    summary = {key: state[key] for key in ("preset", "options", "players", "scores")}
    return {"format": 1, "id": "long", "record": table.record_text(), "summary": summary}


def backup_of(size: int) -> str:
    past, save = long_match((size - 3 * SAVED_SIZE) // MATCHES - 500), long_match(SAVED_SIZE)
    documents = {f"past:2026-01-01T00:00:{n:02}.000Z:{n}": past for n in range(MATCHES)}
    documents |= {"save:" + slot: save for slot in ("match", "apart", "try")}
    backup = {"kind": "doublesix-backup", "format": 1, "documents": documents, "aside": {}}
    return json.dumps(backup, separators=(",", ":"))


def renderer() -> psutil.Process:
    """The page and its worker share the largest."""
    children = psutil.Process().children(recursive=True)
    renderers = [child for child in children if "--type=renderer" in " ".join(child.cmdline())]
    return max(renderers, key=lambda child: child.memory_info().rss)


class Stopwatch:
    """Seconds by the clock, and of the renderer's CPU, which a busy machine disturbs less."""

    def __init__(self) -> None:
        self._process = renderer()
        self._began = self._read()

    def _read(self) -> tuple[float, float]:
        return asyncio.get_running_loop().time(), sum(self._process.cpu_times()[:2])

    def __str__(self) -> str:
        clock, cpu = (now - then for now, then in zip(self._read(), self._began, strict=True))
        return f"{clock:.2f} s ({cpu:.2f} of CPU)"


async def at_settings(browser: Browser, site: str) -> Page:
    page = await (await browser.new_context(service_workers="block")).new_page()
    page.set_default_timeout(120_000)
    await page.goto(site)
    await page.wait_for_selector('body[data-engine="ready"]')
    await page.click("#open-settings")
    return page


async def round_trip(browser: Browser, site: str, file: Path) -> None:
    page = await at_settings(browser, site)
    # The past matches' replay is left out: it comes afterwards.
    await page.evaluate("""window.send = launch.send; launch.send = (text) => {
        if (document.querySelector("dialog[open]")) send(text) }; null""")
    memory, watch = renderer().memory_full_info().uss, Stopwatch()
    await page.set_input_files("#import", file)
    await page.wait_for_selector("#confirm")
    checked, watch = str(watch), Stopwatch()
    await page.eval_on_selector("#confirm", "button => button.click()")
    await page.wait_for_selector("#notices :text-is('Imported.')")
    stored = str(watch)
    await page.click("#open-settings")
    await page.wait_for_timeout(600)  # the guard against a double tap
    watch = Stopwatch()
    async with page.expect_download() as download:
        await page.click("#export")
    exported = (await (await download.value).path()).read_bytes()
    print(
        f"{file.stat().st_size / 1e6:.2f} MB: checked in {checked}, stored in {stored},"
        f" exported in {watch}; {(renderer().memory_full_info().uss - memory) / 1e6:.0f} MB more"
    )
    assert (
        json.loads(exported)["documents"].keys()
        == json.loads(file.read_bytes())["documents"].keys()
    )
    await page.context.close()


async def measure(sizes: list[float], folder: Path) -> None:
    write_site(build_release(), folder / "site")
    app = web.Application()
    add_site(app, folder / "site")
    async with TestServer(app) as server, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        for size in sizes:
            (folder / "backup.json").write_text(backup_of(int(size * 1e6)), encoding="utf-8")
            await round_trip(browser, str(server.make_url("/")), folder / "backup.json")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("megabytes", nargs="*", type=float, default=[1.25, 2.5, 5])
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(parser.parse_args().megabytes, Path(scratch)))
