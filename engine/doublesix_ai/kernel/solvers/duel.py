"""Two seats, with draws and counts, by alpha-beta with a table of proved bounds."""

from collections.abc import Sequence

from ..ends import ENDS, SCORED, Play
from ..position import NO_TARGET, Points, Position, World
from .general import ENDLESS, OutOfFuel, Solver, as_points

MATCH_WON = 2_000  # outweighs any margin
_MOST_PROVED = 600_000  # positions kept, which bounds memory


class Duel(Solver):
    """A seat that reaches what it `needs` gains `MATCH_WON` as well."""

    @classmethod
    def covers(cls, position: Position) -> bool:
        pay = position.pay
        by_pips_alone = not (pay.minds_last_tile or pay.exact)
        return super().covers(position) and position.rules.seats == 2 and by_pips_alone

    def __init__(self, position: Position, needs: Sequence[int] = (NO_TARGET, NO_TARGET)) -> None:
        super().__init__(position)
        self._counts = position.rules.counting.scores
        # Without counts in play, the best margin is also the best for the match.
        self._needs = needs if self._counts else (NO_TARGET, NO_TARGET)
        self._racing = min(self._needs) < NO_TARGET
        self._blocked, self._awards = position.pay.blocked_margin(), position.pay.awards
        self._pips_of = position.pay.pips_of
        self._bounds: dict[tuple[int, ...], tuple[int, int]] = {}

    def points(self, position: Position, world: World, play: Play) -> Points:
        return as_points(self.margin(position, world, (play,)), position.turn)

    def margin(
        self,
        position: Position,
        world: World,
        plays: Sequence[Play],
        alpha: int = -ENDLESS,
        beta: int = ENDLESS,
    ) -> int:
        """The margin after the best of `plays`. Outside the window it is only a bound."""
        (hands, boneyard), seat = world, position.turn
        if len(self._bounds) > _MOST_PROVED:
            self._bounds.clear()
        mine, theirs = hands[seat], hands[1 - seat]
        needs = self._needs[seat], self._needs[1 - seat]
        return self._best(plays, mine, theirs, boneyard, *needs, alpha, beta)

    def _best(
        self,
        plays: Sequence[Play],
        mine: int,
        theirs: int,
        boneyard: int,
        need: int,
        their_need: int,
        alpha: int,
        beta: int,
    ) -> int:
        if len(plays) > 1 and (mine | theirs).bit_count() > 8:
            plays = sorted(
                plays, key=lambda play: 3 * (theirs & play[ENDS].fits).bit_count() - play[SCORED]
            )
        best = -ENDLESS
        for bit, ends, points, _, _ in plays:
            left, fits = mine ^ bit, ends.fits
            if points >= need:
                return points + MATCH_WON
            still = need - points if self._racing else need
            if not left:
                value = self._awards[self._pips_of(theirs)]
                return points + value + (MATCH_WON if value >= still else 0)

            # Find who moves next: they do, after any forced draws, unless they must pass.
            other, rest = theirs, boneyard
            fitting = other & fits
            while rest and not fitting:
                other |= 1 << (rest & 63) - 1
                rest >>= 6
                fitting = other & fits
            if fitting:
                sign, mover, waiter, wants, waits = -1, other, left, their_need, still
                low, high = points - beta, points - alpha
            elif fitting := left & fits:
                sign, mover, waiter, wants, waits = 1, left, other, still, their_need
                low, high = alpha - points, beta - points

            if not fitting:
                sign, value = 1, self._blocked(self._pips_of(left), self._pips_of(other))
                value += MATCH_WON * ((value >= still) - (-value >= their_need))
            else:
                replies = ends.known.get(fitting) or ends.plays(fitting)
                if len(replies) == 1 or (mover | waiter).bit_count() < 6:
                    value = self._best(replies, mover, waiter, rest, wants, waits, low, high)
                else:
                    key = mover, waiter, ends.key, rest, wants, waits
                    lower, upper = self._bounds.get(key, (-ENDLESS, ENDLESS))
                    if lower >= high or lower == upper:
                        value = lower
                    elif upper <= low:
                        value = upper
                    elif self.fuel <= 0:
                        raise OutOfFuel
                    else:
                        self.fuel -= 2 if self._counts else 1  # four arms make more plays
                        value = self._best(replies, mover, waiter, rest, wants, waits, low, high)
                        self._bounds[key] = (
                            value if value > low else lower,
                            value if value < high else upper,
                        )
            value = points + sign * value
            if value > best:
                if value >= beta:
                    return value
                best = value
                if value > alpha:
                    alpha = value
        return best
