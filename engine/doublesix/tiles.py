"""The 28 tiles of the double-six set."""

from collections.abc import Iterable
from typing import NamedTuple


class Tile(NamedTuple):
    """One domino, high half first.

    >>> str(Tile.of(3, 6))
    '6-3'
    """

    high: int
    low: int

    @classmethod
    def of(cls, one: int, other: int) -> "Tile":
        """The tile with these halves, given in either order."""
        return cls(one, other) if one >= other else cls(other, one)

    @property
    def pips(self) -> int:
        return self.high + self.low

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    @property
    def is_matador(self) -> bool:
        """Whether this is 0-0, 6-1, 5-2 or 4-3, the wild tiles of Matador."""
        return self.pips in (0, 7)

    @property
    def lead_rank(self) -> tuple[bool, int, int]:
        """Orders tiles for a forced lead: doubles, then pips, then the higher half."""
        return (self.is_double, self.pips, self.high)

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"


TILES = tuple(Tile(high, low) for high in range(7) for low in range(high + 1))


def count_pips(tiles: Iterable[Tile]) -> int:
    return sum(tile.pips for tile in tiles)
