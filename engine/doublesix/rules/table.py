"""The rules of one table: its values, and the parts that they select."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from .. import english
from ..errors import RulesError, quote
from ..phrases import Phrase
from ..tiles import Tile, tile_set
from .award import Awarding
from .counting import FIVES, NO_COUNT, Counting
from .drawing import Drawing
from .house import HOUSE_RULES
from .joining import EQUAL, SEVENS, Joining
from .lead import LEADS, Lead, Leading
from .tally import Tally


@dataclass(frozen=True)
class Rules:
    """Everything that tells one table from another. Nothing branches on a game's name."""

    seats: int
    hand: int
    lead: Lead
    reserve: int | Literal["all"]  # tiles that are never drawn
    subtract: bool  # a blocked round pays the others' pips less the winner's own
    target: int
    spinner: bool = False
    fives: bool = False  # the ends score in play, and awards are rounded to five
    matadors: bool = False  # halves join to seven, and a seat may draw by choice
    partners: bool = False
    top: int = 6  # the set's highest number

    def __post_init__(self) -> None:
        for fault in self._faults():
            raise RulesError(fault)

    def _faults(self) -> Iterator[Phrase]:
        if not 2 <= self.seats <= 4:
            yield english.SEATS(most=4, value=quote(self.seats))
        if self.partners and self.seats != 4:
            yield english.PARTNERS_NEED_FOUR()
        if self.spinner and self.matadors:
            yield english.NONE_CAN_SPIN()
        for name, rule in HOUSE_RULES.items():
            if fault := rule.fault(getattr(self, name)):
                yield fault
        if self.boneyard < 0:
            yield english.TOO_FEW_TILES(
                seats=self.seats, value=quote(self.hand), tiles=len(self.tiles)
            )
        if not 0 <= self.never_drawn <= self.boneyard:
            yield english.RESERVE(value=quote(self.reserve), boneyard=self.boneyard)

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        return tile_set(self.top)

    @cached_property
    def joining(self) -> Joining:
        return SEVENS if self.matadors else EQUAL

    @cached_property
    def counting(self) -> Counting:
        return FIVES if self.fives else NO_COUNT

    @cached_property
    def drawing(self) -> Drawing:
        return Drawing(self.never_drawn, by_choice=self.matadors)

    @cached_property
    def leading(self) -> Leading:
        return LEADS[self.lead]

    @cached_property
    def awarding(self) -> Awarding:
        return Awarding(self.sides, self.subtract, step=5 if self.fives else 1)

    @cached_property
    def tallying(self) -> Tally:
        return Tally(self.target)

    @cached_property
    def boneyard(self) -> int:
        """How many tiles the deal leaves face down."""
        return len(self.tiles) - self.seats * self.hand

    @cached_property
    def never_drawn(self) -> int:
        return self.boneyard if self.reserve == "all" else self.reserve

    @cached_property
    def sides(self) -> int:
        return 2 if self.partners else self.seats

    def side_of(self, seat: int) -> int:
        return seat % self.sides
