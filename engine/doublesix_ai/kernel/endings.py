"""Endings that are certain: two seats and nothing face down, so each knows the other's hand."""

from collections.abc import Generator, Sequence
from math import prod

from doublesix.view import View

from ..masks import mask_of, unseen_by
from .ends import Play
from .position import Position
from .solvers import Duel, OutOfFuel

_TANK = 1_000
MOST_FUEL = 1_000_000  # far above any ending of a preset; a house rule's hands of 14 can pass it
_HOPELESS = 121  # with counts and four arms, hands whose sizes multiply to this are out of reach


def is_certain(view: View, position: Position) -> bool:
    """Whether this is such an ending, and one that can be solved."""
    return not view.boneyard and Duel.covers(position)


class Ending:
    """A certain ending, worked out in slices. Its searches return None once the fuel is spent."""

    def __init__(self, view: View, position: Position, needs: Sequence[int]) -> None:
        own, other = mask_of(view.hand), unseen_by(view)
        self._world = ((other, own) if view.seat else (own, other)), 0
        self._position, self._duel = position, Duel(position, needs)
        self._seat, self._fuel = view.seat, MOST_FUEL
        if view.rules.counting.scores and prod(view.hand_sizes) >= _HOPELESS:
            self._fuel = 0

    def reaches(self, plays: Sequence[Play], aim: int) -> Generator[None, None, int | None]:
        """A floor of at least `aim` if a play makes that margin; else a ceiling below it."""
        while self._fuel > 0:
            try:
                return self._duel.margin(self._position, self._world, plays, aim - 1, aim)
            except OutOfFuel:
                self._duel.fuel = _TANK
                self._fuel -= _TANK
                yield
        return None

    def margin(self, plays: Sequence[Play], guess: int = 0) -> Generator[None, None, int | None]:
        """The margin of the seat to move, after the best of these plays."""
        lower: int | None = None
        upper: int | None = None
        aim, step = guess, 1
        while lower is None or upper is None or lower < upper:
            value = yield from self.reaches(plays, aim)
            if value is None:
                return None
            if value >= aim:
                lower, aim = value, value + step
            else:
                upper, aim = value, value + 1 - step
            if lower is not None and upper is not None:
                aim = (lower + upper + 1) // 2
            step *= 2
        return lower

    def best(self, plays: Sequence[Play]) -> Generator[None, None, Play | None]:
        """The first of the plays that makes the best margin."""
        margin = yield from self.margin(plays)
        for play in plays:
            value = None if margin is None else (yield from self.reaches((play,), margin))
            if value is None or margin is None:
                return None
            if value >= margin:
                return play
        return None

    def outcome(self) -> Generator[None, None, int | None]:
        """The viewer's margin, whoever is to move and even if that is to pass."""
        position = self._position = self._position.copy()
        while not (plays := position.options(self._world[0][position.turn])):
            position.make(None)
        margin = yield from self.margin(plays)
        return margin and (margin if position.turn == self._seat else -margin)
