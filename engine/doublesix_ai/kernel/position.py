"""The public state of a round as the search holds it."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import reduce
from operator import or_

from doublesix.layouts import Chain, layout_of
from doublesix.moves import Move
from doublesix.rules import Rules
from doublesix.rules.counting import FIVES, FIVES_AND_THREES, NO_COUNT
from doublesix.rules.joining import EQUAL, SEVENS
from doublesix.rules.tally import Exact, Rounds, SixLove, Tally
from doublesix.view import Outset, View

from ..masks import bit_of
from .ends import ENDS, FIELD, SHOWS, VOID, Ends, Play, cache_for
from .pay import Pay, pay_in

# One guess at everything hidden: each seat's hand, and the tiles to be drawn as a `stack`.
World = tuple[tuple[int, ...], int]
Points = tuple[int, ...]  # by side, from now to the end of the round
NO_TARGET = 1_000_000
_STACKED = 6  # bits for one tile of a stack


class Uncovered(ValueError):
    """A fast path was asked about rules that it does not cover."""


def covers(rules: Rules) -> bool:
    """Whether the kernel knows every part of these rules. A new part is left out until listed."""
    bonuses = {name for name, paid in asdict(rules.bonuses).items() if paid}
    return (
        layout_of(rules) is Chain
        and rules.seats <= 4
        and rules.top in (6, 9)
        and rules.joining in (EQUAL, SEVENS)
        and rules.counting in (NO_COUNT, FIVES, FIVES_AND_THREES)
        and rules.awarding.pays in ("pips", "round", "nothing")
        and not rules.awarding.blank
        and rules.finishes in ("plain", "both-ends", "graded")
        and rules.ties in ("double", "multiply", "ignore")
        and bonuses <= {"capicua", "chuchazo", "corrido", "salida", "premios", "key"}
        and type(rules.tallying) in (Tally, Exact, Rounds, SixLove)
    )


def stack(bits: Sequence[int]) -> int:
    """Tiles in drawing order. Hot loops take the next as `1 << (stack & 63) - 1; stack >>= 6`."""
    packed = 0
    for bit in reversed(bits):
        packed = packed << _STACKED | bit.bit_length()
    return packed


class Position:
    """What the whole table can see. It changes in place; `copy` first to keep one.

    `shown` and `lacks` are a rough memory of each seat's plays and voids, for the net alone.
    """

    __slots__ = (
        "drew",
        "ends",
        "lacks",
        "laid",
        "passes",
        "pay",
        "rules",
        "shown",
        "sizes",
        "stock",
        "turn",
    )

    def __init__(self, rules: Rules, pay: Pay, turn: int) -> None:
        if not covers(rules):
            raise Uncovered("the kernel does not know a part of these rules")
        self.rules, self.pay, self.turn = rules, pay, turn
        self.ends: Ends = cache_for(rules).with_shape(())
        self.laid = 0
        self.sizes = [rules.hand] * rules.seats
        self.stock = rules.boneyard - rules.never_drawn
        self.drew = False
        self.passes = 0  # since the last tile was laid
        self.shown = [0] * rules.seats
        self.lacks = [0] * rules.seats

    def copy(self) -> "Position":
        twin = Position.__new__(Position)
        twin.rules, twin.turn, twin.ends, twin.laid = self.rules, self.turn, self.ends, self.laid
        twin.stock, twin.drew, twin.pay, twin.passes = self.stock, self.drew, self.pay, self.passes
        twin.sizes, twin.shown, twin.lacks = self.sizes[:], self.shown[:], self.lacks[:]
        return twin

    def no_tile(self) -> Play:
        """The play that draws or, before the lead, leaves the lead to the partner."""
        return 0, self.ends, 0, 0, 0

    def options(self, hand: int) -> tuple[Play, ...]:
        """The plays of the seat to move, and a draw. A pass is no play at all."""
        ends = self.ends
        fitting = hand & ends.fits
        plays = (ends.known.get(fitting) or ends.plays(fitting)) if fitting else ()
        if self.stock and (not plays or (self.rules.drawing.by_choice and self.laid)):
            return (*plays, (0, ends, 0, 0, 0))
        return plays

    def make(self, play: Play | None) -> None:
        """Makes one of `options` or `no_tile`, or passes."""
        seat = self.turn
        if play and play[0]:
            bit, self.ends, _, _, shows = play
            self.laid |= bit
            self.shown[seat] |= shows
            self.sizes[seat] -= 1
            self.passes = 0
        elif not self.laid:
            seat += 1
        else:
            if self.drew:  # a drawn tile was kept, so the older voids may be filled
                self.shown[seat] = self.lacks[seat] = 0
            self.shown[seat] |= self.ends.open_suits * VOID
            self.lacks[seat] |= self.ends.fits
            if play:
                self.sizes[seat] += 1
                self.stock -= 1
                self.drew = True
                return
            self.passes += 1
        self.turn = (seat + 1) % len(self.sizes)
        self.drew = False

    def set_out(self, outset: Outset) -> None:
        """Puts what is known of each seat in place of what was assumed, to lay the chain."""
        self.turn, self.sizes = outset.turn, list(outset.holds)
        self.stock -= outset.laid + sum(outset.holds) - self.rules.seats * self.rules.hand
        suits = self.ends.cached.masks.suits
        for seat, numbers in enumerate(outset.lacks):
            self.shown[seat] = sum(VOID << FIELD * number for number in numbers)
            self.lacks[seat] = reduce(or_, (suits[number] for number in numbers), 0)

    def play_for(self, chain: Chain, move: Move) -> Play | None:
        """A move of the rules engine on `chain`, in the search's terms."""
        if move.kind != "play":
            return None if move.kind == "pass" and chain.length else self.no_tile()
        cached = self.ends.cached
        after, left = cached.of_chain(chain.lay(move)), cached.fields[move.outer]
        plays = self.ends.plays(bit_of(move.tile))
        return next(play for play in plays if play[ENDS] is after and play[SHOWS] & left == left)


def retrace(view: View) -> Iterator[tuple[Position, Play | None]]:
    """The position before each move of the round with that move; last, the present with None."""
    rules, leader = view.rules, view.history[0].seat if view.history else view.turn
    position, chain = Position(rules, pay_in(view), leader or 0), Chain(rules)
    for _, move, _ in view.history:
        play = position.play_for(chain, move)
        yield position.copy(), play
        position.make(play)
        if view.forced_lead and not chain.length:
            position.shown = [0] * rules.seats
            position.lacks = [position.ends.cached.masks.outranking(move.tile)] * rules.seats
        if move.kind == "play":
            chain = chain.lay(move)
        if view.outset and move.kind == "play" and chain.length == view.outset.laid:
            position.set_out(view.outset)
    yield position, None
