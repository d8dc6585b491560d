"""Who wins a finished round, and what it pays."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..tiles import Tile, count_pips
from .tally import Scores, credited

Blocked = Literal["side", "hand", "blocker"]
Count = Literal["others", "all"]
Pays = Literal["pips", "round", "nothing", "own pips"]


class Award(NamedTuple):
    """A round's award, with the steps of its sum. Bonuses come on top of it."""

    out: int | None  # the seat that went out; None when blocked
    side: int | None  # the side that won; None when the lowest count is shared
    pips: tuple[int, ...]  # left in hand, by side
    subtracted: int  # the winner's own pips, where they count against it
    unrounded: int
    points: int
    winner: int | None = None  # the seat, on that side
    lost: int = 0  # the points that were too few to get the side in


class Awarding(NamedTuple):
    sides: int
    pays: Pays
    blocked: Blocked  # whose count wins a block
    counts_all: bool  # the winners' own pips are paid too
    subtract: bool  # a block pays less the winner's own pips
    step: int  # an award is rounded to the nearest multiple of this
    blank: int = 0  # what 0-0 counts

    def rounded(self, pips: int) -> int:
        return (pips + self.step // 2) // self.step * self.step

    def held(self, hand: Sequence[Tile]) -> int:
        """What a hand counts at the end of a round."""
        return count_pips(hand) + self.blank * (Tile(0, 0) in hand)

    def paid(self, scores: Scores, award: Award) -> Scores:
        if self.pays == "own pips":
            return tuple(score + pips for score, pips in zip(scores, award.pips, strict=True))
        return scores if award.side is None else credited(scores, award.side, award.points)

    def settle_counts(
        self, counts: Sequence[int], out: int | None, blocker: int, lightest: int | None = None
    ) -> Award:
        """`counts` has the pips that each seat holds. `blocker` laid the last tile."""
        sides = self.sides
        pips = tuple(sum(counts[side::sides]) for side in range(sides))
        winner = lightest if out is None else out
        winner = self._lightest(counts, pips, blocker) if winner is None else winner
        if winner is None:
            return Award(None, None, pips, 0, 0, 0)
        side = winner % sides
        if self.pays != "pips":
            points = 1 if self.pays == "round" else 0
            return Award(out, side, pips, 0, points, points, winner)
        subtracted = pips[side] if out is None and self.subtract else 0
        counted = sum(pips) if self.counts_all else sum(pips) - pips[side]
        unrounded = max(counted - subtracted, 0)
        return Award(out, side, pips, subtracted, unrounded, self.rounded(unrounded), winner)

    def _lightest(self, counts: Sequence[int], pips: Sequence[int], blocker: int) -> int | None:
        """The seat that wins a block. Of equals, the first in playing order from the blocker."""
        if self.pays in ("nothing", "own pips"):
            return None
        seats = [(blocker + later) % len(counts) for later in range(len(counts))]
        if self.blocked == "blocker":
            return min(seats[:2], key=counts.__getitem__)
        if self.blocked == "side":
            best = [seat for seat in seats if pips[seat % self.sides] == min(pips)]
        else:
            best = [seat for seat in seats if counts[seat] == min(counts)]
        tied = len({seat % self.sides for seat in best}) > 1
        return None if tied else min(best, key=counts.__getitem__)
