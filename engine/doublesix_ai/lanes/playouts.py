"""Plays every lane to the end of its round, and pays for it."""

from collections.abc import Generator, Sequence
from functools import reduce
from typing import NamedTuple

from doublesix.rules.award import Awarding

from ..kernel.pay import Pay
from ..kernel.position import Points
from .counts import score
from .numbers import (
    Number,
    add,
    any_of,
    constant,
    first,
    greater,
    lesser,
    mapped,
    only,
    split,
    subtract,
    total,
)
from .policy import Policy
from .rounds import Play, Rounds

_FAR = 255  # more than a side can score in a round


class Turn(NamedTuple):
    seat: int
    play: Play
    passed: int
    scored: Number


class Results(NamedTuple):
    rounds: Rounds  # as they ended
    points: list[Number]  # by side, from the first turn of the playout
    awards: list[Number]  # the part of them that was paid at the end
    won: list[int]  # by side
    turns: list[Turn]

    def by_points(self, apart: int | None = None) -> dict[Points, int]:
        """Each result and its lanes. With a side `apart`, the others' points are all one's."""
        points = self.points
        if apart is not None:
            points = [own if side == apart else [] for side, own in enumerate(points)]
            points[apart - 1] = total(self.points[:apart] + self.points[apart + 1 :])
        width = max(map(len, points))
        digits = [digit for own in points for digit in own + [0] * (width - len(own))]
        shifts, most = [width * side for side in range(len(points))], (1 << width) - 1
        return {
            tuple(packed >> shift & most for shift in shifts): lanes
            for packed, lanes in split(digits, self.rounds.all).items()
        }


def play_out(
    rounds: Rounds, play: Play | None, policy: Policy, pay: Pay, needs: Sequence[int]
) -> Generator[None, None, Results]:
    """Begins with `play` if it is given, and pauses after each turn."""
    points: list[Number] = [[] for _ in needs]
    turns: list[Turn] = []
    if pay.exact:
        rounds.needs = [constant(min(need, _FAR), rounds.all) for need in needs]
    while rounds.playing[0]:
        play, seat = play or policy.choose(rounds), rounds.turn
        side = rounds.rules.side_of(seat)
        # A corrido that was complete before the first turn is in the score already.
        for bonus, earned in (
            (pay.corrido if turns else 0, rounds.passes[-2]),
            (pay.salida if rounds.turns == 2 else 0, rounds.passes[0]),
        ):
            if bonus and (earned := earned & (play.west | play.east)):
                # Passes cannot win a match.
                earned &= greater(constant(max(needs[side] - bonus, 0), earned), points[side])
                points[side] = add(points[side], constant(bonus, earned))
        rounds.make(play)
        scored = score(rounds, seat, play.west | play.east) if pay.exact else []
        points[side] = add(points[side], scored)
        turns.append(Turn(seat, play, rounds.passes[0], scored))
        play = None
        yield
    won, award = _settled(rounds, pay)
    awards = [only(award, lanes) for lanes in won]
    return Results(rounds, list(map(add, points, awards)), awards, won, turns)


def _settled(rounds: Rounds, pay: Pay) -> tuple[list[int], Number]:
    """The lanes that each side won, and what the winner is paid."""
    awarding, sides = rounds.rules.awarding, rounds.rules.sides
    if awarding.pays == "nothing":
        return [any_of(rounds.out[side::sides]) for side in range(sides)], []
    by_seat = [rounds.pips(seat) for seat in range(rounds.rules.seats)]
    by_side = [total(by_seat[side::sides]) for side in range(sides)]
    blocked = any_of(rounds.blocked)
    lightest = _lightest(awarding, by_seat, by_side, rounds.blocked)
    won = [any_of(rounds.out[side::sides]) | lanes for side, lanes in enumerate(lightest)]
    bonuses = mapped(rounds.last_tile, rounds.all ^ blocked, pay.for_going_out.__getitem__)
    award = total((bonuses, constant(pay.for_block, blocked)))
    if awarding.pays == "round":
        return won, add(award, [rounds.all])
    own = total(only(pips, lanes) for pips, lanes in zip(by_side, won, strict=True))
    counted = total(by_side) if awarding.counts_all else subtract(total(by_side), own)
    if awarding.subtract:
        own = only(own, blocked)
        counted = only(subtract(counted, own), greater(counted, own))
    return won, add(award, counted)


def _lightest(
    awarding: Awarding, by_seat: list[Number], by_side: list[Number], blocked: list[int]
) -> list[int]:
    """The blocked lanes that each side won. `blocked` is by the seat that laid the last tile."""
    sides, won = awarding.sides, [0] * awarding.sides
    if awarding.blocked == "blocker":
        for seat, lanes in enumerate(blocked):
            following = (seat + 1) % len(by_seat)
            lost, kept = first((lanes & greater(by_seat[seat], by_seat[following]), lanes))
            won[seat % sides] |= kept
            won[following % sides] |= lost
        return won
    if awarding.blocked == "hand":
        by_side = [reduce(lesser, by_seat[side::sides]) for side in range(sides)]
    for side, pips in enumerate(by_side):
        won[side] = any_of(blocked)
        for other in by_side[:side] + by_side[side + 1 :]:
            won[side] &= greater(other, pips)
    return won
