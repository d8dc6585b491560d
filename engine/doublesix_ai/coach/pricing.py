"""Values moves on deals that had no part in choosing one, in the table's own points.

A move picked as the best of a sample is flattered by that sample, and so every loss would be.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from doublesix.moves import Move

from ..levels.methods import Method
from .sequels import Sequel

SURE = 4  # standard errors, by which a loss is settled and can be called a mistake


class Price(NamedTuple):
    """How far a move is behind another."""

    loss: float
    error: float = 0  # the standard error


class Pricing(Protocol):
    """Some distinct moves of one position, played out on the same deals."""

    deals: int
    sequels: dict[Move, list[Sequel]]  # deal by deal, for the moves that were put here

    def run(self, method: Method, closely: Sequence[Move]) -> Iterator[None]:
        """Takes more deals: a few for every move, and the rest for these, if they are several."""

    def value(self, move: Move) -> tuple[float, float]:
        """The margin to be expected from now on, and its standard error."""

    def price(self, move: Move, against: Move) -> Price:
        """Its loss is negative if the move is ahead."""
