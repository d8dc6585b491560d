"""Measures the board's layout: how large the tiles come out, and how fast MicroPython lays them.

python tools/benchmarks/layout.py [--rounds N] [--micropython FOLDER]
"""

import argparse
import inspect
import json
import random
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import doublesix
from doublesix_page.board import geometry
from doublesix_page.board.geometry import UNIT, Layout, shape_for

Play = tuple[int, int, str]  # inner, outer, arm

AREAS = ((344, 340), (374, 520), (590, 290), (960, 520))  # the board on four common screens
SET = 28
DOUBLES = 7
REPEATS = 3  # each time is the best of these, as the machine may be busy


class Chain(NamedTuple):
    crosswise: bool
    spinner: bool
    plays: list[Play]
    long: bool = False  # of a set larger than the double six

    def laid(self, shape: str) -> Layout:
        layout = Layout(shape, self.crosswise, self.spinner, self.long)
        for play in self.plays:
            layout.lay(*play)
        return layout


def real_rounds(preset: str, count: int) -> Iterator[Chain]:
    """First rounds between players who lay any tile that fits, at two to four seats."""
    tables = list(doublesix.PRESETS[preset].values())
    for seed in range(count):
        chance = random.Random(seed)
        rules = tables[seed % len(tables)]
        match = doublesix.new_match(preset, rules.seats, f"layout {seed}")
        plays = []
        while moves := match.legal_moves():
            move = chance.choice([move for move in moves if move.kind == "play"] or moves)
            match = match.play(move)
            if move.kind == "play":
                plays.append((move.inner, move.outer, move.arm))
        yield Chain(rules.joining.crosswise, rules.spinner, plays, rules.top > 6)


def numbered(arms: list[str], doubles: set[int]) -> list[Play]:
    """Plays on these arms whose numbers join, with doubles at these places in the order."""
    ends: dict[str, int] = {}
    plays = []
    for index, arm in enumerate(arms):
        inner = ends.get(arm, 0)
        outer = inner if index in doubles else (inner + 1 + index % 6) % 7
        ends.update({arm: outer} if arm else {"W": inner, "E": outer})
        if inner == outer and "N" not in ends:
            ends.update(N=outer, S=outer)
        plays.append((inner, outer, arm))
    return plays


def extreme_rounds(crosswise: bool, spinner: bool, count: int) -> Iterator[Chain]:
    """Chains of all 28 tiles, from even to one-armed, with the first double as late as can be."""
    for seed in range(count):
        chance = random.Random(seed)
        arms, doubles = [""], set()
        if spinner:
            before = chance.choice([0, chance.randrange(8), chance.randrange(SET - DOUBLES + 1)])
            east = chance.choice([0, 1, 0.5, chance.random()])
            arms += chance.choices("EW", [east, 1 - east], k=before)
            arms += [arms[-1]] if before else ["W", "E"]
            doubles.add(before)
        elif chance.random() < 0.5:
            doubles.add(0)
        names = "WENS" if spinner else "WE"
        weights = [(1 - chance.random()) ** chance.choice([0, 1, 4, 20]) for _ in names]
        rest = chance.choices(names, weights, k=SET - len(arms))
        if chance.random() < 0.4:
            rest.sort(key=chance.sample(names, len(names)).index)  # one arm after another
        at_double = set("NS" if spinner else "WE" if doubles else "")
        often = chance.choice([0, 0.25, 0.6])
        for arm in rest:
            if arm not in at_double and len(doubles) < DOUBLES and chance.random() < often:
                doubles.add(len(arms))
                at_double.add(arm)
            else:
                at_double.discard(arm)
            arms.append(arm)
        yield Chain(crosswise, spinner, numbered(arms, doubles))


def tile_size(layout: Layout, area: tuple[int, int]) -> float:
    """A tile's short side in pixels, when the layout's bounds are fitted into the area."""
    _, _, width, height = layout.bounds()
    return UNIT * min(area[0] / width, area[1] / height)


def print_sizes(samples: dict[str, list[Chain]]) -> None:
    print("Short side in px after the last play: least / first percentile / median\n")
    print("| rounds |", *(f"{width} x {height} |" for width, height in AREAS))
    print("|---" * (1 + len(AREAS)) + "|")
    for name, chains in samples.items():
        cells = []
        for area in AREAS:
            sizes = sorted(tile_size(chain.laid(shape_for(*area)), area) for chain in chains)
            cells.append(f"{sizes[0]:.1f} / {sizes[len(sizes) // 100]:.1f} / {median(sizes):.1f} |")
        print(f"| {name} |", *cells)


