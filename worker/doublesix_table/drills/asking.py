"""What each drill is given, and what it gives back."""

from collections.abc import Generator
from typing import NamedTuple

from doublesix import Tile, View
from doublesix.round import Round
from doublesix_ai.chance import Chance

from ..messages.drills import Question

SEAT = 0  # the player's, unless a drill finds its question at another
HARDEST = 5


class Asking(NamedTuple):
    positions: list[Round]  # one round, before each of its moves
    level: int
    chance: Chance

    def view(self, place: int) -> View:
        """A question is set from this alone, so its answer never rests on a hidden tile."""
        return self.positions[place].view(SEAT)


class Found(NamedTuple):
    question: Question
    place: int  # in `positions`
    watch_from: int
    seat: int = SEAT


# Yields between slices of work. Returns None if this round has no question.
Search = Generator[None, None, Found | None]


def laid(view: View) -> list[Tile]:
    return [step.move.tile for step in view.history if step.move.kind == "play"]
