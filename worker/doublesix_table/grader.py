"""The messages that carry grades: to a review, and to the rating."""

from collections.abc import Generator, Iterator, Sequence

from doublesix.round import Round
from doublesix_ai.coach.analysis import tidy
from doublesix_ai.coach.rating import rate, scale_for
from doublesix_ai.layouts import can_grade

from .luck import RoundReview, weigh_luck
from .messages.table import Ticketed
from .messages.worker import Grade, GradedMove, GradedRound, Grades, Rated
from .notation import parts_of
from .players import shown_names
from .review import (
    COSTLIEST,
    Decision,
    count_decisions,
    given_away,
    grade_round,
    showing,
    slips,
)
from .study import open_round, open_rounds
from .table import Table

REMEMBERED_ROUNDS = 64
Aided = Sequence[Sequence[int]]  # the round and move of each choice that was made with help
_Key = tuple[Round, int, tuple[str, ...]]


class Grader:
    """Remembers the latest rounds, so that their reviews and the rating share the work."""

    def __init__(self) -> None:
        self._decisions: dict[_Key, list[Decision]] = {}
        self._reviews: dict[_Key, RoundReview] = {}

    def grade(
        self, table: Table, seat: int, number: int | None, aided: Aided
    ) -> Iterator[Grades | None]:
        """One round, or with no number the whole match. Yields None between slices."""
        rounds = open_rounds(table) if number is None else [open_round(table, number)]
        keys = [(played, seat, tuple(shown_names(table.players))) for played in rounds]
        yield {"type": "grading", "total": sum(count_decisions(played, seat) for played in rounds)}
        decisions = []
        for key in keys:
            for decision in self._graded(key, aided):
                decisions += [decision] if decision else []
                yield decision and _grade(decision)
        for key in keys:
            own = [each for each in decisions if each.round == key[0].number]
            review = self._reviews.get(key) or (yield from weigh_luck(key[0], seat, own))
            if key in self._decisions:
                self._reviews[key] = review
            yield _graded_round(review._replace(lost=given_away(own)))
        shown, scale = showing(decisions), scale_for(table.match.preset, table.match.rules)
        rating = rate(shown, scale)
        yield {
            "type": "graded",
            "accuracy": shown.accuracy,
            "choices": shown.choices,
            "share": shown.share if shown.stake else 1,
            "rated": scale is not None,
            "rating": rating,
            "costliest": [_graded_move(decision) for decision in slips(decisions)[:COSTLIEST]],
        }

    def rate(self, table: Table, seat: int, aided: Aided) -> Generator[Rated | None, None, None]:
        """What a match adds to a person's rating and habits. Nothing, if a computer played on."""
        match, decisions = table.match, []
        if can_grade(match.rules) and seat in table.humans:
            for played in open_rounds(table):
                for each in self._graded((played, seat, tuple(shown_names(table.players))), aided):
                    decisions += [each] if each and each.counted else []
                    yield None
        habits: dict[str, list[float]] = {}
        for slip in slips(decisions):
            if slip.idea:
                times, cost = habits.get(slip.idea, (0, 0))
                habits[slip.idea] = [times + 1, tidy(cost + slip.loss * slip.scale)]
        choices, lost, stake = showing(decisions)
        yield {
            "type": "rated",
            "rated": scale_for(match.preset, match.rules) is not None,
            "choices": choices,
            "lost": lost,
            "stake": stake,
            "habits": habits,
            "costliest": [_graded_move(decision) for decision in slips(decisions)[:COSTLIEST]],
        }

    def _graded(self, key: _Key, aided: Aided) -> Iterator[Decision | None]:
        decisions = []
        for each in self._decisions.get(key) or grade_round(*key):
            decisions += [each] if each else []
            helped = each and [each.round, each.move] in aided
            yield each._replace(counted=False) if each and helped else each
        self._decisions.pop(key, None)
        self._decisions[key] = decisions
        if len(self._decisions) > REMEMBERED_ROUNDS:
            oldest = next(iter(self._decisions))
            del self._decisions[oldest]
            self._reviews.pop(oldest, None)


def _grade(decision: Decision) -> Grade:
    return {"type": "grade", **Ticketed(), **_graded_move(decision)}


def _graded_move(decision: Decision) -> GradedMove:
    return {
        "round": decision.round,
        "move": decision.move,
        "seat": decision.seat,
        "played": str(decision.played),
        "played_parts": parts_of(decision.played),
        "best": str(decision.best),
        "best_parts": parts_of(decision.best),
        "loss": decision.loss,
        "verdict": decision.verdict,
        "reason": decision.reason,
        "phrase": decision.phrase.sent(),
        "idea": decision.idea,
        "expected": decision.expected,
        "exact": decision.exact,
        "hint": decision.hint and str(decision.hint),
        "hint_parts": decision.hint and parts_of(decision.hint),
        "aside": decision.aside,
        "counted": decision.counted,
        "candidates": [
            {"move": str(move), "name": decision.names[move].sent(), "value": value}
            for move, value in decision.candidates.items()
        ],
    }


def _graded_round(review: RoundReview) -> GradedRound:
    return {
        "type": "graded-round",
        "round": review.round,
        "seat": review.seat,
        "decisions": [],
        "swing": list(review.swing),
        "margin": review.margin,
        "luck": review.luck,
        "deal_luck": review.deal_luck,
        "draw_luck": review.draw_luck,
        "lost": review.lost,
    }
