"""Master's estimates for a review, as this round's margin from now on, in the table's own points.

They come from the seat's view alone, and heed the match score no more than `Margin` does.
"""

from collections.abc import Generator
from typing import NamedTuple

from doublesix.moves import Move
from doublesix.view import View

from ..chance import Chance
from ..inference.guesses import SLICE, guess_worlds, work_to_deal
from ..kernel.endings import Ending, is_certain
from ..kernel.ends import TILE
from ..kernel.playouts import HABITS, play_out
from ..kernel.position import retrace
from ..levels.goals import Margin
from ..levels.habits import wins_match
from ..levels.search import Method, Search, distinct_options
from ..masks import tile_of
from ..net.scoring import net_for

_GRADING = Method(deals=500, work=130_000, solving=400, reading=40_000, drops=True)
_GLANCING = Method(deals=200, work=16_000, reading=8_000)


class Appraisal(NamedTuple):
    best: Move
    loss: float  # of the move played, against the best
    error: float  # the loss's standard error
    expected: float  # under the best move
    exact: bool


def appraise(view: View, played: Move) -> Generator[None, None, Appraisal]:
    """Weighs the move played against the others. It is the best if none is better."""
    position, options = distinct_options(view)
    moves = {options[played]: played}
    for move, play in options.items():
        moves.setdefault(play, move)
    goal = Margin(view)
    if is_certain(view, position):
        ending = Ending(view, position, goal.needs)
        best = yield from ending.best(list(moves))
        if best:
            most = yield from ending.margin((best,))
            made = yield from ending.margin((options[played],))
            if most is not None and made is not None:
                return Appraisal(moves[best], most - made, 0, most, True)
    method = _GRADING
    if view.rules.drawing.by_choice:  # a round has twice the choices to grade
        method = method._replace(work=method.work * 3 // 5, reading=method.reading // 2)
    search = Search(view, position, list(moves), method, goal, watched=options[played])
    yield from search.run(Chance.at(view, 0))
    loss, error = search.behind(options[played])
    gaps = set(search.gaps(options[played]))
    if len(gaps) == 1:  # every deal agrees, as when going out, so the net's opinion adds nothing
        loss = max(*gaps, 0)
    if position.pay.exact and wins_match(view, played):  # no margin is worth more
        loss = 0
    better = moves[search.best] if loss else played
    return Appraisal(
        better, loss / goal.point, error / goal.point, search.expected() / goal.point, False
    )


def outlook(view: View, draws: bool = False, effort: int = 1) -> Generator[None, None, float]:
    """What the seat can expect, whoever is to move; with `draws`, if the next move is a draw."""
    *_, (position, _) = retrace(view)
    goal, policy, chance = Margin(view), net_for(view.rules) or HABITS, Chance.at(view, draws)
    lead_is_forced = view.forced_lead and not view.history
    if is_certain(view, position) and not lead_is_forced:
        margin = yield from Ending(view, position, goal.needs).outcome()
        if margin is not None:
            return margin
    first = position.no_tile() if draws else None
    worlds = yield from guess_worlds(view, chance, effort * _GLANCING.deals, _GLANCING.reading)
    worths, spent, pause = [], 0, 0
    for world in worlds:
        if lead_is_forced:
            leads = position.options(world[0][position.turn])
            first = max(leads, key=lambda play: tile_of(play[TILE]).lead_rank)
        points, work = play_out(policy, position, world, first, goal.needs)
        worths.append(goal.worth(points))
        spent += work + work_to_deal(view)
        if spent > effort * _GLANCING.work:
            break
        if spent > pause:
            pause = spent + SLICE
            yield
    return sum(worths) / len(worths) / goal.point
