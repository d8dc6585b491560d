"""Thinking and review times in Chromium, with the site's own Pyodide and wheels in a worker.

python tools/benchmarks/thinking.py [PRESET ...] [--rounds N] [--level LEVEL], with the test tools
"""

import argparse
import asyncio
import json
import shutil
import tempfile
import time
from pathlib import Path
from typing import Any

import psutil
from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import async_playwright

from sitebuild import vendor
from sitebuild.chromium import find_chromium
from sitebuild.output import write_site
from sitebuild.release import build_release

TABLES = [
    ("block", 2),
    ("draw", 2),
    ("all-fives", 2),
    ("matador", 2),
    ("partners", 4),
    ("draw", 3),
    ("all-fives", 4),
    ("matador", 4),
    ("federation", 4),
    ("dominican", 4),
    ("puerto-rican", 4),
    ("cuban", 4),
    ("jamaican", 4),
    ("cut-throat", 4),
    ("brazilian", 4),
    ("bones", 2),
    ("fives-and-threes", 2),
    ("fives-and-threes", 4),
    ("mexican-train", 2),
    ("mexican-train", 4),
    ("mexican-train", 8),
    ("chicken-foot", 2),
    ("chicken-foot", 4),
    ("chicken-foot", 8),
]
# Runs in the worker. One interpreter plays every table, so the memory is a long session's.
MEASURE = """
import gc, json, time
from itertools import takewhile
from doublesix import new_match
from doublesix_ai.layouts import can_grade
from doublesix_ai.players import think
from doublesix_table.grader import Grader
from doublesix_table.players import Player
from doublesix_table.table import Table

gc.freeze()  # as the game's worker does

def timed(work, slices):
    start = last = time.perf_counter()
    result = None
    for result in work:
        now = time.perf_counter()
        slices.append(now - last)
        last = now
    return last - start, result

def measure(preset, seats, level, rounds):
    moves, slices, reviews, firsts = [], [], [], []
    for number in range(rounds):
        match = new_match(preset, seats, f"thinking {number}")
        while match.turn is not None:
            took, thought = timed(think(match.view(match.turn), level, number), slices)
            if len(match.legal_moves()) > 1:
                moves.append(took)
            match = match.play(thought.move)
        if can_grade(match.rules):
            work = Grader().grade(Table(match, (Player(level),) * seats), 0, 1, [])
            first = timed(takewhile(lambda sent: not sent or sent["type"] != "grade", work), slices)
            firsts.append(first[0])
            reviews.append(first[0] + timed(work, slices)[0])
    return json.dumps([moves, slices, reviews, firsts])

measure
"""
WORKER = """import { loadPyodide } from "./runtime/pyodide.mjs";
let pyodide, measure;
onmessage = async ({ data: { library, wheels, code, table } }) => {
  try {
    if (!pyodide) {
      pyodide = await loadPyodide({ stdLibURL: library });
      for (const wheel of wheels)
        pyodide.unpackArchive(await (await fetch(wheel)).arrayBuffer(), "wheel");
      measure = pyodide.runPython(code);
    }
    postMessage({ times: measure(...table), memory: pyodide._module.HEAP8.length });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};"""
ASK = """(job) => new Promise((resolve) => {
  globalThis.worker ??= new Worker("worker.js", { type: "module" });
  worker.onmessage = ({ data }) => resolve(data);
  worker.postMessage(job);
})"""


def percentiles(seconds: list[float], *shares: float) -> str:
    if not seconds:
        return ""
    picked = (seconds[min(int(share * len(seconds)), len(seconds) - 1)] for share in shares)
    return "".join(f"{1000 * each:7.0f}" for each in picked)


def browser_seconds() -> float:
    return float(sum(each.cpu_times().user for each in psutil.Process().children(recursive=True)))


def report(name: str, *times: list[float]) -> None:
    moves, slices, reviews, firsts = map(sorted, times)
    print(
        f"{name:19}{len(moves):6}{percentiles(moves, 0.5, 0.95, 1)}  "
        f"{percentiles(slices, 0.99, 1)}  {percentiles(reviews, 0.5, 1)}  "
        f"{percentiles(firsts, 0.5, 1):>24}",
        flush=True,
    )


async def measure(folder: Path, tables: list[tuple[str, int]], level: str, rounds: int) -> None:
    write_site(build_release(), folder / "site")
    shutil.copytree(vendor.node_modules() / "pyodide", folder / "runtime")
    (folder / "worker.js").write_text(WORKER)
    (folder / "index.html").write_text("<!doctype html><title>Thinking</title>")
    app = web.Application()
    app.router.add_static("/", folder)
    async with async_playwright() as playwright, TestServer(app) as server:

        def urls(pattern: str) -> list[str]:
            paths = (path.relative_to(folder).as_posix() for path in folder.glob(pattern))
            return [str(server.make_url(f"/{path}")) for path in paths]

        job: dict[str, Any] = {"wheels": urls("site/wheels-*/*.whl"), "code": MEASURE}
        (job["library"],) = urls("site/library-*/python_stdlib.zip")
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        page = await browser.new_page()
        await page.goto(urls("index.html")[0])
        print(
            f"{level + ', ms':19} moves median    95%   most  slice 99%  most  review: median, most"
            "  first grade: median, most"
        )
        totals: list[list[float]] = [[], [], [], []]
        await page.evaluate(ASK, job | {"table": ["block", 2, level, 0]})
        shares = []
        for preset, seats in tables:
            began, used = time.perf_counter(), browser_seconds()
            reply = await page.evaluate(ASK, job | {"table": [preset, seats, level, rounds]})
            if "error" in reply:
                raise SystemExit(reply["error"])
            shares.append(min((browser_seconds() - used) / (time.perf_counter() - began), 1))
            times = json.loads(reply["times"])
            report(f"{preset} {seats}", *times)
            totals = [total + more for total, more in zip(totals, times, strict=True)]
        report("all", *totals)
        print(f"The browser had {min(shares):.0%} to {max(shares):.0%} of a core")
        print(f"WebAssembly memory at its peak: {reply['memory'] / 1e6:.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", metavar="PRESET", help="only these games (all)")
    parser.add_argument("--rounds", type=int, default=1, help="at each table")
    parser.add_argument("--level", default="master")
    args = parser.parse_args()
    tables = [table for table in TABLES if table[0] in args.presets or not args.presets]
    if not tables:
        parser.error(f"no table of {args.presets[0]} is measured")
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch), tables, args.level, args.rounds))
