"""How the three searching levels decide in a line game."""

from collections.abc import Iterator
from typing import NamedTuple

from doublesix.moves import Move
from doublesix.view import View

from ..chance import Chance
from ..kernel.endings import Ending, is_certain
from ..kernel.position import covers
from . import habits
from .general import search_by_engine
from .goals import goal_of, needs_of
from .search import Method, Search, distinct_options

METHODS = {
    "steady": Method(deals=64, work=200_000),
    "sharp": Method(deals=400, work=160_000, solving=1_000, drops=True, solves_endings=True),
    "master": Method(
        deals=600,
        work=160_000,
        solving=400,
        reading=50_000,
        drops=True,
        solves_endings=True,
        for_match=True,
    ),
}


class Thought(NamedTuple):
    move: Move  # the best so far
    certain: bool  # a certain ending is being worked out, and is worth the wait


def search(view: View, method: Method, chance: Chance) -> Iterator[Thought]:
    instinct, goal = habits.casual(view, view.legal_moves()), goal_of(view, method.for_match)
    if not covers(view.rules):
        for move in search_by_engine(view, instinct, method, goal, chance):
            yield Thought(move, False)
        return
    position, options = distinct_options(view)
    moves = {options[instinct]: instinct}
    for move, play in options.items():
        moves.setdefault(play, move)
    if len(moves) == 1 or habits.wins_match(view, instinct):
        yield Thought(instinct, False)
        return
    if method.solves_endings and is_certain(view, position):
        yield Thought(instinct, True)
        work = Ending(view, position, needs_of(view)).best(list(moves))
        try:
            while True:
                next(work)
                yield Thought(instinct, True)
        except StopIteration as done:
            if done.value:
                yield Thought(moves[done.value], True)
                return
    trial = Search(view, position, list(moves), method, goal)
    for _ in trial.run(chance):
        yield Thought(moves[trial.best], False)
    yield Thought(moves[trial.conventional()], False)
