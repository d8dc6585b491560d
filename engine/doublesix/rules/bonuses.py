"""What is paid by name, on top of a round's award."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from ..moves import Step
from ..tiles import Tile
from .house import MAX_TARGET, House

BonusName = Literal[
    "capicua", "chuchazo", "premio", "corrido", "salida", "key", "after-tie",
    "dekabes", "carroca", "la-e-lo", "cruzada",
]  # fmt: skip
PREMIOS = {1: 100, 2: 75, 3: 50, 4: 25}  # by round


class Bonus(NamedTuple):
    name: BonusName
    side: int
    points: int
    move: int  # how many of the round's moves had been made


@dataclass(frozen=True, kw_only=True)
class Bonuses:
    """The house rules that pay by name. `Rules` inherits them. A number is points, and 0 is off."""

    capicua: Annotated[int, House("line", most=MAX_TARGET)] = 0
    chuchazo: Annotated[int, House("line", most=MAX_TARGET)] = 0
    corrido: Annotated[int, House("line", most=MAX_TARGET)] = 0
    salida: Annotated[int, House("line", most=MAX_TARGET)] = 0
    premios: Annotated[bool, House("line")] = False
    key: Annotated[bool, House("line")] = False

    @property
    def in_play(self) -> dict[BonusName, int]:
        """What this table pays for passes, as they happen."""
        return paying({"corrido": self.corrido, "salida": self.salida})

    def premio(self, number: int) -> int:
        """What going out earns in this round."""
        return PREMIOS.get(number, 0) if self.premios else 0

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


def paying(points: dict[BonusName, int]) -> dict[BonusName, int]:
    return {name: worth for name, worth in points.items() if worth}


def kinds_of_last_tile(
    tile: Tile, ends: Iterable[int], unplayed: Iterable[Tile]
) -> Iterator[BonusName]:
    """What a last tile is called, whether or not the table pays it. `ends` were open before it."""
    both_ends = set(ends) == set(tile)
    if tile.is_double:
        yield "cruzada" if both_ends else "carroca"
    elif both_ends:
        yield from ("capicua", "dekabes", "la-e-lo")
        if all(set(other).isdisjoint(tile) for other in unplayed):
            yield "key"
    if tile.pips == 0:
        yield "chuchazo"
