"""Weighs one choice, as this round's margin from now on, in the table's own points.

The best move is the hint's, found from the seat's view alone and as if the match had just begun.
"""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from doublesix.moves import Move
from doublesix.rules.tally import Exact
from doublesix.view import View

from ..chance import Chance
from ..kernel.endings import Ending, is_certain
from ..kernel.ends import Play
from ..kernel.position import Position
from ..levels import METHODS, Thought, habits
from ..levels.goals import Margin, MatchOdds, goal_of
from ..levels.search import Method, distinct_options
from ..levels.searchers import search
from . import HINT_SEED
from .pricing import Price, Pricing
from .sequels import Sequel

_CHOOSING = METHODS["master"]
_PRICING = Method(deals=400, work=50_000, reading=15_000)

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


def appraise(view: View, played: Move) -> Generator[None, None, Appraisal]:
    position, options = distinct_options(view)
    if is_certain(view, position):
        solved = yield from _solved(view, position, options)
        if solved:
            return solved
    choosing, pricing = _CHOOSING, _PRICING
    aside: Aside | None = None
    # These have three times the choices to grade, or playouts that are twice as long.
    if view.rules.drawing.by_choice or view.rules.top > 6:
        choosing, pricing, aside = _share(choosing, 30), _share(pricing, 75), "deeper"
    level = view
    if not isinstance(view.rules.tallying, Exact):  # there the score changes what a play is worth
        level = replace(view, scores=(0,) * len(view.scores))
        choosing = choosing._replace(for_match=False)
        aside = "match" if _for_match(view) else aside
    chosen = yield from _last(search(level, choosing, Chance.at(view, HINT_SEED)))
    plays = list(dict.fromkeys(options.values()))
    trial = Pricing(view, position, plays, options[chosen], options[played])
    yield from trial.run(pricing)
    by_play = trial.prices()
    prices = {move: by_play[play] for move, play in options.items()}
    if position.pay.exact:  # no margin is worth more than the match
        prices |= {move: Price(0) for move in options if habits.wins_match(view, move)}
    sequels = trial.sequels[options[chosen]], trial.sequels[options[played]]
    return Appraisal(chosen, prices, trial.expected(), False, sequels, aside)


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


def _solved(
    view: View, position: Position, options: dict[Move, Play]
) -> Generator[None, None, Appraisal | None]:
    ending, margins, guess = Ending(view, position, Margin(view).needs), {}, 0
    for play in dict.fromkeys(options.values()):
        margin = yield from ending.margin((play,), guess)
        if margin is None:
            return None
        margins[play] = guess = margin
    most, instinct = max(margins.values()), habits.casual(view, view.legal_moves())
    prices = {move: Price(most - margins[play]) for move, play in options.items()}
    chosen = next(move for move in (instinct, *options) if not prices[move].loss)  # as Master does
    aside: Aside | None = "match" if view.rules.counting.scores and _for_match(view) else None
    return Appraisal(chosen, prices, most, True, aside=aside)
