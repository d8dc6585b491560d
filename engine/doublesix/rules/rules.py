"""The rules of one table: its values, and the parts that they select."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from .. import english
from ..errors import RulesError, quote
from ..phrases import Phrase
from ..tiles import Tile, tile_set
from .award import Awarding, Blocked, Count, Pays
from .bonuses import Bonuses
from .counting import FIVES, FIVES_AND_THREES, NO_COUNT, Counting
from .drawing import Drawing
from .house import HOUSE_RULES, Opening
from .joining import EQUAL, SEVENS, Joining
from .lead import LEADS, Lead, Leading
from .tally import TALLIES, Exact, Lowest, SixLove, Tally, TallyName

TOPS = (6, 9, 12)
MOST_AT_TRAINS = 8  # seats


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
    threes: bool = False  # the ends score for fives and threes, to an exact target, with no award
    clockwise: bool = True  # how the turn goes round on screen; seat numbers always rise
    blocked: Blocked = "side"
    count: Count = "others"
    tally: TallyName = "points"
    capicua: int = 0
    chuchazo: int = 0
    corrido: int = 0
    salida: int = 0
    premios: bool = False
    key: bool = False
    trains: bool = False  # a hub and trains, for the lowest total after `rounds`, with no target
    rounds: int = 0
    blank: int = 0  # what 0-0 costs
    opening: Opening = "chain"

    def __post_init__(self) -> None:
        for fault in self._faults():
            raise RulesError(fault)

    def _faults(self) -> Iterator[Phrase]:
        most = MOST_AT_TRAINS if self.trains else 4
        if not 2 <= self.seats <= most:
            yield english.SEATS(most=most, value=quote(self.seats))
        if self.top not in TOPS:
            yield english.NO_SUCH_SET(tops=TOPS, value=quote(self.top))
        if self.partners and self.seats != 4:
            yield english.PARTNERS_NEED_FOUR()
        if self.spinner and self.matadors:
            yield english.NONE_CAN_SPIN()
        for name, rule in HOUSE_RULES.items():
            if rule.suits(self.trains) and (fault := rule.fault(getattr(self, name))):
                yield fault
        if self.boneyard < 0:
            yield english.TOO_FEW_TILES(
                seats=self.seats, value=quote(self.hand), tiles=len(self.shuffled(1))
            )
        if not 0 <= self.never_drawn <= self.boneyard:
            yield english.RESERVE(value=quote(self.reserve), boneyard=self.boneyard)
        yield from self._senseless_mixtures()

    def _senseless_mixtures(self) -> Iterator[Phrase]:
        of_rounds = self.tally != "points"
        paid = [name for name in Bonuses._fields if name != "key" and getattr(self, name)]
        if self.fives or self.matadors or self.threes:
            for name in [*paid, *["key"] * self.key, *["tally"] * of_rounds]:
                yield english.NOT_IN_THIS_GAME(name=name)
        if self.threes and self.leading.then == "winner":
            yield english.NO_WINNER_TO_LEAD()
        if self.leading.may_pass and not self.partners:
            yield english.LEAD_NEEDS_PARTNERS()
        if self.salida and not self.partners:
            yield english.SALIDA_NEEDS_PARTNERS()
        if self.corrido and self.seats != 4:
            yield english.CORRIDO_NEEDS_FOUR()
        if (self.corrido or self.salida) and self.never_drawn < self.boneyard:
            yield english.PASSES_WITH_DRAWING(name="corrido" if self.corrido else "salida")
        if self.subtract and self.count == "all" and not of_rounds:
            yield english.SUBTRACT_WITH_ALL()
        if paid and of_rounds:
            yield english.BONUS_WITH_ROUNDS(name=paid[0])
        if self.key and not of_rounds:
            yield english.KEY_NEEDS_ROUNDS()
        if self.tally == "six-love" and self.target > SixLove.MOST:
            yield english.SIX_LOVE_TARGET(most=SixLove.MOST, value=self.target)

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        return tile_set(self.top)

    def engine(self, number: int) -> int:
        """The number from which trains start in this round."""
        return self.top - (number - 1) % (self.top + 1)

    def shuffled(self, number: int) -> tuple[Tile, ...]:
        """The tiles of this round's deal: all but the engine."""
        engine = Tile(self.engine(number), self.engine(number)) if self.trains else None
        return tuple(tile for tile in self.tiles if tile != engine)

    @cached_property
    def joining(self) -> Joining:
        return SEVENS if self.matadors else EQUAL

    @cached_property
    def counting(self) -> Counting:
        return FIVES_AND_THREES if self.threes else FIVES if self.fives else NO_COUNT

    @cached_property
    def drawing(self) -> Drawing:
        return Drawing(self.never_drawn, by_choice=self.matadors)

    @cached_property
    def leading(self) -> Leading:
        return LEADS[self.lead]

    @cached_property
    def awarding(self) -> Awarding:
        if self.trains:
            return Awarding(self.sides, "own pips", "hand", False, False, 1, self.blank)
        pays: Pays = "nothing" if self.threes else "round" if self.tallying.of_rounds else "pips"
        step = 5 if self.fives else 1
        return Awarding(self.sides, pays, self.blocked, self.count == "all", self.subtract, step)

    @cached_property
    def bonuses(self) -> Bonuses:
        return Bonuses(*(getattr(self, name) for name in Bonuses._fields))

    @cached_property
    def tallying(self) -> Tally:
        if self.trains:
            return Lowest(self.rounds)
        return (Exact if self.threes else TALLIES[self.tally])(self.target)

    @cached_property
    def boneyard(self) -> int:
        """How many tiles the deal leaves face down."""
        return len(self.shuffled(1)) - self.seats * self.hand

    @cached_property
    def never_drawn(self) -> int:
        return self.boneyard if self.reserve == "all" else self.reserve

    @cached_property
    def sides(self) -> int:
        return 2 if self.partners else self.seats

    def side_of(self, seat: int) -> int:
        return seat % self.sides
