"""What a seat can expect of the rest of a round, from its view alone."""

from collections.abc import Generator

from doublesix.view import View

from ..chance import Chance
from ..inference.guesses import SLICE, guess_worlds, work_to_deal
from ..kernel.endings import Ending, is_certain
from ..kernel.ends import TILE
from ..kernel.playouts import HABITS, play_out
from ..kernel.position import retrace
from ..lanes.comparison import Comparison
from ..lanes.policy import in_lanes
from ..levels.goals import Margin
from ..levels.methods import Method
from ..masks import tile_of
from ..net.scoring import net_for

_GLANCING = Method(deals=200, work=16_000, reading=8_000, lanes=2_048)


def outlook(view: View, draws: bool = False, effort: int = 1) -> Generator[None, None, float]:
    """What the seat can expect, whoever is to move; with `draws`, if the next move is a draw."""
    *_, (position, _) = retrace(view)
    goal, policy, chance = Margin(view), net_for(view.rules) or HABITS, Chance.at(view, draws)
    lead_is_forced = view.forced_lead and not view.history
    if is_certain(view, position) and not lead_is_forced:
        margin = yield from Ending(view, position, goal.needs).outcome()
        if margin is not None:
            return margin
    if in_lanes(view.rules):
        comparison = Comparison(view, goal, chance)
        yield from comparison.batch([None], effort * _GLANCING.lanes)
        return comparison.worth(None).mean / goal.point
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
