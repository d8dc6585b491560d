"""Lock or not? Asked only where the analysis puts one of the two ahead beyond doubt."""

from doublesix import Move, View
from doublesix_ai.coach.evaluation import Candidate
from doublesix_ai.coach.locks import lock_verdict, locking_moves, pips_after
from doublesix_ai.inference.beliefs import notes

from ..messages.drills import Choice, Question
from ..notation import parts_of
from .asking import Asking, Found, Search

# By level, the least and the most by which the two sides' expected counts differ, as a share.
_APART = ((0.3, 1), (0.15, 1), (0, 1), (0, 0.4), (0, 0.25))


def lock(asking: Asking) -> Search:
    least, most = _APART[asking.level - 1]
    for place, position in enumerate(asking.positions):
        assert position.turn is not None
        view = position.view(position.turn)  # locks are rare, so any seat's will do
        plays = locking_moves(view)
        if not plays or not least <= _apart(view, plays[0]) <= most:
            continue
        verdict = yield from lock_verdict(view)
        # Locking is the better move more often than not, so half of those are left out.
        if (
            verdict
            and verdict.locking.lock
            and not (verdict.should_lock and asking.chance.below(2))
        ):
            question: Question = {
                "form": "lock",
                "answers": [1, 0],
                "right": int(verdict.should_lock),
                "marked": [],
                "locking": _choice(verdict.locking),
                "other": _choice(verdict.other),
                "won": verdict.locking.lock.won,
                "lacks": [
                    [suit for note in about if not note.except_drawn for suit in note.numbers]
                    for about in notes(view)
                ],
            }
            return Found(question, place, place, view.seat)
    return None


def _apart(view: View, play: Move) -> float:
    counts = [0.0] * view.rules.sides
    for seat, pips in enumerate(pips_after(view, play)):
        counts[view.rules.side_of(seat)] += pips
    own = counts.pop(view.rules.side_of(view.seat))
    return abs(own - min(counts)) / max(own, min(counts), 1)


def _choice(candidate: Candidate) -> Choice:
    return {"move": parts_of(candidate.move), "value": candidate.value}
