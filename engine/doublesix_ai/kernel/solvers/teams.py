"""Partners with nothing to draw and no counts, by a series of yes-or-no searches."""

from collections.abc import Sequence

from ..ends import Play
from ..position import Points, Position, World
from .general import ENDLESS, OutOfFuel, Solver, as_points


class Teams(Solver):
    @classmethod
    def covers(cls, position: Position) -> bool:
        rules, plain = position.rules, position.pay.plain
        return plain and rules.partners and not rules.counting.scores and not position.stock

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self._blocked = position.pay.blocked_margin()
        self._bounds: dict[tuple[int, ...], tuple[int, int]] = {}

    def points(self, position: Position, world: World, play: Play) -> Points:
        return as_points(self.margin(position, world, (play,)), position.turn)

    def margin(self, position: Position, world: World, plays: Sequence[Play]) -> int:
        """The margin after the best of `plays`."""
        mine, second, partner, fourth = (world[0][(position.turn + n) % 4] for n in range(4))
        ours, theirs = map(self._pay.pips_of, (mine | partner, second | fourth))
        lower, upper, aim = -ours, theirs, 1
        while lower < upper:
            aim = max(lower + 1, min(aim, upper))
            value = self._reach(plays, mine, second, partner, fourth, ours, theirs, aim)
            if value >= aim:
                lower, aim = value, value + 1
            else:
                upper = aim = value
        return lower

    def _reach(
        self,
        plays: Sequence[Play],
        mine: int,
        second: int,
        partner: int,
        fourth: int,
        pips: int,
        theirs: int,
        aim: int,
    ) -> int:
        """A floor of at least `aim` if the side can make that margin; else a ceiling below it."""
        if not mine & mine - 1:
            return theirs
        if len(plays) > 1:
            # 0 is the tile and 1 the ends after it. Their names would be look-ups, and this is hot.
            plays = sorted(
                plays,
                key=lambda play: (
                    4 * (second & play[1].fits).bit_count()
                    + (fourth & play[1].fits).bit_count()
                    - 2 * (partner & play[1].fits > 0)
                    - ((mine ^ play[0]) & play[1].fits).bit_count()
                ),
            )
        best = -ENDLESS
        for bit, ends, _, shed, _ in plays:
            left, ours, fits = mine ^ bit, pips - shed, ends.fits
            if -ours >= aim:  # a side can lose no more than the pips it holds
                return -ours
            if fitting := second & fits:
                same, a, b, c, d = False, second, partner, fourth, left
            elif fitting := partner & fits:
                same, a, b, c, d = True, partner, fourth, left, second
            elif fitting := fourth & fits:
                same, a, b, c, d = False, fourth, left, second, partner
            elif fitting := left & fits:
                same, a, b, c, d = True, left, second, partner, fourth

            if not fitting:
                value = self._blocked(ours, theirs)
            else:
                own, other, goal = (ours, theirs, aim) if same else (theirs, ours, 1 - aim)
                replies = ends.known.get(fitting) or ends.plays(fitting)
                if len(replies) == 1:
                    value = self._reach(replies, a, b, c, d, own, other, goal)
                else:
                    key = a, b, c, d, ends.key
                    lower, upper = self._bounds.get(key) or (-own, other)
                    if lower >= goal:
                        value = lower
                    elif upper < goal:
                        value = upper
                    elif not self.fuel:
                        raise OutOfFuel
                    else:
                        self.fuel -= 1
                        value = self._reach(replies, a, b, c, d, own, other, goal)
                        self._bounds[key] = (value, upper) if value >= goal else (lower, value)
                if not same:
                    value = -value
            if value >= aim:
                return value
            if value > best:
                best = value
        return best
