"""Does Master win more matches by playing for them than by playing for each round's margin?

python tools/benchmarks/match_play.py [--preset NAME] [--starts N]

Both play from each side of the same start, with every score within 50 of the target.
"""

import argparse
from functools import cache
from random import Random

from tqdm import tqdm

from doublesix import PRESETS, Move, View, replay
from doublesix_ai.chance import Chance
from doublesix_ai.levels import METHODS
from doublesix_ai.levels.searchers import search
from doublesix_tools.arena.figures import ratio

WITHIN = 50


def wins(preset: str, number: int) -> int:
    """In how many of a start's two games the player for the match wins."""

    @cache
    def move(view: View, for_match: bool) -> Move:
        if len(view.legal_moves()) == 1:
            return view.legal_moves()[0]
        method = METHODS["master"]._replace(for_match=for_match)
        *_, last = search(view, method, Chance.at(view, number))
        return last.move

    seats, chance, won = min(PRESETS[preset]), Random(number), 0
    scores = [PRESETS[preset][seats].target - chance.randint(1, WITHIN) for _ in range(2)]
    record = {"format": 1, "preset": preset, "seats": seats, "seed": f"match play/{number}"}
    for side in range(2):
        match = replay(record | {"start": {"scores": scores}, "rounds": []})
        while match.winner is None:
            match = match.next_round()
            while (seat := match.turn) is not None:
                match = match.play(move(match.view(seat), seat % 2 == side))
        won += match.winner == side
    return won


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--preset", default="block", choices=["block", "draw", "all-fives", "partners"]
    )
    parser.add_argument("--starts", type=int, default=200)
    args = parser.parse_args()
    results = [wins(args.preset, n) for n in tqdm(range(args.starts), unit="start", disable=None)]
    print("{:.1%} ± {:.1%} of matches won".format(*ratio(results, [2] * len(results))))
    print(f"It won both games of {results.count(2)} starts, and lost both of {results.count(0)}")
