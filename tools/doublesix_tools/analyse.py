"""`doublesix analyse`: the value of every legal move in a position."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from doublesix import RecordError, View, view_from
from doublesix.position.reading import KEYS
from doublesix_ai import analyse
from doublesix_ai.analysing import settled
from doublesix_ai.coach.reasons import explain

from .replay import name_ignored_keys, read_record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a position, in JSON")
    parser.add_argument("--json", action="store_true", help="print the candidates as JSON")
    parser.add_argument("--seed", type=int, default=0, help="picks the deals that are tried")


def _lines(view: View, seed: int) -> Iterator[str]:
    found = settled(view, seed)
    unit, places = ("rounds", 2) if view.rules.tallying.of_rounds else ("points", 1)
    basis = "worked out exactly" if found.exact else f"over {found.deals:,} deals"
    yield f"Seat {view.seat} to move. The round's margin in {unit}, {basis}:"
    yield ""
    for place, (move, value, error, level, lock) in enumerate(found.candidates):
        mark = "best" if not place else "level" if level else ""
        figure = f"{value:+z7.{places}f} +/- {error:<5.{places}f}"
        yield f"{move!s:6} {figure} {mark:5}  {explain(view, move)}"
        if lock:
            yield (
                f"{'':32}wins the count {lock.won:.0%} of the time, for about {lock.gain:.0f}; "
                f"loses it {lock.lost:.0%}, for about {lock.cost:.0f}"
            )


def run(args: argparse.Namespace) -> int:
    position = read_record(args.file)
    view = view_from(position)
    name_ignored_keys(position, KEYS)
    if view.turn != view.seat:
        raise RecordError(f"seat {view.turn} is to move, and the position is seat {view.seat}'s")
    print(json.dumps(analyse(view, args.seed)) if args.json else "\n".join(_lines(view, args.seed)))
    return 0
