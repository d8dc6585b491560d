"""The rules of one table: its values, and the parts that they select."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Annotated, Literal, get_origin

from .. import english
from ..errors import RulesError, quote
from ..phrases import Phrase
from ..tiles import Tile, count_pips, tile_set
from .award import Awarding, Blocked, Count, Pays
from .bonuses import Bonuses, BonusName, paying
from .counting import COUNTINGS, Counting, CountingName
from .drawing import Drawing
from .finishes import FINISHES, Finishes, Ties
from .house import MAX_TARGET, House, HouseRule
from .joining import JOININGS, Joining, JoiningName
from .lead import LEADS, Lead, Leading
from .tally import TALLIES, Exact, Lowest, SixLove, Tally, TallyName

TOPS = (6, 9, 12)
MOST_SEATS = 8
LayoutName = Literal["line", "trains", "tree"]


@dataclass(frozen=True)
class Rules(Bonuses):
    """Everything that tells one table from another. Nothing branches on a game's name."""

    seats: int
    hand: Annotated[int, House("deal", least=1, outside=english.EMPTY_HAND)]
    lead: Annotated[Lead, House("line", outside=english.LEAD)]
    # Tiles that are never drawn.
    reserve: Annotated[int | Literal["all"], House("line")]
    # A blocked round pays the others' pips less the winner's own.
    subtract: Annotated[bool, House("award")]
    target: Annotated[int, House("target", least=1, most=MAX_TARGET, outside=english.TARGET)]
    blocked: Annotated[Blocked, House("award")] = "side"
    count: Annotated[Count, House("award")] = "others"
    tally: Annotated[TallyName, House("target")] = "points"
    partners: Annotated[bool, House("line")] = False
    spinner: Annotated[bool, House("line")] = False
    rounds: Annotated[int, House("lowest total", least=1, most=1_000)] = 0
    blank: Annotated[int, House("own pips", most=MAX_TARGET)] = 0  # what 0-0 costs
    opening: Annotated[Literal["chain", "single"], House("trains")] = "chain"
    arms: Annotated[int, House("tree", 4, 6, step=2, outside=english.ARMS)] = 4
    finishes: Annotated[Finishes, House("award")] = "plain"
    ties: Annotated[Ties, House("award")] = "double"
    entry: Annotated[int, House("award", most=100)] = 0
    # These two are only how the table is drawn, so they are no part of its identity.
    clockwise: Annotated[bool, House("deal")] = field(default=True, compare=False)
    houses: bool = field(default=False, compare=False)  # the score, in crosses of ten

    layout: LayoutName = "line"
    top: int = 6  # the set's highest number
    most_seats: int = 4
    joins: JoiningName = "equal"  # with sevens, a seat may also draw by choice
    # Fives also round the award. Fives and threes have an exact target, and no award.
    ends_score: CountingName = "nothing"
    starting_double: bool = False  # one is kept out of the shuffle, and begins the layout
    own_pips: bool = False  # each seat is charged what it holds, in place of an award
    lowest_wins: bool = False  # after `rounds`, in place of a target

    def __post_init__(self) -> None:
        for fault in self._faults():
            raise RulesError(fault)

    def _faults(self) -> Iterator[Phrase]:
        if not 2 <= self.seats <= self.most_seats:
            yield english.SEATS(most=self.most_seats, value=quote(self.seats))
        if self.top not in TOPS:
            yield english.NO_SUCH_SET(tops=TOPS, value=quote(self.top))
        if self.partners and self.seats != 4:
            yield english.PARTNERS_NEED_FOUR()
        if self.spinner and not self.joining.crosswise:
            yield english.NONE_CAN_SPIN()
        for name, rule in HOUSE_RULES.items():
            in_use = rule.part in self.parts and name != "reserve"  # the boneyard limits that
            if in_use and (fault := rule.fault(getattr(self, name))):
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
        paid = [name for name in _BONUSES if name != "key" and getattr(self, name)]
        if self.counting.scores or self.joins != "equal":
            for name in [*paid, *["key"] * self.key, *["tally"] * of_rounds]:
                yield english.NOT_IN_THIS_GAME(name=name)
        if self.awarding.pays == "nothing" and self.leading.then == "winner":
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
        if not of_rounds and (self.finishes != "plain" or self.ties != "double"):
            yield english.NEEDS_ROUNDS(name="ties" if self.finishes == "plain" else "finishes")
        if self.key and self.finishes != "plain":
            yield english.KEY_WITH_FINISHES()
        if self.entry and self.ends_score != "fives":
            yield english.ENTRY_NEEDS_FIVES()
        if self.tally == "six-love" and self.target > SixLove.MOST:
            yield english.SIX_LOVE_TARGET(most=SixLove.MOST, value=self.target)

    @property
    def endless(self) -> Phrase | None:
        """Why no match by these rules can end, if that is so."""
        takes_turns = self.hand == 1 and self.leading.then == "rotating"
        if takes_turns and self.tally == "six-love" and self.target > 1:
            return english.NOBODY_CAN_WIN()
        drawn = self.boneyard - self.never_drawn if self.hand > 1 else 0
        heaviest = sorted(self.tiles, key=lambda tile: -tile.pips)
        most = self.awarding.rounded(count_pips(heaviest[: self.seats * self.hand - 1 + drawn]))
        return english.ENTRY_OUT_OF_REACH(most=most) if self.entry > most else None

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        return tile_set(self.top)

    @cached_property
    def parts(self) -> tuple[str, ...]:
        """The names of what this table is made of. Each house rule belongs to one."""
        return (
            "deal",
            self.layout,
            "own pips" if self.own_pips else "award",
            "lowest total" if self.lowest_wins else "target",
        )

    def engine(self, number: int) -> int:
        """The number of this round's starting double, where there is one."""
        return self.top - (number - 1) % (self.top + 1)

    def shuffled(self, number: int) -> tuple[Tile, ...]:
        """The tiles of this round's deal: all but a starting double."""
        aside = Tile(self.engine(number), self.engine(number)) if self.starting_double else None
        return tuple(tile for tile in self.tiles if tile != aside)

    @cached_property
    def joining(self) -> Joining:
        return JOININGS[self.joins]

    @cached_property
    def counting(self) -> Counting:
        return COUNTINGS[self.ends_score]

    @cached_property
    def drawing(self) -> Drawing:
        return Drawing(self.never_drawn, by_choice=self.joins == "sevens")

    @cached_property
    def leading(self) -> Leading:
        return LEADS[self.lead]

    @cached_property
    def awarding(self) -> Awarding:
        if self.own_pips:
            return Awarding(self.sides, "own pips", "hand", False, False, 1, self.blank)
        tally = self.tallying
        pays: Pays = "nothing" if tally.exact else "round" if tally.of_rounds else "pips"
        step = 5 if self.ends_score == "fives" else 1
        return Awarding(self.sides, pays, self.blocked, self.count == "all", self.subtract, step)

    @cached_property
    def bonuses(self) -> Bonuses:
        return Bonuses(**{name: getattr(self, name) for name in _BONUSES})

    @cached_property
    def for_last_tile(self) -> dict[BonusName, int]:
        """What this table adds for the tile that a seat goes out with, by its kind."""
        bonuses = paying({"capicua": self.capicua, "chuchazo": self.chuchazo, "key": int(self.key)})
        return bonuses | FINISHES[self.finishes]

    @cached_property
    def tallying(self) -> Tally:
        if self.lowest_wins:
            return Lowest(self.rounds)
        exact = self.ends_score == "fives-and-threes"
        return (Exact if exact else TALLIES[self.tally])(self.target, self.entry)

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


_BONUSES = [each.name for each in fields(Bonuses)]
# In the order in which records and messages list them: the target first, and the bonuses last.
HOUSE_RULES = {
    each.name: HouseRule.of(each.name, each.type)
    for each in sorted(fields(Rules), key=lambda f: (f.name != "target", f.name in _BONUSES))
    if get_origin(each.type) is Annotated
}
