"""The two ways to ask a level for a move."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from doublesix.errors import quote
from doublesix.moves import Move
from doublesix.rules import Rules
from doublesix.view import View

from .chance import Chance
from .layouts import strategy_for

if TYPE_CHECKING:
    from .levels import Thought

LEVELS = ("gentle", "eager", "casual", "steady", "sharp", "master")


def choose(view: View, level: str = "master", seed: int = 0) -> Move:
    """A level's move. The same view, level and seed give the same move on every platform.

    >>> from doublesix import new_match
    >>> match = new_match("all-fives", 3, seed="example")
    >>> str(choose(match.view(match.turn), "eager"))
    '5-5'
    """
    *_, last = think(view, level, seed)
    return last.move


def think(view: View, level: str, seed: int) -> Iterator["Thought"]:
    """The search behind `choose`, in short slices. The last thought is its move."""
    if not isinstance(view, View):
        raise TypeError(
            f"a player takes a View, as from match.view(seat), not {type(view).__name__}"
        )
    if level not in LEVELS:
        raise ValueError(f"{quote(level)} is not a level; they are {', '.join(LEVELS)}")
    if not isinstance(seed, int):
        raise TypeError(f"the seed must be a whole number, not {type(seed).__name__}")
    if view.turn != view.seat:
        raise ValueError(f"seat {view.seat} is not to move")
    strategy = strategy_for(view.rules)
    return strategy.think(view, strategy.nearest.get(level, level), Chance.at(view, seed))


def best_among(view: View, moves: Sequence[Move]) -> Move:
    """Casual's choice among some of the legal moves."""
    return strategy_for(view.rules).casual(view, moves)


def levels_for(rules: Rules) -> list[str]:
    """The levels that differ in this game. `choose` plays each of the rest as the nearest."""
    return [level for level in LEVELS if level not in strategy_for(rules).nearest]
