"""How points add up to a match."""

from dataclasses import dataclass

from .. import english
from ..phrases import Phrase

Scores = tuple[int, ...]  # by side


@dataclass(frozen=True)
class Tally:
    """The first side to reach the target wins."""

    target: int

    def winner(self, scores: Scores) -> int | None:
        best = max(scores)
        return scores.index(best) if best >= self.target else None

    def bad_start(self, scores: Scores) -> Phrase | None:
        """Why a match cannot be taken up from these scores."""
        if min(scores) < 0 or self.winner(scores) is not None:
            return english.START_SCORE(target=self.target)
        return None


def credited(scores: Scores, side: int, points: int) -> Scores:
    return (*scores[:side], scores[side] + points, *scores[side + 1 :])
