"""What the open ends score in play."""

from typing import NamedTuple


class Counting(NamedTuple):
    """A count that a divisor goes into scores that divisor's worth for each time that it does.

    >>> FIVES.points(15), FIVES.points(14)
    (15, 0)
    """

    worths: tuple[tuple[int, int], ...] = ()  # each divisor, and its worth

    @property
    def scores(self) -> bool:
        return bool(self.worths)

    def points(self, count: int) -> int:
        return sum(count // by * worth for by, worth in self.worths if count % by == 0)


NO_COUNT = Counting()
FIVES = Counting(((5, 5),))
