"""One round in each lane."""

from collections.abc import Sequence
from copy import copy
from functools import cache
from typing import Any, NamedTuple

from doublesix.moves import NOBODY, Move
from doublesix.rules import Rules
from doublesix.rules.counting import FIVES_AND_THREES, NO_COUNT
from doublesix.rules.joining import EQUAL
from doublesix.tiles import Tile
from doublesix.view import View

from ..kernel import position
from ..masks import bit_of
from .numbers import Number, any_of, constant, less_one, total

ByNumber = list[int]  # a mask for each number of the set


class Play(NamedTuple):
    """The tile laid in each lane. A lane that is in no mask passes."""

    west: int
    east: int
    inner: ByNumber
    outer: ByNumber


class LastTile(NamedTuple):
    """The lanes in which a seat went out in each way."""

    double: int = 0
    both_ends: int = 0  # it could have gone on either end, and left them equal
    blank: int = 0  # 0-0
    locks: int = 0  # no tile with either of its numbers was left


_SCORINGS = {
    *((NO_COUNT, pays, top) for pays in ("pips", "round") for top in (6, 9)),
    (FIVES_AND_THREES, "nothing", 6),
}


def covers(rules: Rules) -> bool:
    """Whether the lanes know every part of these rules. Bonuses and tallies are the kernel's."""
    return (
        position.covers(rules)
        and rules.never_drawn == rules.boneyard
        and rules.joining is EQUAL
        and not rules.spinner
        and (rules.counting, rules.awarding.pays, rules.top) in _SCORINGS
        and rules.awarding.blocked in ("side", "hand", "blocker")
        and rules.awarding.step == 1
    )


@cache
def suits(top: int) -> list[list[int]]:
    """`suits(top)[a][b]` is the place in the set of the tile with these halves."""
    numbers = range(top + 1)
    return [[bit_of(Tile.of(a, b)).bit_length() - 1 for b in numbers] for a in numbers]


