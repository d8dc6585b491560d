"""Who wins a finished round, and what it pays."""

from collections.abc import Sequence
from typing import NamedTuple

from ..tiles import Tile, count_pips


class Award(NamedTuple):
    """A round's award, with the steps of its sum."""

    out: int | None  # the seat that went out; None when blocked
    side: int | None  # the side paid; None when the lowest count is shared
    pips: tuple[int, ...]  # left in hand, by side
    subtracted: int  # the winner's own pips, where they count against it
    unrounded: int
    points: int


class Awarding(NamedTuple):
    sides: int
    subtract: bool  # a block pays less the winner's own pips
    step: int  # an award is rounded to the nearest multiple of this

    def rounded(self, pips: int) -> int:
        return (pips + self.step // 2) // self.step * self.step

    def settle(self, hands: Sequence[Sequence[Tile]], out: int | None) -> Award:
        sides = self.sides
        pips = tuple(sum(map(count_pips, hands[side::sides])) for side in range(sides))
        if out is not None:
            side = out % sides
        elif pips.count(min(pips)) == 1:
            side = pips.index(min(pips))
        else:
            return Award(None, None, pips, 0, 0, 0)
        subtracted = pips[side] if out is None and self.subtract else 0
        unrounded = sum(pips) - pips[side] - subtracted
        return Award(out, side, pips, subtracted, unrounded, self.rounded(unrounded))
