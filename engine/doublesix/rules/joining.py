"""Which tiles may follow an open number."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from .. import english
from ..phrases import Phrase
from ..tiles import Tile

JoiningName = Literal["equal", "sevens"]


class Joining:
    """The touching halves are equal."""

    crosswise: ClassVar[bool] = True  # how a double lies

    def wanted(self, number: int) -> int:
        """The half that follows this number."""
        return number

    def is_wild(self, tile: Tile) -> bool:
        """Whether a tile goes on any end, either way round."""
        return False

    def misfit(self, tile: Tile, number: int) -> Phrase:
        return english.NEEDS_NUMBER(number=number, tile=str(tile))

    def fits_nowhere(self, tile: Tile, numbers: Sequence[int]) -> Phrase:
        return english.FITS_NO_END(tile=str(tile), numbers=numbers)


class Sevens(Joining):
    """The touching halves add up to seven, and the matadors are wild."""

    crosswise = False

    def wanted(self, number: int) -> int:
        return 7 - number

    def is_wild(self, tile: Tile) -> bool:
        return tile.is_matador

    def misfit(self, tile: Tile, number: int) -> Phrase:
        if number == 0:
            return english.NEEDS_MATADOR()
        return english.NEEDS_SEVEN(number=number, wanted=self.wanted(number))

    def fits_nowhere(self, tile: Tile, numbers: Sequence[int]) -> Phrase:
        return english.MAKES_NO_SEVEN(tile=str(tile), numbers=numbers)


EQUAL, SEVENS = Joining(), Sevens()
JOININGS: dict[JoiningName, Joining] = {"equal": EQUAL, "sevens": SEVENS}
