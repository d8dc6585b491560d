"""What the better move does that the move played does not, with the figure that shows it."""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, pvariance
from typing import Literal, NamedTuple

from doublesix.moves import Move
from doublesix.phrases import Phrase, Wording
from doublesix.view import View

from .. import english
from ..inference.conventions import shown_by
from ..levels.habits import points_for, wins_match
from ..stakes import POINT, point_worth
from .reasons import courtesy, finish_kept, must_get_in
from .sequels import Sequel

# What a reason is about. The page has a name and a lesson for each.
Idea = Literal[
    "scoring",
    "defence",
    "squeeze",
    "partner",
    "playable",
    "race",
    "block",
    "pips",
    "doubles",
    "finish",
    "matadors",
    "drawing",
    "ending",
]
STANDARD_ERRORS = 2  # a smaller difference may be only the sampling
_LEAST_CHANCE = 0.08  # enough to differ when rounded
_LEAST_POINTS = 1  # of plain Block


class Contrast(NamedTuple):
    phrase: Phrase
    idea: Idea | None = None
    weight: float = 0  # roughly how many points of plain Block it accounts for


def contrast(
    view: View, better: Move, played: Move, sequels: tuple[Sequence[Sequel], Sequence[Sequel]]
) -> Contrast | None:
    """The weightiest fact that separates them. `sequels` has each move's, on the same deals."""
    facts = [*_at_sight(view, better, played), *_Searched(view, better, played, sequels).facts()]
    return max(facts, key=lambda fact: fact.weight, default=None)


def proved(view: View, better: Move, played: Move, most: int, made: int) -> Contrast:
    """In a certain ending, where the two moves lead to the final margins `most` and `made`."""
    if points_for(view, better) - points_for(view, played) >= most - made:  # the count is all of it
        return next(_at_sight(view, better, played))
    if made > 0:
        wording = english.WINS_BY_MORE
    elif most < 0:
        wording = english.LOSES_BY_LESS
    elif most and made:
        wording = english.WINS_NOT_LOSES
    else:
        wording = english.WINS_NOT_LEVEL if most else english.LEVEL_NOT_LOSES
    return Contrast(wording(points=abs(most), other=abs(made)), "ending")


def _at_sight(view: View, better: Move, played: Move) -> Iterator[Contrast]:
    """Facts that need no search."""
    scale, joining = point_worth(view.rules) / POINT, view.rules.joining
    points, other = points_for(view, better), points_for(view, played)
    if points > other:
        wording = english.SCORES_MORE if other else english.SCORES_NOT_NOTHING
        wording = english.GETS_IN if must_get_in(view) and not other else wording
        wins = wins_match(view, better) and not wins_match(view, played)
        phrase = english.WINS_MATCH(points=points) if wins else wording(points=points, other=other)
        yield Contrast(phrase, "scoring", (points - other) * scale)
    if played.kind != "play":
        if played.kind == "draw":
            yield Contrast(english.PLAYS_NOT_DRAWS(), "drawing", 1)
        return
    if joining.is_wild(played.tile) and not (
        better.kind == "play" and joining.is_wild(better.tile)
    ):
        yield Contrast(english.SAVES_MATADOR(), "matadors", 3)
    if better.kind == "draw":
        yield Contrast(english.DRAWS_NOT_PLAYS(), "drawing", 1)
    if better.kind != "play" or joining.is_wild(better.tile):
        return
    if kept := courtesy(view, better, played):
        yield Contrast(kept, "partner", 1.2)
    if kept := finish_kept(view, better, played):
        yield Contrast(kept, "finish", 1.6)
    if better.tile.is_double and not played.tile.is_double:
        yield Contrast(english.DOUBLE_FIRST(), "doubles", 1.6)
    if view.rules.awarding.pays != "nothing" and better.tile.pips >= played.tile.pips + 3:
        phrase = english.SHEDS_MORE(count=better.tile.pips, other=played.tile.pips)
        yield Contrast(phrase, "pips", 0.2 * (better.tile.pips - played.tile.pips))


