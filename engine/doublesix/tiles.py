"""Tiles, and the sets that they come in."""

from collections.abc import Iterable
from functools import cache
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


@cache
def tile_set(top: int) -> tuple[Tile, ...]:
    """The set whose highest number is `top`, in rising order. Each begins with the smaller sets.

    >>> len(tile_set(9))
    55
    """
    return tuple(Tile(high, low) for high in range(top + 1) for low in range(high + 1))


TILES = tile_set(6)


def count_pips(tiles: Iterable[Tile]) -> int:
    return sum(tile.pips for tile in tiles)
