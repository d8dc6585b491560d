"""Grades one seat's round. The round is held here; Master is shown only the seat's views."""

from collections.abc import Generator, Iterator, Sequence
from typing import Literal, NamedTuple

from doublesix.moves import DRAW, PASS, Move
from doublesix.phrases import Phrase
from doublesix.round import Round
from doublesix.rules import Rules
from doublesix_ai.coach.appraisal import Appraisal, appraise, outlook
from doublesix_ai.coach.reasons import explain, motive
from doublesix_ai.stakes import POINT, point_worth

Verdict = Literal["best", "fine", "inaccuracy", "mistake", "blunder"]
NEGLIGIBLE, MISTAKE, BLUNDER = 0.5, 3, 8  # losses, in points of plain Block
STANDARD_ERRORS = 2  # a loss within this many may be only the sampling
HALVING_LOSS = 4  # the loss that makes a move 50% accurate
DEAL_EFFORT = 4  # the deal's luck is one number, so it gets more deals than a step of the swing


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
    scale: float = 1  # what a point of this table is worth in those of plain Block


class RoundReview(NamedTuple):
    """A margin is the side's points in the round less the mean of the other sides'."""

    round: int
    seat: int
    decisions: tuple[Decision, ...]
    swing: tuple[tuple[int, float], ...]  # moves made, and the final margin that the seat expected
    margin: (
        float  # to the nearest point or hundredth of a round; so far, if the round is unfinished
    )
    luck: float
    deal_luck: float  # what the seat could expect of its hand and the lead
    draw_luck: float  # how much better its own draws were than the average draw
    lost: float


def count_decisions(round: Round, seat: int) -> int:
    return sum(_is_choice(position, seat) for position in list(round.positions())[:-1])


def accuracy(decisions: Sequence[Decision]) -> float | None:
    """The mean of 100 * 2 ** (-loss / 4). It rounds to 100 only if the loss rounds to nothing."""
    if not decisions:
        return None
    losses = [decision.loss * decision.scale for decision in decisions]
    mean = _tidy(sum(100 * 2 ** (-loss / HALVING_LOSS) for loss in losses) / len(losses))
    lost = max(sum(losses), sum(each.loss for each in decisions))
    return min(mean, 99.0) if round(lost, 1) else mean


def grade_round(round: Round, seat: int, names: Sequence[str]) -> Iterator[Decision | None]:
    """The decisions alone, as `review_round` gives them."""
    for made, position in enumerate(list(round.positions())[:-1]):
        if _is_choice(position, seat):
            yield (yield from _decision(round, position, made, names))


def review_round(
    round: Round, seat: int, names: Sequence[str]
) -> Iterator[Decision | RoundReview | None]:
    """Each decision as it is graded, then the whole review. Yields None between slices."""
    decisions = []
    for part in grade_round(round, seat, names):
        if part:
            decisions.append(part)
        yield part

    positions, moves = list(round.positions()), [step.move for step in round.history]
    drawing = [step.seat == seat and step.move == DRAW for step in round.history]
    graded = {decision.move - 1: decision.expected for decision in decisions}
    swing: list[float] = []
    deal_luck = draw_luck = 0.0
    for made, position in enumerate(positions):
        # Luck is a change in the plain outlook. A grade's figure is the best of several noisy
        # ones, which would tilt it. Along a run of draws the steps between cancel out.
        drew, draws = made > 0 and drawing[made - 1], drawing[made : made + 1] == [True]
        so_far = _margin(position, seat)
        if position.turn is None:
            expected = so_far
        elif made > 1 and moves[made - 1] == PASS and round.history[made - 1].seat == seat:
            expected = swing[-1]  # its own pass tells a seat nothing
        elif made in graded and made and not drew:
            expected = graded[made]
        else:
            effort = 1 if made else DEAL_EFFORT
            expected = so_far + (yield from outlook(position.view(seat), effort=effort))
        if not made:
            deal_luck = expected
        if drew:
            draw_luck += expected
        if draws and made in graded:  # drawing was a choice, and only its result is luck
            draw_luck -= so_far + (yield from outlook(position.view(seat), draws=True))
        elif draws:
            draw_luck -= expected
        swing.append(graded.get(made, expected))

    margin = _nearest(_margin(round, seat), round.rules)
    if round.turn is None:
        swing[-1] = margin
    deal_luck, draw_luck = _tidy(deal_luck), _tidy(draw_luck)
    yield RoundReview(
        round=round.number,
        seat=seat,
        decisions=tuple(decisions),
        swing=tuple(enumerate(map(_tidy, swing))),
        margin=margin,
        luck=_tidy(deal_luck + draw_luck),
        deal_luck=deal_luck,
        draw_luck=draw_luck,
        lost=_tidy(sum(decision.loss for decision in decisions)),
    )


def motive_for(round: Round, move: int, level: str) -> Phrase:
    """Why the level that made move number `move`, from 1, made it. That shows what it held."""
    seat, made, _ = round.history[move - 1]
    return motive(list(round.positions())[move - 1].view(seat), made, level)


def _is_choice(position: Round, seat: int) -> bool:
    return position.turn == seat and len(position.legal_moves()) > 1


def _decision(
    played: Round, position: Round, made: int, names: Sequence[str]
) -> Generator[None, None, Decision]:
    seat, move, _ = played.history[made]
    view = position.view(seat)
    appraisal = yield from appraise(view, move)
    phrase = explain(view, appraisal.best, instead_of=move)
    scale = point_worth(view.rules) / POINT
    return Decision(
        round=played.number,
        move=made + 1,
        seat=seat,
        played=move,
        best=appraisal.best,
        loss=_tidy(appraisal.loss),
        verdict="best" if appraisal.best == move else verdict_on(appraisal, scale),
        reason=phrase.english(names),
        expected=_tidy(_margin(position, seat) + appraisal.expected),
        exact=appraisal.exact,
        phrase=phrase,
        scale=scale,
    )


def verdict_on(appraisal: Appraisal, scale: float = 1) -> Verdict:
    """For a move that is not the best."""
    loss = appraisal.loss * scale
    if loss < max(NEGLIGIBLE, STANDARD_ERRORS * appraisal.error * scale):
        return "fine"
    return "inaccuracy" if loss < MISTAKE else "mistake" if loss < BLUNDER else "blunder"


def _margin(position: Round, seat: int) -> float:
    points = list(position.gains)
    own = points.pop(position.rules.side_of(seat))
    return own - sum(points) / len(points)


def _nearest(margin: float, rules: Rules) -> float:
    return _tidy(margin) if rules.tallying.of_rounds else round(margin)


def _tidy(number: float) -> float:
    return round(number, 2) + 0.0  # never -0.0