def timed(jobs: "list[tuple[str, Chain]]", clock: "Callable[[], float]") -> "dict[str, Any]":
    """Lays each chain out. MicroPython runs this function from its source."""
    lays, rounds, views, layouts = [], [], [], []
    for shape, (crosswise, spinner, plays, long) in jobs:
        layout = Layout(shape, crosswise, spinner, long)
        times = [clock()]
        for play in plays:
            layout.lay(*play)
            times.append(clock())
        layout.bounds()
        targets = [list(layout.target(arm)) for arm in ("WENS" if spinner else "WE")]
        views.append(clock() - times[-1])
        lays += [times[index + 1] - times[index] for index in range(len(plays))]
        rounds.append(times[-1] - times[0])
        layouts.append([[t.x, t.y, t.w, t.h, t.first, t.second] for t in layout.tiles] + targets)
    return {"one lay": lays, "28 tiles": rounds, "bounds and targets": views, "layouts": layouts}


# One call for each chain, so that the interpreter's heap stays as small as it is in the page.
NODE = """
import { readFileSync } from "node:fs";
const { module, files, setup, jobs } = JSON.parse(readFileSync(0, "utf8"));
const python = await (await import(module)).loadMicroPython();
python.FS.mkdir("/board");
for (const name in files) python.FS.writeFile(`/board/${name}`, files[name]);
python.globals.set("clock", () => performance.now());
python.runPython(setup);
for (const job of jobs) {
  python.globals.set("job", JSON.stringify([job]));
  python.runPython("print(json.dumps(timed(json.loads(job), clock)))");
}
"""


def best(times: list[float]) -> list[float]:
    count = len(times) // REPEATS
    return [min(times[index::count]) for index in range(count)]


def print_speed(chains: list[Chain], micropython: Path) -> None:
    jobs = [(shape, chain) for chain in chains for shape in geometry.SHAPES]
    request = {
        "module": (micropython / "micropython.mjs").resolve().as_uri(),
        "files": {
            path.name: path.read_text()
            for path in Path(geometry.__file__).parent.glob("geometry*.py")
        },
        "setup": "import json\nfrom board.geometry import Layout\n" + inspect.getsource(timed),
        "jobs": jobs * REPEATS,
    }
    command = ["node", "--input-type=module", "--eval", NODE]
    output = subprocess.check_output(command, input=json.dumps(request), text=True)
    results = [json.loads(line) for line in output.splitlines()]
    native = timed(jobs * REPEATS, lambda: 1000 * time.perf_counter())
    wasm = {key: [value for result in results for value in result[key]] for key in native}
    if wasm.pop("layouts") != native["layouts"]:
        raise SystemExit("MicroPython and CPython lay the tiles differently")
    print(f"\nMicroPython and CPython agree on all {len(jobs)} layouts.\n")
    print("| MicroPython | median ms | 99th percentile ms | median, times CPython's |")
    print("|---" * 4 + "|")
    for name in wasm:
        times = best(wasm[name])
        slow, ratio = (
            sorted(times)[len(times) * 99 // 100],
            median(times) / median(best(native[name])),
        )
        print(f"| {name} | {median(times):.2f} | {slow:.2f} | {ratio:.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the board's layout.")
    parser.add_argument("--rounds", type=int, default=2000, help="rounds of each kind")
    parser.add_argument("--micropython", type=Path, help="the folder that holds micropython.mjs")
    args = parser.parse_args()
    lines = [preset for preset, tables in doublesix.PRESETS.items() if tables[4].layout == "line"]
    samples = {preset: list(real_rounds(preset, args.rounds)) for preset in lines}
    extremes = {
        "extremes, doubles in line": list(extreme_rounds(False, False, args.rounds)),
        "extremes, doubles crosswise": list(extreme_rounds(True, False, args.rounds)),
        "extremes, spinner": list(extreme_rounds(True, True, args.rounds)),
    }
    print_sizes(samples | extremes)
    if args.micropython:
        print_speed(
            [chain for chains in extremes.values() for chain in chains[:50]], args.micropython
        )


if __name__ == "__main__":
    main()
