"""The messages that carry a review's grades."""

from collections.abc import Iterable, Iterator

from doublesix.round import Round

from .messages.table import Ticketed
from .messages.worker import Grade, GradedMove, GradedRound, Grades
from .notation import parts_of
from .players import shown_names
from .review import Decision, RoundReview, accuracy, count_decisions, review_round
from .study import open_round, open_rounds
from .table import Table

COSTLIEST = 3
REMEMBERED_ROUNDS = 64


class Grader:
    """Grades rounds, and remembers the latest so that a match's review reuses its rounds'."""

    def __init__(self) -> None:
        self._done: dict[tuple[Round, int, tuple[str, ...]], RoundReview] = {}

    def grade(self, table: Table, seat: int, number: int | None) -> Iterator[Grades | None]:
        """One round, or with no number the whole match. Yields None between slices."""
        rounds = open_rounds(table) if number is None else [open_round(table, number)]
        names = tuple(shown_names(table.players))
        yield {"type": "grading", "total": sum(count_decisions(played, seat) for played in rounds)}
        reviews = []
        for played in rounds:
            key = (played, seat, names)
            known = self._done.pop(key, None)
            parts: Iterable[Decision | RoundReview | None] = (
                [*known.decisions, known] if known else review_round(played, seat, names)
            )
            for part in parts:
                if isinstance(part, RoundReview):
                    reviews.append(part)
                    self._done[key] = part
                    yield _graded_round(part)
                else:
                    yield None if part is None else _grade(part)
            if len(self._done) > REMEMBERED_ROUNDS:
                del self._done[next(iter(self._done))]
        decisions = [decision for review in reviews for decision in review.decisions]
        yield {
            "type": "graded",
            "accuracy": accuracy(decisions),
            "costliest": [_graded_move(decision) for decision in _costliest(decisions)],
        }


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
        "expected": decision.expected,
        "exact": decision.exact,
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


def _costliest(decisions: list[Decision]) -> list[Decision]:
    slips = [decision for decision in decisions if decision.verdict not in ("best", "fine")]
    return sorted(slips, key=lambda decision: -decision.loss)[:COSTLIEST]
