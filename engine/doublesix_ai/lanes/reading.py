"""Weighs each lane by how likely the other seats' choices were, had they held its tiles.

A seat may play like the policy, shed its heaviest tile or play anything, and may slip at any turn.
Each lane takes it to play in whichever way explains its moves best. Chances are kept as surprise:
twice the binary logarithm of one over the chance, so that they add.
"""

from collections.abc import Generator
from functools import reduce
from typing import NamedTuple

from doublesix.moves import Move
from doublesix.view import View

from .numbers import (
    Number,
    add,
    any_of,
    constant,
    lesser,
    mapped,
    number_from,
    split,
    subtract,
    total,
)
from .policy import Policy, options_in, place_of
from .rounds import Rounds

_STYLES = (0, 3, 6)  # the surprise at each way of playing
_SLIP = 8  # the most surprise at one choice
_HALVING = 2  # a play that scores this much less is half as likely
_EVEN = 4  # the odds of a play that is as likely as the one made
_BIAS = 256  # above any gap between two scores
_WEIGHT_DIGITS = 9


class Guesses(NamedTuple):
    rounds: Rounds  # at the present position
    weights: Number


def read(
    view: View, hands: list[list[int]], fitting: int, width: int, policy: Policy
) -> Generator[None, None, Guesses]:
    """Replays the round with these hands, pausing after each choice. Only `fitting` lanes count."""
    rounds = Rounds.at_outset(view, hands, width)
    by_seat = [[constant(style, rounds.all) for style in _STYLES] for _ in hands]
    for seat, move, _ in view.history[rounds.turns :]:
        forced = view.forced_lead and not rounds.turns
        if move.kind == "play" and seat != view.seat and not forced:
            by_seat[seat] = list(map(add, by_seat[seat], _surprises(rounds, move, policy)))
            yield
        rounds.make(rounds.play_of([move]))
        if forced:
            rounds.left_showing[seat] = [0] * len(rounds.suits)
    by_surprise = split(total(reduce(lesser, styles) for styles in by_seat), fitting)
    least = min(by_surprise)
    weights = ((_weight(each - least), lanes) for each, lanes in by_surprise.items())
    return Guesses(rounds, number_from(weights))


def _weight(surprise: int) -> int:
    return (5 if surprise % 2 else 7) << _WEIGHT_DIGITS - 3 >> surprise // 2


def _surprises(rounds: Rounds, move: Move, policy: Policy) -> list[Number]:
    """By style. The ends are the same in every lane, so each option is one move."""
    options = options_in(rounds)
    moves = [option.halves(rounds) for option in options]
    made, scores = place_of(move, options, rounds), policy.scores(rounds, options)
    handicap = subtract(constant(_BIAS, rounds.all), scores[made])
    skilled, heavier, as_heavy, others = [], [], [], []
    for place, (option, score, halves) in enumerate(zip(options, scores, moves, strict=True)):
        if place != made:
            halvings = add(score, handicap)[_HALVING.bit_length() - 1 :]
            skilled.append(mapped(halvings, option.lanes, _odds))
            others.append(constant(_EVEN, option.lanes))
            heavier += [option.lanes] * (sum(halves) > move.tile.pips)
            as_heavy += others[-1:] * (sum(halves) == move.tile.pips)
    eager = [*as_heavy, constant(_EVEN << _SLIP, any_of(heavier))]
    return [mapped(total(odds), rounds.all, _surprise) for odds in (skilled, eager, others)]


def _odds(halvings: int) -> int:
    """Of another play against the one made."""
    ahead = min(halvings - _BIAS // _HALVING, _SLIP // 2)
    return _EVEN << ahead if ahead > 0 else _EVEN >> -ahead


def _surprise(odds: int) -> int:
    """At the play made, against which the others have these odds. It is rounded to the nearest."""
    square = (_EVEN + odds) ** 2 * 10 // (7 * _EVEN**2)
    return min(square.bit_length() - 1, _SLIP)
