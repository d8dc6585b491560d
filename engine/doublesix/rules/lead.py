"""Who opens a round, and with what."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ..tiles import Tile

Lead = Literal["highest", "rotating", "highest-then-rotating", "winner", "winning-side"]


class Leading(NamedTuple):
    opens_highest: bool  # round one opens with the highest tile dealt
    then: Literal["highest", "rotating", "winner"]
    may_pass: bool = False  # a leader who is not forced may leave the lead to its partner

    def is_forced(self, number: int, has_heir: bool = False) -> bool:
        """Whether a round must open with the highest tile dealt.

        `has_heir` says that the round before left a winner, with no tie and no reset.
        """
        if number == 1:
            return self.opens_highest
        return self.then == "highest" or (self.then == "winner" and not has_heir)


LEADS: dict[Lead, Leading] = {
    "highest": Leading(True, "highest"),
    "rotating": Leading(False, "rotating"),
    "highest-then-rotating": Leading(True, "rotating"),
    "winner": Leading(True, "winner"),
    "winning-side": Leading(True, "winner", may_pass=True),
}


def highest(tiles: Iterable[Tile]) -> Tile:
    return max(tiles, key=lambda tile: tile.lead_rank)
