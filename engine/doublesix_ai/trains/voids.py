"""The numbers that each seat has shown that it lacks, by drawing, passing or running dry."""

from collections.abc import Iterator

from doublesix.layouts import Trains
from doublesix.moves import Move
from doublesix.tiles import Tile
from doublesix.view import View

from ..masks import bit_of, mask_of
from .lines import DOUBLES, NUMBERS, SUITS


def trains_of(view: View) -> Trains:
    assert isinstance(view.layout, Trains)
    return view.layout


class Voids:
    """For each tile of each hand, oldest first, the numbers that it cannot bear, as flags.

    A void binds only the tiles held at the time, so an older tile has all that a newer one has.
    """

    def __init__(self, layout: Trains) -> None:
        rules = layout.rules
        self.layout = layout
        self.slots = [[0] * rules.hand for _ in range(rules.seats)]
        self.unplayed = mask_of(rules.tiles) ^ DOUBLES[layout.engine]

    @classmethod
    def of(cls, view: View) -> "Voids":
        voids = cls(Trains.bare(view.rules, view.round_number))
        movers = [*(step.seat for step in view.history[1:]), view.turn]
        for (seat, move, _), then in zip(view.history, movers, strict=False):
            voids.see(seat, move, goes_on=then == seat)
        return voids

    def see(self, seat: int, move: Move, goes_on: bool) -> None:
        layout, slots = self.layout, self.slots[seat]
        if move.kind == "play":
            self.unplayed ^= bit_of(move.tile)
            borne = 1 << move.inner | 1 << move.outer
            # Nobody sees which tile it was. Taking the oldest that it could be claims the least.
            slots.remove(next(voids for voids in slots if not voids & borne))
            if layout.unopened and not goes_on:
                self._lacks(seat, 1 << move.outer)
        elif not layout.may_stop(seat):
            self._lacks(seat, sum({1 << end.number for end in layout.open_to(seat)}))
        if move.kind == "draw":
            self.slots[seat].append(0)
        # The layout asks of a hand only whether it can go on.
        hand = (Tile(move.outer, move.outer),) if goes_on else ()
        self.layout, _ = layout.after(seat, move, hand)

    def _lacks(self, seat: int, numbers: int) -> None:
        self.slots[seat] = [voids | numbers for voids in self.slots[seat]]

    def doubt(self, seat: int, number: int) -> int:
        """How many of a seat's tiles could bear a number."""
        return sum(not voids >> number & 1 for voids in self.slots[seat])


def lacks(view: View) -> Iterator[list[tuple[tuple[int, ...], int]]]:
    """By seat and surest first: numbers that it lacks, but for so many tiles drawn since."""
    voids = Voids.of(view)
    unseen = voids.unplayed ^ mask_of(view.hand)
    for seat, held in enumerate(view.hand_sizes):
        doubts = {number: voids.doubt(seat, number) for number in NUMBERS if unseen & SUITS[number]}
        yield [
            (tuple(number for number in doubts if doubts[number] == doubt), doubt)
            for doubt in sorted(set(doubts.values()))
            if doubt < held and seat != view.seat
        ]
