"""Grades one seat's choices. The round is held here; Master is shown only the seat's views."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from doublesix.moves import Move
from doublesix.phrases import Phrase
from doublesix.round import Round
from doublesix.view import View
from doublesix_ai import english
from doublesix_ai.coach.analysis import margin, tidy
from doublesix_ai.coach.appraisal import Appraisal, Aside, appraise, hinting
from doublesix_ai.coach.contrasts import STANDARD_ERRORS, Contrast, Idea, contrast, proved
from doublesix_ai.coach.naming import name_among
from doublesix_ai.coach.pricing import SURE
from doublesix_ai.coach.rating import Showing
from doublesix_ai.coach.reasons import explain, motive
from doublesix_ai.levels.search import distinct_options
from doublesix_ai.stakes import POINT, point_worth

Verdict = Literal["best", "fine", "inaccuracy", "mistake", "blunder"]
NEGLIGIBLE, MISTAKE, BLUNDER = 0.5, 3, 8  # losses, in points of plain Block
COSTLIEST = 3  # the slips that a summary lists


class Decision(NamedTuple):
    """A turn with two or more legal moves. Points are of margin in this round."""

    round: int
    move: int  # from 1, draws and passes included
    seat: int
    played: Move
    best: Move
    loss: float
    verdict: Verdict
    reason: str  # the phrase in English
    expected: float  # the final margin under the best move
    exact: bool
    phrase: Phrase  # what the best move does, and the move played does not
    scale: float  # what a point of this table is worth in those of plain Block
    idea: Idea | None  # what the phrase is about
    candidates: dict[Move, float]  # the final margin under each legal move, the best first
    names: dict[Move, Phrase]
    stake: float  # a guesser's loss
    hint: Move | None  # if it is known not to be the best move
    aside: Aside | None  # why it is not, or may not be
    counted: bool = True  # towards accuracy, what was given away, and the rating

    @property
    def is_slip(self) -> bool:
        return self.verdict not in ("best", "fine")


def count_decisions(round: Round, seat: int) -> int:
    return sum(_is_choice(position, seat) for position in list(round.positions())[:-1])


def showing(decisions: Iterable[Decision]) -> Showing:
    return Showing.of((each.loss, each.stake) for each in decisions if each.counted)


def given_away(decisions: Iterable[Decision]) -> float:
    return tidy(sum(each.loss for each in decisions if each.counted))


def slips(decisions: Iterable[Decision]) -> list[Decision]:
    """The costliest first."""
    return sorted((each for each in decisions if each.is_slip), key=lambda each: -each.loss)


def grade_round(round: Round, seat: int, names: Sequence[str]) -> Iterator[Decision | None]:
    """Each decision as it is graded, and None between slices."""
    for position, step in zip(round.positions(), round.history, strict=False):
        if _is_choice(position, seat):
            yield (yield from decision_on(position, seat, step.move, names))


def motive_for(round: Round, move: int, level: str) -> Phrase:
    """Why the level that made move number `move`, from 1, made it. That shows what it held."""
    seat, made, _ = round.history[move - 1]
    return motive(list(round.positions())[move - 1].view(seat), made, level)


def _is_choice(position: Round, seat: int) -> bool:
    return position.turn == seat and len(position.legal_moves()) > 1


def decision_on(
    position: Round, seat: int, played: Move, names: Sequence[str]
) -> Generator[None, None, Decision]:
    view, scale = position.view(seat), point_worth(position.rules) / POINT
    appraisal = yield from appraise(view, played)
    losses = {move: tidy(price.loss) for move, price in appraisal.prices.items()}
    loss, price, aside = losses[played], appraisal.prices[played], appraisal.aside
    best = appraisal.chosen if loss else played
    verdict = verdict_on(loss * scale, price.error * scale) if loss else "best"
    hint = None
    if aside == "match" and verdict not in ("best", "fine"):
        hint = yield from hinting(view)
        hint, aside = (None, None) if hint == best else (hint, aside)
    elif not aside and not _alike(view, best, appraisal.chosen):
        hint, aside = appraisal.chosen, "close"
    for_match = hint is not None and aside == "match" and _alike(view, hint, played)
    verdict = "fine" if for_match else verdict
    expected = tidy(margin_so_far(position, seat) + appraisal.expected)
    phrase, idea, _ = _reason(view, appraisal, played, loss, expected, verdict)
    ranked = sorted(losses, key=lambda move: (losses[move], move != best))
    return Decision(
        round=position.number,
        move=len(position.history) + 1,
        seat=seat,
        played=played,
        best=best,
        loss=loss,
        verdict=verdict,
        reason=phrase.english(names),
        expected=expected,
        exact=appraisal.exact,
        phrase=phrase,
        scale=scale,
        idea=idea,
        candidates={move: tidy(expected - losses[move]) for move in ranked},
        names={move: name_among(view.chain, move, ranked) for move in ranked},
        stake=fmean(losses.values()),
        hint=hint,
        aside=aside,
        counted=not for_match,
    )


def _alike(view: View, one: Move, other: Move) -> bool:
    """The same tile on either of two ends that show the same number, for instance."""
    _, options = distinct_options(view)
    return options[one] == options[other]


def _reason(
    view: View, appraisal: Appraisal, played: Move, loss: float, expected: float, verdict: Verdict
) -> Contrast:
    if not loss:
        return Contrast(explain(view, played))
    if appraisal.exact:
        return proved(view, appraisal.chosen, played, round(expected), round(expected - loss))
    unexplained = Contrast(english.CLOSE() if verdict == "fine" else english.SEARCH_FINDS())
    return contrast(view, appraisal.chosen, played, appraisal.sequels) or unexplained


def verdict_on(loss: float, error: float) -> Verdict:
    """For a move that is not the best, in points of plain Block."""
    if loss < max(NEGLIGIBLE, STANDARD_ERRORS * error):
        return "fine"
    if loss < max(MISTAKE, SURE * error):
        return "inaccuracy"
    return "mistake" if loss < BLUNDER else "blunder"


def margin_so_far(position: Round, seat: int) -> float:
    return margin(position.gains, position.rules.side_of(seat))
