"""How far Master's move and a verdict depend on the seed, and the CPU time that each takes.

python tools/benchmarks/seeds.py moves|verdicts PRESET... [--positions N]
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from itertools import count, islice

from doublesix import PRESETS, Move, View, new_match
from doublesix_ai import choose
from doublesix_ai.coach.appraisal import appraise
from doublesix_ai.levels.search import distinct_moves
from doublesix_ai.stakes import POINT, point_worth
from doublesix_table.review import verdict_on
from doublesix_tools.finishing import finished


def positions(preset: str) -> Iterator[View]:
    """A third of the real choices, in rounds that Casual plays."""
    for number in count():
        match = new_match(preset, min(PRESETS[preset]), f"seeds {number}")
        while match.turn is not None:
            view = match.view(match.turn)
            if (len(view.history) + number) % 3 == 0 and len({*distinct_moves(view).values()}) > 1:
                yield view
            match = match.play(choose(view, "casual"))


def moves(views: Sequence[View]) -> str:
    began = time.process_time()
    same = sum(choose(view, "master", 1) == choose(view, "master", 2) for view in views)
    each = (time.process_time() - began) / len(views) / 2
    return f"the same move twice in {same} of {len(views)} positions; {1000 * each:.0f} ms a move"


def verdict(view: View, move: Move, seed: int) -> str:
    loss, error = finished(appraise(view, move, seed)).prices[move]
    scale = point_worth(view.rules) / POINT
    return verdict_on(loss * scale, error * scale)


def verdicts(views: Sequence[View]) -> str:
    """Of Gentle's moves."""
    played = [(view, choose(view, "gentle")) for view in views]
    grave = [each for each in played if verdict(*each, 0) in ("mistake", "blunder")]
    kept = sum(verdict(*each, 2) != "fine" for each in grave)
    return f"{kept} of {len(grave)} mistakes and blunders are still slips under another seed"


if __name__ == "__main__":
    measures = {"moves": moves, "verdicts": verdicts}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("presets", nargs="+", choices=PRESETS, metavar="PRESET")
    parser.add_argument("--positions", type=int, default=200)
    args = parser.parse_args()
    for name in args.presets:
        print(f"{name}: {measures[args.measure](list(islice(positions(name), args.positions)))}")
