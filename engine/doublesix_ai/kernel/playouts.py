"""Plays one guessed deal to the end of the round. Each seat uses only its own hand.

A playout begins with `first` if it is given, stops early if a count reaches what a side
`needs`, and returns the points scored with the work done, in about microseconds.
"""

from collections.abc import Sequence
from functools import cache

from doublesix.tiles import TILES

from ..masks import bit_of
from .ends import Play
from .position import Points, Position, World, settle

_FOLLOW_UPS = (0, 0, 10, 14, *[16] * 25)  # by tiles that would fit, counting the one played
_NEXT_SEAT = {2: (1, 0), 3: (1, 2, 0), 4: (1, 2, 3, 0)}


@cache
def _riddance(matadors: bool) -> dict[int, int]:
    """How glad a seat is to be rid of each tile."""
    return {
        bit_of(tile): tile.pips + (-20 if matadors and tile.is_matador else 8 * tile.is_double)
        for tile in TILES
    }


def by_habit(
    position: Position, world: World, first: Play | None, needs: Sequence[int]
) -> tuple[Points, int]:
    """Every seat takes points, sheds pips and doubles, saves matadors and stays playable."""
    rules, seat, ends = position.rules, position.turn, position.ends
    hands, boneyard = [*world[0]], world[1]
    seats, sides = rules.seats, len(needs)
    points, riddance, following = [0] * sides, _riddance(rules.matadors), _NEXT_SEAT[seats]
    if first and not first[0]:
        hands[seat] |= 1 << (boneyard & 31) - 1
        boneyard, first = boneyard >> 5, None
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
            hands[seat] = hand | 1 << (boneyard & 31) - 1
            boneyard >>= 5
            continue
        elif seat == last:
            break
        seat = following[seat]
    side, award = settle(rules, hands, out)
    points[side] += award
    return tuple(points), work
