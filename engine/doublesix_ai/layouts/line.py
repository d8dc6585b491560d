"""The AI in a line game."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from doublesix.moves import Move
from doublesix.phrases import Phrase
from doublesix.view import View

from ..chance import Chance
from ..inference.beliefs import Note, notes
from ..levels import Thought, decide, habits
from .strategy import Strategy


class LineStrategy(Strategy):
    graded = True
    has_odds = True
    nearest: ClassVar[Mapping[str, str]] = {}

    def think(self, view: View, level: str, chance: Chance) -> Iterator[Thought]:
        return decide(view, level, chance)

    def casual(self, view: View, moves: Sequence[Move]) -> Move:
        return habits.casual(view, moves)

    def explain(self, view: View, move: Move) -> Phrase:
        from ..coach.reasons import explain  # not at start-up: most visits ask for no reason

        return explain(view, move)

    def notes(self, view: View) -> tuple[tuple[Note, ...], ...]:
        return notes(view)
