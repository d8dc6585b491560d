"""Refits the lanes' policies by self-play: `python tools/training/lanes.py [POLICY ...]`.

At every turn each lane plays out the policy's choice and one other play. How the two differed,
regressed on how their rounds then went, gives each cell's weight. It needs the `training` extra.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from doublesix import Rules
from doublesix.rules import rules_for
from doublesix_ai.chance import Chance
from doublesix_ai.kernel.pay import pay_for
from doublesix_ai.kernel.position import NO_TARGET
from doublesix_ai.lanes.counts import WINS
from doublesix_ai.lanes.dealing import mix
from doublesix_ai.lanes.features import group_sizes
from doublesix_ai.lanes.numbers import Number, add, first, highest
from doublesix_ai.lanes.playouts import play_out
from doublesix_ai.lanes.policy import (
    COUNTS,
    COVERS,
    DOUBLE,
    FOLDER,
    SHOWS,
    SQUARES,
    STAGES,
    Policy,
    Term,
    Weights,
    lanes_with_a_choice,
    options_in,
    play_of,
    stage_of,
    terms_of,
)
from doublesix_ai.lanes.rounds import Play, Rounds
from doublesix_tools.finishing import finished

Array = NDArray[Any]
TABLES: dict[str, tuple[Any, ...]] = {
    "pips-pairs": ("federation", 4),
    "prizes-pairs": ("puerto-rican", 4),
    "rounds-pairs": ("jamaican", 4),
    "graded-pairs": ("brazilian", 4),
    "nines-pairs": ("cuban", 4),
    "rounds-4": ("cut-throat", 4),
    **{f"pips-{seats}": ("block", seats) for seats in (2, 3, 4)},
    **{f"threes-{seats}": ("fives-and-threes", seats) for seats in (3, 4)},
    "threes-pairs": ("fives-and-threes", 4, {"partners": True}),
}
WIDTH = 16_384
MEMORY = 0.85  # the weight that a batch keeps at each later one
CAUTION = 300  # how many choices' worth of evidence hold a weight at 0
SPREAD = 7  # between the scores of two plays, as a root mean square
WINNING = 64  # for a count that wins the match, which self-play never meets


def roles_in(rules: Rules) -> int:
    return COUNTS + rules.counting.scores


def dealt(rules: Rules, width: int, chance: Chance) -> Rounds:
    tiles = len(rules.tiles)
    hands = [[0] * tiles for _ in range(rules.seats + 1)]
    for place, tile in enumerate(chance.shuffled(list(range(tiles)))):
        hands[min(place // rules.hand, rules.seats)][tile] = (1 << width) - 1
    for _ in range(2):
        mix(hands, [(1 << tiles) - 1] * len(hands), width, chance)
    return Rounds(rules, hands[:-1], width, 0)


def unpacked(masks: Sequence[int]) -> Array:
    """A row of 0 and 1 for each mask."""
    data = np.frombuffer(b"".join(mask.to_bytes(WIDTH // 8) for mask in masks), np.uint8)
    return np.unpackbits(data).view(np.int8).reshape(len(masks), WIDTH)


def values(number: Number) -> Array:
    product: Array = 2.0 ** np.arange(len(number)) @ unpacked(number)
    return product


def margins(rounds: Rounds, play: Play | None, policy: Policy) -> Array:
    """By side and lane."""
    rules = rounds.rules
    work = play_out(
        rounds.repeated(1),
        play,
        policy,
        pay_for(rules, 3, 0, (0,) * rules.sides),
        [NO_TARGET] * rules.sides,
    )
    points = np.array(list(map(values, finished(work).points)))
    spread: Array = (points * rules.sides - points.sum(axis=0)) / (rules.sides - 1)
    return spread


def features(cells: list[list[int]], terms: list[list[Term]], chosen: list[int]) -> Array:
    """By role and cell, and then by lane, how often the chosen play has it."""
    size, roles = len(cells[0]), COUNTS + (terms[0][-1][0] == COUNTS)
    # A lead has two terms of one role, so the first terms are kept apart from the rest.
    firsts, rest = [0] * (roles * size), [0] * (roles * size)
    for own, lanes in zip(terms, chosen, strict=True):
        for masks, (role, of) in zip((firsts, rest, rest), own, strict=False):
            for place, cell in enumerate(cells[of], start=role * size):
                masks[place] |= cell & lanes
    both: Array = unpacked(firsts) + unpacked(rest)
    return both


def evidence(rounds: Rounds, policy: Policy, coins: Random) -> Iterator[tuple[int, Array, Array]]:
    """For each turn: its stage, how another play differed from the policy's, and what it gained."""
    usual = margins(rounds, None, policy)
    while rounds.playing[0]:
        options, play = options_in(rounds), policy.choose(rounds)
        choice = lanes_with_a_choice(options)
        if 10 * choice.bit_count() > WIDTH:
            masks = [option.lanes for option in options]
            scores = policy.scores(rounds, options)
            chosen = first(highest(scores, masks, rounds.all))
            rest = [mask ^ lanes & choice for mask, lanes in zip(masks, chosen, strict=True)]
            dice = [add(score, [coins.getrandbits(WIDTH) for _ in range(3)]) for score in scores]
            other = first(highest(dice, rest, rounds.all))
            gain = margins(rounds, play_of(rounds, options, other), policy) - usual
            kept, (cells, terms) = unpacked([choice])[0] > 0, terms_of(rounds, options)
            change = features(cells, terms, other) - features(cells, terms, chosen)
            rows = change.compress(kept, axis=1).astype(np.float32)
            side = rounds.rules.side_of(rounds.turn)
            yield stage_of(rounds), rows, gain[side, kept].astype(np.float32)
        rounds.make(play)


