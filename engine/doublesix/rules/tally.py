"""How points add up to a match."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from .. import english
from ..phrases import Phrase

Scores = tuple[int, ...]  # by side
TallyName = Literal["points", "rounds", "six-love"]


@dataclass(frozen=True)
class Tally:
    """The first side to reach the target wins."""

    target: int
    entry: int = 0  # the least that a side on 0 may write down
    exact: ClassVar[bool] = False  # a score that would pass the target is not paid
    of_rounds: ClassVar[bool] = False  # a round is worth 1, and pips only settle a block
    lowest_wins: ClassVar[bool] = False

    def winner(self, scores: Scores, rounds: int = 0) -> int | None:
        """The side that has won the match, with this many rounds finished."""
        best = max(scores)
        return scores.index(best) if best >= self.target else None

    def allowed(self, score: int, points: int) -> int:
        """What a side on this score gets for a count or an award worth these points."""
        return points if score or points >= self.entry else 0

    def resets(self, scores: Scores) -> bool:
        return False

    def bad_start(self, scores: Scores, rounds: int) -> Phrase | None:
        """Why a match cannot be taken up from these scores."""
        if min(scores) < 0 or self.winner(scores) is not None:
            return english.START_SCORE(target=self.target)
        return english.START_RESETS() if self.resets(scores) else None


class Exact(Tally):
    """The target must be hit, not passed."""

    exact = True

    def allowed(self, score: int, points: int) -> int:
        return points if score + points <= self.target else 0


class Rounds(Tally):
    of_rounds = True


class SixLove(Rounds):
    """Everyone starts again as soon as every side has a score."""

    MOST = 6

    def resets(self, scores: Scores) -> bool:
        return min(scores) > 0  # on a scorepad, a penalty can leave less than 0


class Lowest(Tally):
    """`target` is a number of rounds. After them, play goes on until one total is lowest."""

    lowest_wins = True

    def winner(self, scores: Scores, rounds: int = 0) -> int | None:
        least = min(scores)
        return scores.index(least) if rounds >= self.target and scores.count(least) == 1 else None

    def bad_start(self, scores: Scores, rounds: int) -> Phrase | None:
        if min(scores) < 0:
            return english.START_NEGATIVE()
        return None if self.winner(scores, rounds) is None else english.START_ENDED()


TALLIES: dict[TallyName, type[Tally]] = {"points": Tally, "rounds": Rounds, "six-love": SixLove}


def credited(scores: Scores, side: int, points: int) -> Scores:
    return (*scores[:side], scores[side] + points, *scores[side + 1 :])