class Rounds:
    """They change in place. Every integer in a list is a mask of lanes."""

    def __init__(self, rules: Rules, hands: list[list[int]], width: int, turn: int) -> None:
        """Before the lead. `hands[seat][tile]` has the lanes in which a seat holds a tile."""
        self.rules, self.width, self.turn = rules, width, turn
        self.all = (1 << width) - 1
        self.suits = suits(rules.top)
        self.turns = 0  # since the lead, which is the first
        self.hands = hands
        self.sizes = [total([lanes] for lanes in hand) for hand in hands]
        self.held = [[total([hand[t]] for t in suit) for suit in self.suits] for hand in hands]
        numbers, seats = len(self.suits), rules.seats
        self.unplayed = [constant(numbers, self.all)] * numbers  # tiles of each suit
        self.doubles_laid = [0] * numbers
        self.ends = [[0] * numbers, [0] * numbers]
        self.crosswise = [0, 0]  # by end, where a double lies there and counts
        self.needs: list[Number] = []  # by side, to an exact target, once a playout has begun
        self.passed_on = [[0] * numbers for _ in range(seats)]
        self.left_showing = [[0] * numbers for _ in range(seats)]
        self.passes = [0] * seats  # `passes[n]`: more than n in a row
        self.playing = [self.all]
        self.out = [0] * seats
        self.blocked = [0] * seats  # by the seat that laid the last tile
        self.last_tile = list(LastTile())

    @classmethod
    def at_outset(cls, view: View, hands: list[list[int]], width: int) -> "Rounds":
        """Before the moves of the view's history, after which the seats hold these hands."""
        hands, places = [hand[:] for hand in hands], suits(view.rules.top)
        for seat, move, _ in view.history:
            if move.kind == "play" and seat != NOBODY:
                hands[seat][places[move.inner][move.outer]] = (1 << width) - 1
        if not view.outset:
            return cls(
                view.rules, hands, width, view.history[0].seat if view.history else view.turn or 0
            )
        rounds = cls(view.rules, hands, width, view.outset.turn)
        for step in view.history[: view.outset.laid]:
            rounds.lay(rounds.play_of([step.move]))
            rounds.turns += 1
        for passed_on, lacks in zip(rounds.passed_on, view.outset.lacks, strict=True):
            for number in lacks:
                passed_on[number] = rounds.all
        return rounds

    def repeated(self, count: int) -> "Rounds":
        """So many copies, side by side."""

        def widened(value: Any) -> Any:
            if isinstance(value, list):
                return [widened(each) for each in value]
            if value == self.all:
                return twin.all
            wide = value
            for _ in range(count - 1 if value else 0):
                wide = wide << self.width | value
            return wide

        twin = copy(self)
        twin.width *= count
        twin.all = (1 << twin.width) - 1
        for name, value in vars(self).items():
            if isinstance(value, list) and name != "suits":
                setattr(twin, name, widened(value))
        return twin

    def play_of(self, moves: Sequence[Move]) -> Play:
        """Each move in an equal share of the lanes."""
        share, on = self.width // len(moves), {"W": 0, "E": 0}
        inner, outer = [0] * len(self.suits), [0] * len(self.suits)
        for place, move in enumerate(moves):
            if move.kind == "play":
                lanes = (1 << share) - 1 << place * share
                on[move.arm or "E"] |= lanes
                inner[move.inner] |= lanes
                outer[move.outer] |= lanes
        return Play(on["W"], on["E"], inner, outer)

    def make(self, play: Play) -> None:
        """One turn. A lead is laid on the east, and leaves its inner half showing on the west."""
        seat, seats, played = self.turn, self.rules.seats, play.west | play.east
        if not self.turns and not played:  # the lead is left to the partner
            self.turn = (seat + 2) % seats
            return
        if passed := self.playing[0] ^ played:
            for number, (west, east) in enumerate(zip(*self.ends, strict=True)):
                self.passed_on[seat][number] |= passed & (west | east)
        self.passes = [passed, *(passed & before for before in self.passes[:-1])]
        if played:
            self._take_from_hand(play)
            self.lay(play)
            if out := played ^ played & any_of(self.sizes[seat]):
                self._go_out(play, out)
        if blocked := self.passes[-1]:
            self.blocked[seat] |= blocked
            self.playing[0] ^= blocked
        self.turn, self.turns = (seat + 1) % seats, self.turns + 1

    def _take_from_hand(self, play: Play) -> None:
        seat = self.turn
        hand, held, showing = self.hands[seat], self.held[seat], self.left_showing[seat]
        self.sizes[seat] = less_one(self.sizes[seat], play.west | play.east)
        for number, (inner, outer) in enumerate(zip(play.inner, play.outer, strict=True)):
            either = inner | outer
            held[number] = less_one(held[number], either)
            showing[number] |= either ^ inner if self.turns else either
            if inner:
                for tile, other in zip(self.suits[number], play.outer, strict=True):
                    if other and hand[tile]:
                        hand[tile] ^= inner & other

    def lay(self, play: Play) -> None:
        """Puts a tile on the chain, from nobody's hand."""
        west, east = self.ends
        for number, (inner, outer) in enumerate(zip(play.inner, play.outer, strict=True)):
            self.unplayed[number] = less_one(self.unplayed[number], inner | outer)
            self.doubles_laid[number] |= inner & outer
            if self.turns:
                changed = inner ^ outer
                west[number] ^= changed & play.west
                east[number] ^= changed & play.east
            else:
                west[number], east[number] = inner, outer
        if self.rules.counting.scores:
            double = any_of(a & b for a, b in zip(play.inner, play.outer, strict=True))
            for end, lanes in enumerate((play.west if self.turns else play.east, play.east)):
                self.crosswise[end] ^= (self.crosswise[end] ^ double) & lanes

    def _go_out(self, play: Play, lanes: int) -> None:
        self.out[self.turn] |= lanes
        self.playing[0] ^= lanes
        if self.rules.for_last_tile:
            doubles = [inner & outer for inner, outer in zip(play.inner, play.outer, strict=True)]
            equal = any_of(west & east for west, east in zip(*self.ends, strict=True))
            open_suit = any_of(
                (inner | outer) & any_of(unplayed)
                for inner, outer, unplayed in zip(
                    play.inner, play.outer, self.unplayed, strict=True
                )
            )
            ways = any_of(doubles), equal if self.turns else 0, doubles[0], self.all ^ open_suit
            self.last_tile = [a | b & lanes for a, b in zip(self.last_tile, ways, strict=True)]

    def pips(self, seat: int) -> Number:
        tiles = zip(self.rules.tiles, self.hands[seat], strict=True)
        return total(constant(tile.pips, lanes) for tile, lanes in tiles if lanes)
