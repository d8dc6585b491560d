"""The line of play: its open ends, what fits them, and what they count."""

from collections.abc import Iterable
from typing import NamedTuple

from .moves import ARM_NAMES, Move
from .rules import Rules
from .tiles import Tile


class End(NamedTuple):
    arm: str
    number: int
    halves: int  # how often the number counts: 2 on a crosswise double, 0 on a bare spinner arm


class Chain(NamedTuple):
    """The tiles on the table, as far as they matter to the next play."""

    rules: Rules
    length: int = 0
    ends: tuple[End, ...] = ()  # in the order W, E, N, S; only those that are open
    spinner: int | None = None  # its number, once it is laid
    bare_sides: str = ""  # the arms on which the spinner still lies uncovered

    def plays(self, tiles: Iterable[Tile]) -> list[Move]:
        """Every way in which these tiles can be laid."""
        if not self.length:
            return [Move("play", tile.high, tile.low) for tile in tiles]
        matadors = self.rules.matadors
        plays = []
        for tile in tiles:
            high, low = tile
            wild = matadors and tile.is_matador
            for arm, number, _ in self.ends:
                wanted = 7 - number if matadors else number
                if wild or high == wanted:
                    plays.append(Move("play", high, low, arm))
                if high != low and (wild or low == wanted):
                    plays.append(Move("play", low, high, arm))
        return plays

    def lay(self, play: Move) -> "Chain":
        """The chain after a play that fits."""
        double = play.inner == play.outer
        halves = 2 if double and not self.rules.matadors else 1
        if self.length:
            laid = End(play.arm, play.outer, halves)
            ends = tuple(laid if end.arm == play.arm else end for end in self.ends)
        else:
            ends = (End("W", play.inner, halves), End("E", play.outer, halves))
        spinner, bare_sides = self.spinner, self.bare_sides
        if spinner is None:
            if double and self.rules.spinner:
                spinner, bare_sides = play.outer, play.arm or "WE"
        elif bare_sides:
            bare_sides = bare_sides.replace(play.arm, "")
            if not bare_sides:
                ends += (End("N", spinner, 0), End("S", spinner, 0))
        return Chain(self.rules, self.length + 1, ends, spinner, bare_sides)

    @property
    def terms(self) -> tuple[int, ...]:
        """The numbers that All Fives adds up, such as (6, 6, 3)."""
        if self.length == 1:
            return tuple(end.number for end in self.ends)
        return tuple(end.number for end in self.ends for _ in range(end.halves))

    @property
    def points(self) -> int:
        """What the play that made this chain scored."""
        if not self.rules.fives:
            return 0
        count = sum(self.terms)
        return 0 if count % 5 else count

    @property
    def outcome(self) -> tuple[tuple[int, ...], int]:
        """Equal for two plays of one tile when they come to the same thing."""
        count = sum(self.terms) if self.rules.fives else 0
        return tuple(sorted(end.number for end in self.ends)), count

    def misfit(self, tile: Tile, arm: str) -> str | None:
        """Why a tile goes on an arm neither way round, or None if it does go."""
        if any(play.arm == arm for play in self.plays([tile])):
            return None
        if not self.length:
            return "the lead goes on no arm"
        if not arm:
            return f"{tile} needs an arm, as in {tile} W"
        end = next((end for end in self.ends if end.arm == arm), None)
        if end is None:
            if not self.rules.spinner:
                return f"this game has no {ARM_NAMES[arm]} arm"
            if self.spinner is None:
                return "north and south open only from the spinner, the first double played"
            return "north and south open only once both sides of the spinner are covered"
        if not self.rules.matadors:
            return f"that end needs a {end.number}, and {tile} has none"
        if end.number == 0:
            return "only a matador can follow a blank"
        return f"that {end.number} needs a {7 - end.number} to make seven, or a matador"
