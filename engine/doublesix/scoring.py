"""What a finished round pays."""

from collections.abc import Sequence
from typing import NamedTuple

from .rules import Rules
from .tiles import Tile, count_pips


class Award(NamedTuple):
    """A round's award, with the steps of its sum."""

    out: int | None  # the seat that went out; None when blocked
    side: int | None  # the side paid; None when the lowest count is shared
    pips: tuple[int, ...]  # left in hand, by side
    subtracted: int  # the winner's own pips, where they count against it
    unrounded: int
    points: int


def settle(rules: Rules, hands: Sequence[Sequence[Tile]], out: int | None) -> Award:
    pips = tuple(sum(map(count_pips, hands[side :: rules.sides])) for side in range(rules.sides))
    if out is not None:
        side = rules.side_of(out)
    elif pips.count(min(pips)) == 1:
        side = pips.index(min(pips))
    else:
        return Award(None, None, pips, 0, 0, 0)
    subtracted = pips[side] if out is None and rules.subtract else 0
    unrounded = sum(pips) - pips[side] - subtracted
    points = (unrounded + 2) // 5 * 5 if rules.fives else unrounded
    return Award(out, side, pips, subtracted, unrounded, points)
