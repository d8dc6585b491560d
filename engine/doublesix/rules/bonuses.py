"""What is paid by name, on top of a round's award."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from ..moves import Step
from ..tiles import Tile

BonusName = Literal["capicua", "chuchazo", "premio", "corrido", "salida", "key", "after-tie"]
PREMIOS = {1: 100, 2: 75, 3: 50, 4: 25}  # by round


class Bonus(NamedTuple):
    name: BonusName
    side: int
    points: int
    move: int  # how many of the round's moves had been made


class Bonuses(NamedTuple):
    """Each is its points, and 0 is off."""

    capicua: int = 0
    chuchazo: int = 0
    corrido: int = 0
    salida: int = 0
    premios: bool = False
    key: bool = False

    def for_passes(self, history: Sequence[Step]) -> tuple[BonusName, int, int] | None:
        """The bonus that the latest move completes: its name, whose it is, its points."""
        if not self.corrido and not self.salida:
            return None
        kinds = [step.move.kind for step in history]
        if self.corrido and kinds[-4:] == ["play", "pass", "pass", "pass"]:
            return "corrido", history[-4].seat, self.corrido
        # The lead may have been passed to the partner first.
        if self.salida and kinds[-3:] == ["play", "pass", "play"] and kinds.count("play") == 2:
            return "salida", history[-3].seat, self.salida
        return None

    def for_going_out(
        self, tile: Tile, ends: Iterable[int], unplayed: Iterable[Tile], number: int
    ) -> Iterator[tuple[BonusName, int]]:
        """`ends` are the numbers that were open before the last tile, in round `number`."""
        both_ways = not tile.is_double and set(ends) == set(tile)
        if self.capicua and both_ways:
            yield "capicua", self.capicua
        if self.chuchazo and tile.pips == 0:
            yield "chuchazo", self.chuchazo
        if self.premios and number in PREMIOS:
            yield "premio", PREMIOS[number]
        if self.key and both_ways and all(set(other).isdisjoint(tile) for other in unplayed):
            yield "key", 1
