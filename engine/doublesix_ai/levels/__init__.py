"""The levels, and the two ways to ask one for a move."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from doublesix.errors import quote
from doublesix.moves import Move
from doublesix.view import View

from ..chance import Chance
from ..kernel.endings import Ending, is_certain
from . import habits
from .goals import Margin, match_goal, needs_of
from .search import Method, Search, distinct_options

METHODS = {
    "steady": Method(deals=64, work=200_000),
    "sharp": Method(deals=400, work=160_000, solving=1_000, drops=True),
    "master": Method(deals=600, work=160_000, solving=400, reading=50_000, drops=True),
}
LEVELS = ("gentle", "eager", "casual", *METHODS)


class Thought(NamedTuple):
    move: Move  # the best so far
    certain: bool  # a certain ending is being worked out, and is worth the wait


def choose(view: View, level: str = "master", seed: int = 0) -> Move:
    """A level's move. The same view, level and seed give the same move on every platform.

    >>> from doublesix import new_match
    >>> match = new_match("all-fives", 3, seed="example")
    >>> str(choose(match.view(match.turn), "eager"))
    '5-5'
    """
    *_, last = think(view, level, seed)
    return last.move


def think(view: View, level: str, seed: int) -> Iterator[Thought]:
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
    return _think(view, level, Chance.at(view, seed))


def _think(view: View, level: str, chance: Chance) -> Iterator[Thought]:
    moves = view.legal_moves()
    if level == "gentle" or len(moves) == 1:
        yield Thought(habits.gentle(view, chance), False)
    elif level == "eager":
        yield Thought(habits.eager(view, chance), False)
    elif level == "casual":
        yield Thought(habits.casual(view, moves), False)
    else:
        yield from _search(view, level, chance)


def _search(view: View, level: str, chance: Chance) -> Iterator[Thought]:
    position, options = distinct_options(view)
    instinct, needs = habits.casual(view, list(options)), needs_of(view)
    moves = {options[instinct]: instinct}
    for move, play in options.items():
        moves.setdefault(play, move)
    if len(moves) == 1 or options[instinct][2] >= needs[view.rules.side_of(view.seat)]:
        yield Thought(instinct, False)
        return
    if level != "steady" and is_certain(view):
        yield Thought(instinct, True)
        work = Ending(view, position, needs).best(list(moves))
        try:
            while True:
                next(work)
                yield Thought(instinct, True)
        except StopIteration as done:
            if done.value:
                yield Thought(moves[done.value], True)
                return
    goal = match_goal(view) if level == "master" else Margin(view)
    search = Search(view, position, list(moves), METHODS[level], goal)
    for _ in search.run(chance):
        yield Thought(moves[search.best], False)
    yield Thought(moves[search.best], False)


def best_among(view: View, moves: Sequence[Move]) -> Move:
    """Casual's choice among some of the legal moves."""
    return habits.casual(view, moves)
