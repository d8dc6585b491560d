"""Who opens a round, and with what."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ..tiles import Tile

Lead = Literal["highest", "rotating", "highest-then-rotating"]


class Leading(NamedTuple):
    opens_highest: bool  # round one opens with the highest tile dealt
    then: Literal["highest", "rotating"]

    def is_forced(self, number: int) -> bool:
        """Whether this round must open with the highest tile dealt."""
        return self.opens_highest if number == 1 else self.then == "highest"


LEADS: dict[Lead, Leading] = {
    "highest": Leading(True, "highest"),
    "rotating": Leading(False, "rotating"),
    "highest-then-rotating": Leading(True, "rotating"),
}


def highest(tiles: Iterable[Tile]) -> Tile:
    return max(tiles, key=lambda tile: tile.lead_rank)
