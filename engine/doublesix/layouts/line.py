"""The line of play: its open ends, what fits them, and what they count."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .. import english
from ..moves import Move
from ..phrases import Phrase
from ..rules import Rules
from ..tiles import Tile
from .layout import End, Hand

ARMS = ("W", "E", "N", "S")


class Chain(NamedTuple):
    """The tiles on the table, as far as they matter to the next play."""

    rules: Rules
    length: int = 0
    ends: tuple[End, ...] = ()  # in the order W, E, N, S; only those that are open
    spinner: int | None = None  # its number, once it is laid
    bare_sides: str = ""  # the arms on which the spinner still lies uncovered

    @classmethod
    def bare(cls, rules: Rules, number: int) -> "Chain":
        return cls(rules)

    @staticmethod
    def arms(rules: Rules) -> Sequence[str]:
        return ARMS

    @staticmethod
    def examples(rules: Rules) -> Sequence[str]:
        return "6-4", "6-3 W"

    @property
    def awaits_lead(self) -> bool:
        return not self.length

    def moves(self, seat: int, hand: Hand, boneyard: int) -> tuple[Move, ...]:
        plays = tuple(self.plays(hand))
        return self.rules.drawing.moves(plays, boneyard) if self.length else plays

    def after(self, seat: int, move: Move, hand: Hand) -> tuple["Chain", int]:
        if move.kind == "draw":
            return self, seat
        if move.kind == "pass":  # before the lead, it passes the lead to the partner
            return self, (seat + (1 if self.length else 2)) % self.rules.seats
        return self.lay(move), (seat + 1) % self.rules.seats

    def lacking(self, seat: int, move: Move, goes_on: bool) -> set[int]:
        if move.kind == "play" or (move.kind == "draw" and self.rules.drawing.by_choice):
            return set()
        return {self.rules.joining.wanted(end.number) for end in self.ends}

    def ends_round(self, hands: Sequence[Hand], boneyard: int) -> bool:
        exhausted = boneyard <= self.rules.never_drawn
        return not all(hands) or (exhausted and not any(map(self.plays, hands)))

    def plays(self, tiles: Iterable[Tile]) -> list[Move]:
        """Every way in which these tiles can be laid."""
        if not self.length:
            return [Move("play", tile.high, tile.low) for tile in tiles]
        joining = self.rules.joining
        wants = [(end.arm, joining.wanted(end.number)) for end in self.ends]
        plays = []
        for tile in tiles:
            high, low = tile
            wild = joining.is_wild(tile)
            for arm, wanted in wants:
                if wild or high == wanted:
                    plays.append(Move("play", high, low, arm))
                if high != low and (wild or low == wanted):
                    plays.append(Move("play", low, high, arm))
        return plays

    def lay(self, play: Move) -> "Chain":
        """The chain after a play that fits."""
        double = play.inner == play.outer
        halves = 2 if double and self.rules.joining.crosswise else 1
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
        """The numbers that are counted, such as (6, 6, 3)."""
        if self.length == 1:
            return tuple(end.number for end in self.ends)
        return tuple(end.number for end in self.ends for _ in range(end.halves))

    @property
    def points(self) -> int:
        """What the play that made this chain scored."""
        counting = self.rules.counting
        return counting.points(sum(self.terms)) if counting.scores else 0

    @property
    def outcome(self) -> tuple[tuple[int, ...], int]:
        """Equal for two plays of one tile when they come to the same thing."""
        count = sum(self.terms) if self.rules.counting.scores else 0
        return tuple(sorted(end.number for end in self.ends)), count

    def refusal(self, seat: int, move: Move, hand: Hand, boneyard: int) -> Phrase:
        if not self.length:
            return english.LEAD_HAS_NO_ARM() if move.kind == "play" else english.OPENS_WITH_LEAD()
        if move.kind != "play":
            return self.rules.drawing.refusal(move, self.moves(seat, hand, boneyard), boneyard)
        for end in self.ends:
            if end.arm == move.arm:
                return self.rules.joining.misfit(move.tile, end.number)
        if move.arm not in ARMS:
            return english.NEEDS_ARM(tile=str(move.tile))
        if not self.rules.spinner:
            return english.NO_NORTH() if move.arm == "N" else english.NO_SOUTH()
        return english.NO_SPINNER_YET() if self.spinner is None else english.SPINNER_BARE()

    def fits_nowhere(self, seat: int, tile: Tile) -> Phrase | None:
        if self.plays([tile]):
            return None
        return self.rules.joining.fits_nowhere(tile, sorted({end.number for end in self.ends}))
