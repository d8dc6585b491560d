"""What the AI does in any layout. A layout overrides the methods that it can do better."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from doublesix.moves import Move
from doublesix.phrases import Phrase
from doublesix.tiles import Tile
from doublesix.view import View

from .. import english
from ..chance import Chance
from ..inference.beliefs import Note
from ..inference.voids import Voids
from ..levels import METHODS, Thought
from ..levels.general import heaviest, search_by_engine
from ..levels.goals import Margin


class Strategy:
    graded: ClassVar[bool] = False
    has_odds: ClassVar[bool] = False
    # The levels that cannot be told apart here, each with the one that plays in its place.
    nearest: ClassVar[Mapping[str, str]] = {"steady": "casual", "sharp": "master"}

    def think(self, view: View, level: str, chance: Chance) -> Iterator[Thought]:
        moves = view.legal_moves()
        if len(moves) == 1:
            yield Thought(moves[0], False)
        elif level == "master":
            yield from (Thought(move, False) for move in self.master(view, chance))
        elif level == "casual":
            yield Thought(self.casual(view, moves), False)
        else:
            plays = chance.shuffled([move for move in moves if move.kind == "play"])
            yield Thought(heaviest(view.rules, plays) if level == "eager" else plays[0], False)

    def casual(self, view: View, moves: Sequence[Move]) -> Move:
        """The best of these moves by rules of thumb."""
        return heaviest(view.rules, moves)

    def master(self, view: View, chance: Chance) -> Iterator[Move]:
        """The best move so far, after each slice of work."""
        instinct = self.casual(view, view.legal_moves())
        return search_by_engine(view, instinct, METHODS["master"], Margin(view), chance)

    def explain(self, view: View, move: Move) -> Phrase:
        """One true thing about a legal move."""
        if move.kind != "play":
            return english.MUST_DRAW()
        return english.SHEDS_AND_LEAVES(count=move.tile.pips, numbers=[move.outer])

    def notes(self, view: View) -> tuple[tuple[Note, ...], ...]:
        """What each other seat has shown that it lacks, surest first."""
        voids = Voids.of(view)
        return tuple(
            tuple(Note(numbers, False, None, doubt) for numbers, doubt in voids.lacks(view, seat))
            for seat in range(view.rules.seats)
        )

    def longest_train(self, view: View) -> tuple[list[Tile], bool] | None:
        """The most tiles for the seat's own train, if it has one, and whether that is sure."""
        return None
