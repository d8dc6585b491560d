"""Retrains Master's nets by self-play: `python tools/training/train.py [NET ...]`.

It needs this project installed, and a C compiler with GCC's vector extensions.
"""

import argparse
import os
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

from doublesix import Rules, RulesError
from doublesix.rules import rules_for
from doublesix_ai.net import files
from doublesix_ai.stakes import point_worth

HERE = Path(__file__).resolve().parent
TABLES = 600  # sampled for one net
ROUNDS_OF_A_MATCH = 5


class Table(NamedTuple):
    preset: str
    seats: int
    options: Mapping[str, object] = {}

    def __str__(self) -> str:
        return " ".join([self.preset, str(self.seats), *self.options])


class Recipe(NamedTuple):
    rounds: int  # of self-play
    units: int
    tables: Sequence[Table]  # one that is listed twice is played twice as often


def _at(seats: tuple[int, ...], *presets: str) -> list[Table]:
    return [Table(preset, count) for preset in presets for count in seats]


_PAIRS = {"partners": True}
_LARGER = _at((3, 4), "draw", "block") * 3 + _at((3, 4), "draw-61", "block-61")
RECIPES = {
    "partners-4": Recipe(3_000_000, 64, _at((4,), "partners")),
    "draw-2": Recipe(3_000_000, 64, _at((2,), "draw", "draw", "draw", "draw-61")),
    "block-2": Recipe(5_000_000, 64, _at((2,), "block", "block", "block", "block-61")),
    "fives-2": Recipe(1_600_000, 64, _at((2,), "all-fives")),
    "matador-2": Recipe(250_000, 64, _at((2,), "matador")),
    "draw-4": Recipe(2_000_000, 64, _LARGER),
    "fives-4": Recipe(700_000, 64, _at((3, 4), "all-fives")),
    "matador-4": Recipe(300_000, 64, _at((3, 4), "matador")),
    # Half the units halve the download.
    "threes-2": Recipe(700_000, 32, _at((2,), "fives-and-threes")),
    "fives-pairs": Recipe(200_000, 32, [Table("all-fives", 4, _PAIRS)]),
}


def described(rules: Rules, number: int) -> str:
    """Round `number` at a table, as game.h's `Rules`."""
    numbers = (
        *(rules.seats, rules.hand, rules.never_drawn, rules.leading.is_forced(number, True)),
        *(rules.partners, rules.spinner, rules.drawing.by_choice, len(rules.counting.worths)),
        *(rules.subtract, point_worth(rules)),
    )
    return " ".join(str(int(each)) for each in numbers)


def with_house_rules(table: Table, chance: Random) -> Rules:
    """Whichever of some changes, made at random, the table takes."""
    options = dict(table.options)
    changes = {
        "hand": chance.randint(3, 11),
        "lead": chance.choice(["highest", "rotating"]),
        "subtract": chance.choice([False, True]),
        "reserve": chance.choice([0, "all", chance.randint(0, 14), chance.randint(0, 7)]),
    }
    if rules_for(*table).reserve == "all":
        del changes["reserve"]
    for name, value in changes.items():
        with suppress(RulesError):
            rules_for(table.preset, table.seats, options | {name: value})
            options[name] = value
    return rules_for(table.preset, table.seats, options)


def sampled(tables: Sequence[Table]) -> str:
    """Lines for the trainer. One in six has house rules, and the first has none."""
    chance, lines = Random(0), [described(rules_for(*tables[0]), 1)]
    while len(lines) < TABLES:
        table = chance.choice(tables)
        rules = rules_for(*table) if len(lines) % 6 else with_house_rules(table, chance)
        lines.append(described(rules, chance.randint(1, ROUNDS_OF_A_MATCH)))
    return "\n".join(lines)


def compile_trainer(
    folder: Path, units: int, flags: Sequence[str] = ("-O3", "-ffast-math")
) -> Path:
    program, source = folder / f"selfplay-{units}", str(HERE / "selfplay.c")
    command = ["cc", *flags, f"-DUNITS={units}", "-march=native", source, "-o", str(program), "-lm"]
    subprocess.run(command, check=True)
    return program


def train(net: str, share: float, into: Path) -> None:
    rounds, units, tables = RECIPES[net]
    rules, rounds = rules_for(*tables[0]), round(rounds * share)
    with tempfile.TemporaryDirectory() as folder:
        program, weights = compile_trainer(Path(folder), units), Path(folder, net)
        command = [str(program), "train", str(rounds), str(weights)]
        report = subprocess.check_output(command, input=sampled(tables), text=True)
        header = files.Header.of(rules, units, sorted(set(map(str, tables))), rounds)
        files.write(into / f"{net}.bin", header, weights.read_bytes())
    print(f"{net}: {report}", end="", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("nets", nargs="*", metavar="NET", help=f"of {', '.join(RECIPES)} (all)")
    add("--share", type=float, default=1.0, help="of the usual rounds (1.0)")
    add("--into", type=Path, default=files.FOLDER, help="the folder to write (the AI's)")
    add("--jobs", type=int, default=os.cpu_count(), help="nets at a time (one for each core)")
    args = parser.parse_args()
    if unknown := [net for net in args.nets if net not in RECIPES]:
        parser.error(f"{unknown[0]} is not a net; they are {', '.join(RECIPES)}")
    if not args.into.is_dir():
        parser.error(f"{args.into} is not a folder")
    with ThreadPoolExecutor(args.jobs) as pool:
        list(pool.map(lambda net: train(net, args.share, args.into), args.nets or RECIPES))


if __name__ == "__main__":
    main()
