"""Two sides with nothing to draw, whatever the round pays, by alpha-beta with a table of bounds."""

from collections.abc import Sequence

from ..ends import ENDS, SCORED, Ends, Play
from ..position import Points, Position, World
from .general import ENDLESS, OutOfFuel, Solver, as_points

_FUEL = 3  # a position costs this solver about three of `Teams`'s


class Sides(Solver):
    @classmethod
    def covers(cls, position: Position) -> bool:
        return super().covers(position) and position.rules.sides == 2 and not position.stock

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self._bounds: dict[tuple[int, ...], tuple[int, int]] = {}

    def points(self, position: Position, world: World, play: Play) -> Points:
        self._begin(position, world)
        margin = self._best(world[0], position.turn, position.ends, (play,), -ENDLESS, ENDLESS)
        return as_points(margin, position.turn)

    def _best(
        self,
        hands: tuple[int, ...],
        seat: int,
        before: Ends,
        plays: Sequence[Play],
        alpha: int,
        beta: int,
    ) -> int:
        pay, hand, seats, best = self._pay, hands[seat], len(hands), -ENDLESS
        for bit, ends, value, _, _ in plays:
            after, fits = (*hands[:seat], hand ^ bit, *hands[seat + 1 :]), ends.fits
            held = sum(after)
            if hand == bit:
                value += pay.for_last_tile + pay.out(after, seat, bit, before, held | self._undealt)
            elif not held & fits:
                side, award = pay.blocked(after, seat)
                value += award if side == seat % 2 else -award
            else:
                mover = (seat + 1) % seats
                while not after[mover] & fits:
                    mover = (mover + 1) % seats
                if mover == seat:
                    value += pay.corrido
                if (mover - seat) % 2:
                    value -= self._margin(after, mover, ends, value - beta, value - alpha)
                else:
                    value += self._margin(after, mover, ends, alpha - value, beta - value)
            if value > best:
                if value >= beta:
                    return value
                best = value
                if value > alpha:
                    alpha = value
        return best

    def _margin(self, hands: tuple[int, ...], seat: int, ends: Ends, alpha: int, beta: int) -> int:
        """Of a seat that can play. Outside the window it is only a bound."""
        fitting = hands[seat] & ends.fits
        plays = ends.known.get(fitting) or ends.plays(fitting)
        if len(plays) == 1:
            return self._best(hands, seat, ends, plays, alpha, beta)
        key = (*hands, seat, ends.key, self._undealt)
        lower, upper = self._bounds.get(key, (-ENDLESS, ENDLESS))
        if lower >= beta or lower == upper:
            return lower
        if upper <= alpha:
            return upper
        if self.fuel < _FUEL:
            raise OutOfFuel
        self.fuel -= _FUEL
        rival = hands[(seat + 1) % len(hands)]
        ordered = sorted(
            plays, key=lambda play: (rival & play[ENDS].fits).bit_count() - play[SCORED]
        )
        value = self._best(hands, seat, ends, ordered, alpha, beta)
        self._bounds[key] = value if value > alpha else lower, value if value < beta else upper
        return value
