"""What a round is worth under a tally of rounds: 1, and more for its last tile or after a tie."""

from typing import Literal

from .bonuses import BonusName

Finishes = Literal["plain", "both-ends", "graded"]
Ties = Literal["double", "multiply", "ignore"]

# What each kind of last tile adds to the round's 1.
FINISHES: dict[Finishes, dict[BonusName, int]] = {
    "plain": {},
    "both-ends": {"dekabes": 1},
    "graded": {"carroca": 1, "la-e-lo": 2, "cruzada": 3},
}


def worth_after_ties(rule: Ties, finish: int, ties: int) -> int:
    """A round that is worth `finish` on its own, after so many tied rounds in a row.

    >>> [worth_after_ties(rule, 3, 2) for rule in ("double", "multiply", "ignore")]
    [3, 9, 3]
    """
    if rule == "multiply":
        return finish * (ties + 1)
    return max(finish, 2) if ties and rule == "double" else finish
