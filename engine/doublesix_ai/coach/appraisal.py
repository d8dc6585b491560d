"""Weighs one choice, as this round's margin from now on, in the table's own points.

The best move is the hint's, found from the seat's view alone and as if the match had just begun.
"""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from doublesix.moves import Move
from doublesix.view import View

from ..chance import Chance
from ..kernel.endings import Ending, is_certain
from ..lanes.policy import in_lanes
from ..levels import METHODS, Thought, habits
from ..levels.goals import Margin, MatchOdds, goal_of
from ..levels.methods import Method
from ..levels.search import distinct_moves, distinct_options
from ..levels.searchers import search
from . import HINT_SEED
from .lane_pricing import LanePricing
from .net_pricing import NetPricing
from .pricing import Price, Pricing
from .sequels import Sequel

_CHOOSING = METHODS["master"]
_PRICING = Method(deals=400, work=50_000, reading=15_000, lanes=12_288, turns=60)

# Why a hint may not be the best move: it plays for the match, it searches for longer, or the
# move played has turned out to be as good.
Aside = Literal["match", "deeper", "close"]


class Appraisal(NamedTuple):
    chosen: Move
    prices: dict[Move, Price]  # of every legal move
    expected: float  # after the chosen move
    exact: bool
    sequels: tuple[Sequence[Sequel], Sequence[Sequel]] = ((), ())  # the chosen and the played
    aside: Aside | None = None


def appraise(view: View, played: Move, seed: int = HINT_SEED) -> Generator[None, None, Appraisal]:
    rules, alike = view.rules, distinct_moves(view)
    moves = list(dict.fromkeys(alike.values()))
    if margins := (yield from solved_margins(view, moves)):
        return _exact(view, {move: margins[same] for move, same in alike.items()})
    choosing, method = _CHOOSING, _PRICING
    aside: Aside | None = None
    if rules.drawing.by_choice:  # there are three times the choices to grade
        choosing, method, aside = _share(choosing, 30), _share(method, 75), "deeper"
    level = view
    if not rules.tallying.exact:  # there the score changes what a play is worth
        level = replace(view, scores=tuple(min(score, rules.entry) for score in view.scores))
        choosing = choosing._replace(for_match=False)
        aside = "match" if _for_match(view) else aside
    chosen = yield from _last(search(level, choosing, Chance.at(view, seed)))
    best, made = alike[chosen], alike[played]
    pricing = pricing_for(view, moves, Chance.at(view, seed + 1))
    if best != made:
        pricing.sequels = {best: [], made: []}
    yield from pricing.run(method, list(pricing.sequels))
    prices = {}
    for move, same in alike.items():
        loss, error = pricing.price(same, best)
        wins = rules.tallying.exact and habits.wins_match(view, move)  # which no margin is worth
        prices[move] = Price(0) if wins else Price(max(loss, 0), error)
    sequels = pricing.sequels.get(best, ()), pricing.sequels.get(made, ())
    return Appraisal(chosen, prices, pricing.value(best)[0], False, sequels, aside)


def pricing_for(view: View, moves: Sequence[Move], chance: Chance) -> Pricing:
    return (LanePricing if in_lanes(view.rules) else NetPricing)(view, moves, chance)


def hinting(view: View) -> Generator[None, None, Move]:
    """The hint: Master's move, with the seed that a review uses."""
    return _last(search(view, _CHOOSING, Chance.at(view, HINT_SEED)))


def _last(thoughts: Iterator[Thought]) -> Generator[None, None, Move]:
    for thought in thoughts:
        move = thought.move
        yield
    return move


def _share(method: Method, percent: int) -> Method:
    work, reading = method.work * percent // 100, method.reading * percent // 100
    return method._replace(work=work, reading=reading)


def _for_match(view: View) -> bool:
    return isinstance(goal_of(view, for_match=True), MatchOdds)


def solved_margins(view: View, moves: Sequence[Move]) -> Generator[None, None, dict[Move, int]]:
    """Each move's, if this is a certain ending that can be solved."""
    position, options = distinct_options(view)
    if not is_certain(view, position) or not options:
        return {}
    ending, margins, guess = Ending(view, position, Margin(view).needs), {}, 0
    for move in moves:
        margin = yield from ending.margin((options[move],), guess)
        if margin is None:
            return {}
        margins[move] = guess = margin
    return margins


def _exact(view: View, margins: dict[Move, int]) -> Appraisal:
    most, instinct = max(margins.values()), habits.casual(view, view.legal_moves())
    prices = {move: Price(most - margin) for move, margin in margins.items()}
    chosen = next(move for move in (instinct, *margins) if not prices[move].loss)  # as Master does
    aside: Aside | None = "match" if view.rules.counting.scores and _for_match(view) else None
    return Appraisal(chosen, prices, most, True, aside=aside)
