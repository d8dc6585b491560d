"""Trains from a hub: one for each seat, and the Mexican train, which is everybody's."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .. import english
from ..moves import PASS, Move
from ..phrases import Phrase
from ..rules import Rules
from ..rules.rules import MOST_SEATS
from ..tiles import Tile
from .layout import End, Hand

MEXICAN = "M"


def train_of(seat: int) -> str:
    return f"T{seat}"


OWNERS = {MEXICAN: None, **{train_of(seat): seat for seat in range(MOST_SEATS)}}


class Trains(NamedTuple):
    rules: Rules
    engine: int
    ends: tuple[End, ...]  # each seat's train in order, then the Mexican train
    laid: tuple[int, ...]  # by number, the tiles on the table that bear it
    unopened: int  # the seats that have yet to finish their opening
    length: int = 0
    marked: frozenset[str] = frozenset()
    doubles: tuple[End, ...] = ()  # those uncovered, oldest first
    has_played: bool = False  # in this turn
    has_drawn: bool = False  # in this turn, since its last double

    @classmethod
    def bare(cls, rules: Rules, number: int) -> "Trains":
        engine = rules.engine(number)
        ends = tuple(End(arm, engine, 1) for arm in cls.arms(rules))
        laid = tuple(int(each == engine) for each in range(rules.top + 1))
        return cls(rules, engine, ends, laid, rules.seats if rules.opening == "chain" else 0)

    @staticmethod
    def arms(rules: Rules) -> Sequence[str]:
        return (*map(train_of, range(rules.seats)), MEXICAN)

    @staticmethod
    def examples(rules: Rules) -> Sequence[str]:
        return f"{rules.top}-7 {train_of(0)}", f"{rules.top}-3 {MEXICAN}"

    @property
    def awaits_lead(self) -> bool:
        return False

    @property
    def points(self) -> int:
        return 0

    @property
    def to_cover(self) -> tuple[End, ...]:
        """The uncovered doubles for which a cover is still to be had, oldest first."""
        return tuple(end for end in self.doubles if self.laid[end.number] <= self.rules.top)

    def binding(self, seat: int) -> End | None:
        """The double that this seat must cover. In the opening, only its own can bind it."""
        for double in self.doubles and self.to_cover:
            if not self.unopened or double.arm == train_of(seat):
                return double
        return None

    def open_to(self, seat: int) -> tuple[End, ...]:
        """The ends on which this seat may play now."""
        if double := self.binding(seat):
            return (double,)
        if self.unopened:
            return (self.ends[seat],)
        allowed = self.marked | {train_of(seat), MEXICAN}
        return tuple(end for end in self.ends if end.arm in allowed)

    def may_stop(self, seat: int) -> bool:
        """Whether a pass would only end this seat's opening, and leave no marker."""
        return bool(self.unopened) and self.has_played and not self.binding(seat)

    def moves(self, seat: int, hand: Hand, boneyard: int) -> tuple[Move, ...]:
        plays = _plays(hand, self.open_to(seat))
        if self.may_stop(seat):
            return (*plays, PASS)
        return self.rules.drawing.moves(plays, 0 if self.has_drawn else boneyard)

    def after(self, seat: int, move: Move, hand: Hand) -> tuple["Trains", int]:
        if move.kind == "draw":
            return self._replace(has_drawn=True), seat
        if move.kind == "pass":
            marked = self.marked if self.may_stop(seat) else self.marked | {train_of(seat)}
            return self._replace(marked=marked)._turn_ended(seat)
        laid = self._lay(seat, move)
        if self.unopened:
            goes_on = bool(hand and (laid.binding(seat) or move.outer in _numbers(hand)))
        else:
            goes_on = move.tile.is_double
        return (laid, seat) if goes_on else laid._turn_ended(seat)

    def lacking(self, seat: int, move: Move, goes_on: bool) -> set[int]:
        if move.kind == "play":
            return {move.outer} if self.unopened and not goes_on else set()
        return set() if self.may_stop(seat) else {end.number for end in self.open_to(seat)}

    def ends_round(self, hands: Sequence[Hand], boneyard: int) -> bool:
        if self.unopened:
            return False
        showing = {end.number for end in self.ends}
        return not all(hands) or not (boneyard or any(showing & _numbers(hand) for hand in hands))

    def refusal(self, seat: int, move: Move, hand: Hand, boneyard: int) -> Phrase:
        if move.kind == "play":
            for end in self.open_to(seat):
                if end.arm == move.arm:
                    return self.rules.joining.misfit(move.tile, end.number)
            if move.arm not in self.arms(self.rules):
                return english.NEEDS_TRAIN(tile=str(move.tile), train=train_of(seat))
            return self._narrowed(seat) or english.NOT_MARKED()
        legal = self.moves(seat, hand, boneyard)
        if move.kind == "draw" and legal == (PASS,) and boneyard:
            return english.ONE_DRAW()
        return self.rules.drawing.refusal(move, legal, boneyard)

    def fits_nowhere(self, seat: int, tile: Tile) -> Phrase | None:
        ends = self.open_to(seat)
        if _plays([tile], ends):
            return None
        if self.binding(seat):
            return self._narrowed(seat)
        return self.rules.joining.fits_nowhere(tile, sorted({end.number for end in ends}))

    def _narrowed(self, seat: int) -> Phrase | None:
        """Why only one train is open to this seat, if that is so."""
        if double := self.binding(seat):
            return english.COVER_DOUBLE(tile=str(Tile(double.number, double.number)))
        return english.OPEN_OWN_TRAIN() if self.unopened else None

    def _lay(self, seat: int, play: Move) -> "Trains":
        end, tile = End(play.arm, play.outer, 1), play.tile
        doubles = tuple(double for double in self.doubles if double.arm != play.arm)
        return self._replace(
            ends=tuple(end if other.arm == play.arm else other for other in self.ends),
            laid=tuple(count + (number in tile) for number, count in enumerate(self.laid)),
            length=self.length + 1,
            marked=self.marked - {play.arm} if play.arm == train_of(seat) else self.marked,
            doubles=(*doubles, end) if tile.is_double else doubles,
            has_played=True,
            has_drawn=self.has_drawn and not tile.is_double,
        )

    def _turn_ended(self, seat: int) -> tuple["Trains", int]:
        ended = self._replace(unopened=max(self.unopened - 1, 0), has_played=False, has_drawn=False)
        return ended, (seat + 1) % self.rules.seats


def _plays(tiles: Iterable[Tile], ends: Sequence[End]) -> tuple[Move, ...]:
    return tuple(
        Move("play", end.number, tile.pips - end.number, end.arm)
        for tile in tiles
        for end in ends
        if end.number in tile
    )


def _numbers(hand: Hand) -> set[int]:
    return {number for tile in hand for number in tile}
