"""The public state of a round as the search holds it, and what a finished round pays."""

from collections.abc import Iterator, Sequence

from doublesix.layouts import Chain
from doublesix.moves import Move
from doublesix.rules import Rules
from doublesix.view import View

from ..masks import bit_of, outranking, pips_of
from .ends import VOID, Ends, Play, layouts_for

# One guess at everything hidden: each seat's hand, and the tiles to be drawn as a `stack`.
World = tuple[tuple[int, ...], int]
Points = tuple[int, ...]  # by side, from now to the end of the round
NO_TARGET = 1_000_000


def stack(bits: Sequence[int]) -> int:
    """Tiles in drawing order, five bits each: the next is `1 << (stack & 31) - 1`."""
    packed = 0
    for bit in reversed(bits):
        packed = packed << 5 | bit.bit_length()
    return packed


def settle(rules: Rules, hands: Sequence[int], out: int | None) -> tuple[int, int]:
    """The side paid at the end of a round, and its award. `out` is None when blocked."""
    if rules.partners:
        hands = hands[0] | hands[2], hands[1] | hands[3]
    if len(hands) == 2:  # the usual case, at half the cost of the general one
        if out is not None:
            side = out % 2
            award = pips_of(hands[1 - side])
        else:
            own, other = pips_of(hands[0]), pips_of(hands[1])
            side, own, other = (0, own, other) if own <= other else (1, other, own)
            award = 0 if own == other else other - own if rules.subtract else other
    else:
        pips = list(map(pips_of, hands))
        side = pips.index(min(pips)) if out is None else out
        award = sum(pips) - pips[side]
        if out is None:
            award = 0 if pips.count(pips[side]) > 1 else award - rules.subtract * pips[side]
    return side, (award + 2) // 5 * 5 if rules.fives else award


class Position:
    """What the whole table can see. It changes in place; `copy` first to keep one.

    `shown` and `lacks` are a rough memory of each seat's plays and voids, for the net alone.
    """

    __slots__ = ("drew", "ends", "lacks", "laid", "rules", "shown", "sizes", "stock", "turn")

    def __init__(self, rules: Rules, turn: int) -> None:
        self.rules, self.turn = rules, turn
        self.ends: Ends = layouts_for(rules).with_shape(())
        self.laid = 0
        self.sizes = [rules.hand] * rules.seats
        self.stock = rules.boneyard - rules.never_drawn
        self.drew = False
        self.shown = [0] * rules.seats
        self.lacks = [0] * rules.seats

    def copy(self) -> "Position":
        twin = Position.__new__(Position)
        twin.rules, twin.turn, twin.ends, twin.laid = self.rules, self.turn, self.ends, self.laid
        twin.stock, twin.drew = self.stock, self.drew
        twin.sizes, twin.shown, twin.lacks = self.sizes[:], self.shown[:], self.lacks[:]
        return twin

    def options(self, hand: int) -> tuple[Play, ...]:
        """The plays of the seat to move. A draw is a play of no tile; a pass is no play at all."""
        ends = self.ends
        fitting = hand & ends.fits
        plays = (ends.known.get(fitting) or ends.plays(fitting)) if fitting else ()
        if self.stock and (not plays or (self.rules.matadors and self.laid)):
            return (*plays, (0, ends, 0, 0, 0))
        return plays

    def make(self, play: Play | None) -> None:
        """Makes one of `options`, or passes."""
        seat = self.turn
        if play and play[0]:
            self.laid |= play[0]
            self.ends = play[1]
            self.shown[seat] |= play[4]
            self.sizes[seat] -= 1
        else:
            if self.drew:  # a drawn tile was kept, so the older voids may be filled
                self.shown[seat] = self.lacks[seat] = 0
            self.shown[seat] |= self.ends.open_lanes * VOID
            self.lacks[seat] |= self.ends.fits
            if play:
                self.sizes[seat] += 1
                self.stock -= 1
                self.drew = True
                return
        self.turn = (seat + 1) % len(self.sizes)
        self.drew = False

    def play_for(self, chain: Chain, move: Move) -> Play | None:
        """A move of the rules engine on `chain`, in the search's terms."""
        if move.kind != "play":
            return (0, self.ends, 0, 0, 0) if move.kind == "draw" else None
        layouts = self.ends.layouts
        after, left = layouts.of_chain(chain.lay(move)), layouts.lanes[move.outer]
        plays = self.ends.plays(bit_of(move.tile))
        return next(play for play in plays if play[1] is after and play[4] & left == left)


def retrace(view: View) -> Iterator[tuple[Position, Play | None]]:
    """The position before each move of the round with that move; last, the present with None."""
    leader = view.history[0].seat if view.history else view.turn
    position, chain = Position(view.rules, leader or 0), Chain(view.rules)
    for _, move, _ in view.history:
        play = position.play_for(chain, move)
        yield position.copy(), play
        position.make(play)
        if view.forced_lead and not chain.length:
            position.shown = [0] * view.rules.seats
            position.lacks = [outranking(move.tile)] * view.rules.seats
        if move.kind == "play":
            chain = chain.lay(move)
    yield position, None
