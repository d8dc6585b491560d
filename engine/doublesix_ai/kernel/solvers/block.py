"""Two seats with nothing to draw and no counts. These trees are too small to repay a table."""

from collections.abc import Sequence

from ..ends import ENDS, Play
from ..position import Points, Position, World
from .general import OutOfFuel, Solver, as_points


class Block(Solver):
    @classmethod
    def covers(cls, position: Position) -> bool:
        rules, plain = position.rules, position.pay.plain
        return plain and rules.seats == 2 and not rules.counting.scores and not position.stock

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self._blocked = position.pay.blocked_margin()

    def points(self, position: Position, world: World, play: Play) -> Points:
        return as_points(self.margin(position, world, (play,)), position.turn)

    def margin(self, position: Position, world: World, plays: Sequence[Play]) -> int:
        """The margin after the best of `plays`."""
        mine, theirs = world[0][position.turn], world[0][1 - position.turn]
        pips, their_pips = self._pay.pips_of(mine), self._pay.pips_of(theirs)
        if not mine & mine - 1:
            return their_pips
        return self._best(plays, mine, theirs, pips, their_pips, -pips, their_pips)

    def _best(
        self,
        plays: Sequence[Play],
        mine: int,
        theirs: int,
        pips: int,
        their_pips: int,
        alpha: int,
        beta: int,
    ) -> int:
        """Alpha-beta, for a mover with two tiles or more."""
        if len(plays) > 1 and mine.bit_count() > 3:
            if not self.fuel:
                raise OutOfFuel
            self.fuel -= 1
            plays = sorted(plays, key=lambda play: (theirs & play[ENDS].fits).bit_count())
        for bit, ends, _, shed, _ in plays:
            left, kept = mine ^ bit, pips - shed
            if -kept >= beta:  # a seat can lose no more than the pips it holds
                return beta
            if fitting := theirs & ends.fits:
                if theirs & theirs - 1:
                    replies = ends.known.get(fitting) or ends.plays(fitting)
                    value = -self._best(replies, theirs, left, their_pips, kept, -beta, -alpha)
                else:
                    value = -kept
            elif fitting := left & ends.fits:
                if not left & left - 1:
                    return their_pips
                replies = ends.known.get(fitting) or ends.plays(fitting)
                value = self._best(replies, left, theirs, kept, their_pips, alpha, beta)
            else:
                value = self._blocked(kept, their_pips)
            if value > alpha:
                if value >= beta or value == their_pips:
                    return value
                alpha = value
        return alpha
