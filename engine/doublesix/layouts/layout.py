"""What a round asks of any layout."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple, Protocol, Self

from ..moves import Move
from ..phrases import Phrase
from ..rules import Rules
from ..tiles import Tile

Hand = tuple[Tile, ...]


class End(NamedTuple):
    arm: str
    number: int
    halves: int  # how often the number counts: 2 on a crosswise double, 0 on a bare spinner arm


class Layout(Hashable, Protocol):
    """Immutable, and known to every seat."""

    @classmethod
    def bare(cls, rules: Rules, number: int) -> Self:
        """The table before the first move of this round."""

    @staticmethod
    def arms(rules: Rules) -> Sequence[str]:
        """The places that a play may name."""

    @staticmethod
    def examples(rules: Rules) -> Sequence[str]:
        """Plays in notation, for somebody who has mistyped one."""

    @property
    def length(self) -> int:
        """How many tiles have been played."""

    @property
    def ends(self) -> tuple[End, ...]: ...

    @property
    def awaits_lead(self) -> bool: ...

    @property
    def points(self) -> int:
        """What the ends score for the play that left them so."""

    def moves(self, seat: int, hand: Hand, boneyard: int) -> tuple[Move, ...]:
        """The legal moves of the seat to move."""

    def after(self, seat: int, move: Move, hand: Hand) -> tuple[Self, int]:
        """The layout after a legal move that leaves this hand, and the seat then to move."""

    def lacking(self, seat: int, move: Move, goes_on: bool) -> set[int]:
        """The numbers that a seat shows it does not hold, by a move and by whether it goes on."""

    def ends_round(self, hands: Sequence[Hand], boneyard: int) -> bool: ...

    def refusal(self, seat: int, move: Move, hand: Hand, boneyard: int) -> Phrase:
        """Why a draw, a pass or the play of a tile in hand is illegal."""

    def fits_nowhere(self, seat: int, tile: Tile) -> Phrase | None:
        """Why a tile has no place at all, or None if it has one."""