def rounded(rules: Rules, stage: int, squares: Array, sums: Array, count: float) -> list[list[int]]:
    """One stage's weights as small whole numbers, shifted so that none is negative."""
    fitted = np.linalg.solve(squares + CAUTION * np.eye(len(sums)), sums)
    fitted *= SPREAD / np.sqrt(fitted @ squares @ fitted / count)
    weights = fitted.reshape(roles_in(rules), -1)
    seen = squares.diagonal().reshape(weights.shape) > 0
    groups = [slice(*each) for each in pairwise(accumulate(group_sizes(rules), initial=0))]
    shifts = np.zeros(len(weights))
    for role in range(len(weights)):
        for group in [slice(WINS)] if role == COUNTS else groups:
            least = min(weights[role, group][seen[role, group]], default=0)
            weights[role, group] -= least
            shifts[role] += least
    # Each kind of play gets back what its terms lost, less what all have lost.
    lost = {SHOWS: shifts[SHOWS] + shifts[COVERS if stage else SHOWS], DOUBLE: shifts[DOUBLE]}
    lost |= {SQUARES: shifts[SQUARES] + shifts[COVERS]} if stage else {}
    for role, shift in lost.items():
        terms = 2 if role == SHOWS and not stage else 1
        weights[role, groups[2]] += (shift - min(lost.values())) / terms
    whole: list[list[int]] = (np.rint(weights) * seen).astype(int).tolist()
    for counts in whole[COUNTS:]:
        counts[WINS] = WINNING
    return whole


def fit(rules: Rules, batches: int) -> Weights:
    chance, coins, size = Chance(0), Random(0), sum(group_sizes(rules))
    weights = [[[0] * size for _ in range(roles_in(rules))] for _ in STAGES]
    squares = np.zeros((len(STAGES), roles_in(rules) * size, roles_in(rules) * size))
    sums, counts = np.zeros(squares.shape[:2]), np.zeros(len(STAGES))
    for batch in range(batches):
        for totals in (squares, sums, counts):
            totals *= min(MEMORY, batch / (batch + 3))
        policy = Policy(group_sizes(rules), weights)
        for stage, rows, gains in evidence(dealt(rules, WIDTH, chance), policy, coins):
            squares[stage] += rows @ rows.T
            sums[stage] += rows @ gains
            counts[stage] += len(gains)
        for stage in STAGES:
            if counts[stage]:
                weights[stage] = rounded(rules, stage, squares[stage], sums[stage], counts[stage])
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="POLICY", help=f"of {', '.join(TABLES)} (all)")
    parser.add_argument("--batches", type=int, default=14, help=f"of {WIDTH:,} rounds (14)")
    args = parser.parse_args()
    for name in args.names or TABLES:
        weights = fit(rules_for(*TABLES[name]), args.batches)
        text = json.dumps(weights, separators=(",", ":")).replace("],", "],\n")
        (FOLDER / f"{name}.json").write_text(text + "\n")
        print(name, flush=True)


if __name__ == "__main__":
    main()
