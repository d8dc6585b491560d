"""Chicken Foot's tree: any tile goes on any end, and each double must grow a foot first."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .. import english
from ..moves import PASS, Move
from ..phrases import Phrase
from ..rules import Rules
from ..tiles import Tile
from .layout import End, Hand

TOES = 3


class Tip(NamedTuple):
    """A place for a tile."""

    tile: int  # the one that it would touch: 0 for the starting double, and then in order of play
    number: int


class Tree(NamedTuple):
    rules: Rules
    laid: tuple[int, ...]  # by number, the tiles on the table that bear it
    foot: Tip | None  # the double that binds
    needed: int  # the tiles that it still needs
    tips: tuple[Tip, ...] = ()  # the other open ends, oldest first
    parents: tuple[int, ...] = ()  # for each play, the tile that it touches
    has_drawn: bool = False  # in this turn

    @classmethod
    def bare(cls, rules: Rules, number: int) -> "Tree":
        start = rules.engine(number)
        laid = tuple(int(each == start) for each in range(rules.top + 1))
        return cls(rules, laid, Tip(0, start), rules.arms)

    @staticmethod
    def arms(rules: Rules) -> Sequence[str]:
        return ()

    @staticmethod
    def examples(rules: Rules) -> Sequence[str]:
        return f"{rules.top}-4", "4-4"

    @property
    def length(self) -> int:
        return len(self.parents)

    @property
    def ends(self) -> tuple[End, ...]:
        tips = (self.foot, *self.tips) if self.foot else self.tips
        return tuple(End("", tip.number, 1) for tip in tips)

    @property
    def awaits_lead(self) -> bool:
        return False

    @property
    def points(self) -> int:
        return 0

    @property
    def wanted(self) -> set[int]:
        """The numbers on which a tile may go now."""
        return {self.foot.number} if self.foot else {tip.number for tip in self.tips}

    def tip_for(self, number: int) -> Tip:
        """Where a tile goes that follows this number."""
        return self.foot or next(tip for tip in self.tips if tip.number == number)

    def plays(self, tiles: Iterable[Tile]) -> tuple[Move, ...]:
        wanted = self.wanted
        return tuple(
            Move("play", inner, tile.pips - inner)
            for tile in tiles
            for inner in dict.fromkeys(tile)
            if inner in wanted
        )

    def moves(self, seat: int, hand: Hand, boneyard: int) -> tuple[Move, ...]:
        return self.rules.drawing.moves(self.plays(hand), 0 if self.has_drawn else boneyard)

    def after(self, seat: int, move: Move, hand: Hand) -> tuple["Tree", int]:
        if move.kind == "draw":
            return self._replace(has_drawn=True), seat
        tree = self.lay(move) if move.kind == "play" else self._replace(has_drawn=False)
        return tree, (seat + 1) % self.rules.seats

    def lay(self, play: Move) -> "Tree":
        """The tree after a play that fits."""
        on, new = self.tip_for(play.inner), Tip(self.length + 1, play.outer)
        laid = tuple(count + (number in play.tile) for number, count in enumerate(self.laid))
        tips = tuple(tip for tip in self.tips if tip != on)
        if play.tile.is_double:
            foot, needed = new, TOES
        else:
            foot, needed, tips = on, max(self.needed - 1, 0), (*tips, new)
        if not needed or laid[foot.number] > self.rules.top:
            return Tree(self.rules, laid, None, 0, tips, (*self.parents, on.tile))
        return Tree(self.rules, laid, foot, needed, tips, (*self.parents, on.tile))

    def lacking(self, seat: int, move: Move, goes_on: bool) -> set[int]:
        return set() if move.kind == "play" else self.wanted

    def ends_round(self, hands: Sequence[Hand], boneyard: int) -> bool:
        return not all(hands) or not (boneyard or any(map(self.plays, hands)))

    def refusal(self, seat: int, move: Move, hand: Hand, boneyard: int) -> Phrase:
        if move.kind == "play":
            return self.fits_nowhere(seat, move.tile) or english.TAKES_NO_ARM()
        legal = self.moves(seat, hand, boneyard)
        if move.kind == "draw" and legal == (PASS,) and boneyard:
            return english.ONE_DRAW()
        return self.rules.drawing.refusal(move, legal, boneyard)

    def fits_nowhere(self, seat: int, tile: Tile) -> Phrase | None:
        if self.plays([tile]):
            return None
        if self.foot:
            double = Tile(self.foot.number, self.foot.number)
            return english.FILL_FOOT(tile=str(double), count=self.needed)
        return self.rules.joining.fits_nowhere(tile, sorted(self.wanted))