def _percent(share: float) -> int:
    """To the nearest five, but never rounded into a certainty."""
    return min(max(5 * round(20 * share), 1), 99) if 0 < share < 1 else round(100 * share)


class _Searched:
    """Facts from the deals. A cause, such as who is stuck, outweighs an effect of the same size."""

    def __init__(
        self, view: View, better: Move, played: Move, sequels: Sequence[Sequence[Sequel]]
    ) -> None:
        self._view, self._moves, self._sequels = view, (better, played), sequels
        self._scale = point_worth(view.rules) / POINT

    def facts(self) -> Iterator[Contrast]:
        view, rules = self._view, self._view.rules
        following, partner = (view.seat + 1) % rules.seats, (view.seat + 2) % rules.seats
        if passed := self._passed_on(following):
            yield from self._chance(
                "next_stuck", +12, "squeeze", english.STUCK_ON_PASSED, following, passed
            )
        else:
            yield from self._chance("next_stuck", +10, "squeeze", english.STUCK_MORE, following)
        yield from self._chance("partner_stuck", -10, "partner", english.STUCK_LESS, partner)
        yield from self._chance("stuck", -10, "playable", english.STAYS_PLAYABLE)
        yield from self._chance("out", +7, "race", english.OUT_MORE)
        yield from self._chance("others_out", -6, "race", english.OTHERS_OUT_LESS)
        yield from self._chance("block_won", +8, "block", english.WINS_BLOCK)
        yield from self._chance("block_lost", -8, "block", english.LOSES_BLOCK_LESS)
        if rules.awarding.pays != "nothing":  # it says least, so it weighs least
            yield from self._chance("won", +1, None, english.WINS_MORE)
        yield from self._mean("given", -1, "defence", english.GIVES_LESS, following)
        yield from self._mean("taken", +0.8, "scoring", english.SETS_UP)
        if rules.awarding.pays == "pips":
            better, played = (move.tile.pips if move.kind == "play" else 0 for move in self._moves)
            # The lesson of this idea is to lay the heavier tile.
            yield from self._mean(
                "paid", -0.2, "pips" if better > played else None, english.PAYS_LESS
            )

    def _passed_on(self, seat: int) -> list[int]:
        """The numbers that a seat passed on, and that only the better move leaves showing."""
        view = self._view
        if any(move.kind != "play" for move in self._moves) or view.rules.drawing.by_choice:
            return []
        better, played = ({end.number for end in view.chain.lay(m).ends} for m in self._moves)
        return sorted((better - played) & shown_by(view.rules, view.history)[seat].passed)

    def _apart(self, field: str, worth: float, least: float) -> tuple[float, float] | None:
        """Each move's mean, if they clearly differ in the direction of `worth`."""
        ours, theirs = ([float(getattr(one, field)) for one in each] for each in self._sequels)
        gaps = [one - other for one, other in zip(ours, theirs, strict=True)]
        least = max(least, STANDARD_ERRORS * sqrt(pvariance(gaps) / len(gaps)))
        if (fmean(gaps) if worth > 0 else -fmean(gaps)) < least:
            return None
        return fmean(ours), fmean(theirs)

    def _chance(
        self,
        field: str,
        worth: float,
        idea: Idea | None,
        wording: Wording,
        seat: int = 0,
        numbers: Sequence[int] = (),
    ) -> Iterator[Contrast]:
        if means := self._apart(field, worth, _LEAST_CHANCE):
            chance, other = map(_percent, means)
            phrase = wording(chance=chance, other=other, seat=seat, numbers=numbers)
            yield Contrast(phrase, idea, worth * (means[0] - means[1]))

    def _mean(
        self, field: str, worth: float, idea: Idea | None, wording: Wording, seat: int = 0
    ) -> Iterator[Contrast]:
        if means := self._apart(field, worth, _LEAST_POINTS / self._scale):
            points, other = map(round, means)
            if points != other:
                phrase = wording(points=points, other=other, seat=seat)
                yield Contrast(phrase, idea, worth * (means[0] - means[1]) * self._scale)
