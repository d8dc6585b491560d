"""Plays one guessed deal to the end of the round. Each seat uses only its own hand.

A playout begins with `first` if it is given, stops early if a count reaches what a side `needs`,
and returns the points scored with the work done, in about microseconds.
"""

from collections.abc import Sequence
from functools import cache
from typing import Protocol

from ..masks import Masks, bit_of
from .ends import SCORED, Ends, Play
from .position import Points, Position, Uncovered, World

_FOLLOW_UPS = (0, 0, 10, 14, *[16] * 52)  # by tiles that would fit, counting the one played
_NEXT_SEAT = {2: (1, 0), 3: (1, 2, 0), 4: (1, 2, 3, 0)}

# A playout's moves: the seat, its hand, the ends that it faced, and its play or None for a pass.
Trail = list[tuple[int, int, Ends, Play | None]]


class Policy(Protocol):
    def scores(self, position: Position, held: int, plays: Sequence[Play]) -> list[int]:
        """How good each play is for the seat to move, were `held` its hand."""

    def work(self, plays: int) -> int:
        """About how many microseconds `scores` takes."""


@cache
def _riddance(masks: Masks) -> dict[int, int]:
    """How glad a seat is to be rid of each tile."""
    return {
        bit_of(tile): tile.pips + (-20 if bit_of(tile) & masks.wild else 8 * tile.is_double)
        for tile in masks.tiles
    }


class Habits:
    """Every seat takes points, sheds pips and doubles, saves matadors and stays playable."""

    def scores(self, position: Position, held: int, plays: Sequence[Play]) -> list[int]:
        riddance = _riddance(position.ends.cached.masks)
        point = 5 if position.pay.exact else 2  # its counts are small
        return [
            riddance[bit] + _FOLLOW_UPS[(held & after.fits | bit).bit_count()] + point * scored
            if bit
            else -99
            for bit, after, scored, _, _ in plays
        ]

    def work(self, plays: int) -> int:
        return 1


HABITS = Habits()


def by_habit(
    position: Position, world: World, first: Play | None, needs: Sequence[int]
) -> tuple[Points, int]:
    """`by_policy` with `HABITS`, four times as fast. It covers only rounds that pay plainly."""
    pay, seat, ends = position.pay, position.turn, position.ends
    if not pay.plain:
        raise Uncovered("this playout pays only the other sides' pips")
    hands, boneyard = [*world[0]], world[1]
    seats, sides = len(hands), len(needs)
    points, riddance, following = [0] * sides, _riddance(ends.cached.masks), _NEXT_SEAT[seats]
    if first and not first[0]:
        if position.laid:
            hands[seat] |= 1 << (boneyard & 63) - 1
            boneyard >>= 6
        else:
            seat = following[following[seat]]
        first = None
    work, out, last = 4, None, (seat - 1) % seats
    while True:
        hand = hands[seat]
        if fitting := hand & ends.fits:
            if first is None:
                plays = ends.known.get(fitting) or ends.plays(fitting)
            else:
                plays, first = (first,), None
            if len(plays) == 1:
                bit, ends, scored, _, _ = plays[0]
            else:
                best = -99
                work += 2
                for tile, after, count, _, _ in plays:
                    appeal = riddance[tile] + _FOLLOW_UPS[(hand & after.fits | tile).bit_count()]
                    if count:
                        appeal += 2 * count
                    if appeal > best:
                        best = appeal
                        bit, ends, scored = tile, after, count
            if scored:
                points[seat % sides] += scored
                if points[seat % sides] >= needs[seat % sides]:
                    return tuple(points), work
            hands[seat] = hand ^ bit
            if hand == bit:
                out = seat
                break
            last = seat
        elif boneyard:
            hands[seat] = hand | 1 << (boneyard & 63) - 1
            boneyard >>= 6
            continue
        elif seat == last:
            break
        seat = following[seat]
    side, award = pay.plainly(hands, out)
    points[side] += award
    return tuple(points), work


def by_policy(
    policy: Policy,
    position: Position,
    world: World,
    first: Play | None,
    needs: Sequence[int],
    trail: Trail | None = None,
) -> tuple[Points, int]:
    """Every seat makes the move that the policy scores highest. It covers all that `Pay` does."""
    position, pay = position.copy(), position.pay
    hands, boneyard = list(world[0]), world[1]
    seats, sides, limited = len(hands), len(needs), pay.limited
    points, work = [0] * sides, 5
    idle = 0  # passes in a row in this playout
    plays: Sequence[Play]
    while idle < seats:
        seat, before = position.turn, position.ends
        hand, side = hands[seat], seat % sides
        work += 1
        plays, first = (first,) if first else position.options(hand), None
        if not plays:
            if trail is not None:
                trail.append((seat, hand, before, None))
            position.make(None)
            idle += 1
            if pay.corrido and position.passes == 3 and hands[position.turn] & before.fits:
                _bonus(points, needs, position.turn % sides, pay.corrido)
            continue
        if limited and (pay.exact or not points[side]):
            need = needs[side] - points[side]
            plays = pay.written(plays, hand, side, points[side], needs)
            plays = [play for play in plays if play[SCORED] == need] or plays
            work += 1
        play = plays[0]
        if len(plays) > 1:
            scores = policy.scores(position, hand, plays)
            play = plays[scores.index(max(scores))]
            work += policy.work(len(plays))
        if pay.salida and position.passes == 1 and position.laid.bit_count() == 1:
            _bonus(points, needs, side, pay.salida)
        if trail is not None:
            trail.append((seat, hand, before, play))
        position.make(play)
        bit, _, scored, _, _ = play
        if not bit:
            if position.laid:
                hands[seat] = hand | 1 << (boneyard & 63) - 1
                boneyard >>= 6
            continue
        points[side] += scored
        if points[side] >= needs[side]:
            return tuple(points), work
        hands[seat], idle = hand ^ bit, 0
        if hand == bit:
            award = pay.out(hands, seat, bit, before, ~position.laid)
            break
    else:
        blocker = (position.turn - position.passes - 1) % seats
        side, award = pay.plainly(hands, None) if pay.plain else pay.blocked(hands, blocker)
    if points[side] or award >= pay.entries[side]:
        points[side] += award
    return tuple(points), work


def _bonus(points: list[int], needs: Sequence[int], side: int, bonus: int) -> None:
    if points[side] + bonus < needs[side]:  # passes cannot win a match
        points[side] += bonus


def play_out(
    policy: Policy, position: Position, world: World, first: Play | None, needs: Sequence[int]
) -> tuple[Points, int]:
    """By the fastest playout that covers the round."""
    if policy is HABITS and position.pay.plain:
        return by_habit(position, world, first, needs)
    return by_policy(policy, position, world, first, needs)
