"""Do the grades mean something? Losses should predict the arena's margin, and luck should cancel.

python tools/benchmarks/grades.py [FIRST SECOND] [--preset NAME] [--deals N]
"""

import argparse
from functools import partial
from multiprocessing import Pool
from statistics import fmean

from tqdm import tqdm

from doublesix import PRESETS
from doublesix_ai import LEVELS
from doublesix_table.review import RoundReview, accuracy, review_round
from doublesix_tools.arena.figures import points_a_round, ratio
from doublesix_tools.arena.games import Pairing, play_deal, play_round

ARENA_DEALS = 4_000


def reviewed(pairing: Pairing, number: int) -> list[tuple[bool, RoundReview]]:
    """Every seat's review of one deal from both sides, and whether it is the first player's."""
    reviews = []
    for side in range(2):
        played = play_round(pairing, number, side).rounds[0]
        for seat in range(pairing.seats):
            *_, review = review_round(played, seat, "ABCD")
            assert isinstance(review, RoundReview)
            reviews.append((seat % 2 == side, review))
    return reviews


def show(label: str, totals: list[float], each: int) -> None:
    mean, error = ratio(totals, [each] * len(totals))
    print(f"{label:34}{mean:+6.2f} ± {error:.2f}")


def main(pairing: Pairing, count: int) -> None:
    with Pool() as pool:
        graded = pool.imap(partial(reviewed, pairing), range(count))
        deals = list(tqdm(graded, total=count, unit="deal", disable=None))
        other_deals = range(count, count + ARENA_DEALS)
        arena = [games for _, games in pool.map(partial(play_deal, pairing), other_deals)]

    print(f"{pairing.first} against {pairing.second}, {pairing.preset}: {2 * count} rounds graded")
    for first, level in ((True, pairing.first), (False, pairing.second)):
        own = [[review for whose, review in deal if whose == first] for deal in deals]
        decisions = [each for deal in own for review in deal for each in review.decisions]
        show(f"{level} loses, a round", [sum(each.lost for each in deal) for deal in own], 2)
        loss = fmean(each.loss for each in decisions)
        print(f"  {len(decisions)} choices, mean loss {loss:.2f}, accuracy {accuracy(decisions)}")
    gaps = [sum(-each.lost if first else each.lost for first, each in deal) for deal in deals]
    show("margin that the losses predict", gaps, 2)
    mean, error = points_a_round(arena)
    print(f"{f'margin in {ARENA_DEALS:,} other deals':34}{mean:+6.2f} ± {error:.2f}")
    for part in ("luck", "deal_luck", "draw_luck"):
        totals = [sum(getattr(each, part) for _, each in deal) for deal in deals]
        show(f"{part.replace('_', ' ')} of a seat, a round", totals, 2 * pairing.seats)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", nargs="?", default="casual", choices=LEVELS)
    parser.add_argument("second", nargs="?", default="gentle", choices=LEVELS)
    parser.add_argument("--preset", default="block", choices=list(PRESETS))
    parser.add_argument("--deals", type=int, default=100)
    args = parser.parse_args()
    seats = min(PRESETS[args.preset])
    main(Pairing(args.first, args.second, args.preset, seats, {}, "grades", False), args.deals)
