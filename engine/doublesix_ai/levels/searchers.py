"""How the three searching levels decide in a line game."""

from collections.abc import Iterator

from doublesix.view import View

from ..chance import Chance
from ..kernel.endings import Ending, is_certain
from ..kernel.position import covers
from ..lanes.policy import in_lanes
from . import habits
from .general import search_by_engine
from .goals import goal_of, needs_of
from .lane_search import search_in_lanes
from .methods import Method, Thought
from .search import Search, distinct_options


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
    if method.lanes and in_lanes(view.rules):
        for move in search_in_lanes(view, list(moves.values()), method, goal, chance):
            yield Thought(move, False)
        return
    trial = Search(view, position, list(moves), method, goal)
    for _ in trial.run(chance):
        yield Thought(moves[trial.best], False)
    yield Thought(moves[trial.conventional()], False)
