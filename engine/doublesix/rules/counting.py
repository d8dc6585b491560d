"""What the open ends score in play."""

from collections.abc import Sized
from typing import Literal, NamedTuple

CountingName = Literal["nothing", "fives", "fives-and-threes"]


class Counting(NamedTuple):
    """A count that a divisor goes into scores that divisor's worth for each time that it does.

    >>> FIVES.points(15), FIVES.points(14), FIVES_AND_THREES.points(15)
    (15, 0, 8)
    """

    worths: tuple[tuple[int, int], ...] = ()  # each divisor, and its worth
    out: int = 0  # added to the score of a seat's last tile

    @property
    def scores(self) -> bool:
        return bool(self.worths)

    def points(self, count: int) -> int:
        return sum(count // by * worth for by, worth in self.worths if count % by == 0)

    def worth(self, points: int, hand: Sized) -> int:
        """What a play is worth whose count scores these points, and which leaves this hand."""
        return points if len(hand) else points + self.out


NO_COUNT = Counting()
FIVES = Counting(((5, 5),))
FIVES_AND_THREES = Counting(((5, 1), (3, 1)), out=1)
COUNTINGS: dict[CountingName, Counting] = {
    "nothing": NO_COUNT,
    "fives": FIVES,
    "fives-and-threes": FIVES_AND_THREES,
}
