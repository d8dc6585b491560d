"""The numbers that each seat has shown that it lacks, in any layout.

This keeps one account of each hand. `beliefs` keeps every account, with its weight, which exact
odds need and only the small hands of a line can afford.
"""

from collections import Counter
from collections.abc import Iterator

from doublesix.layouts import layout_of
from doublesix.moves import Move
from doublesix.rules import Rules
from doublesix.view import View

from ..chance import Chance
from ..masks import bit_of, bits_of, mask_of, masks_for
from .deals import Hands


class Voids:
    """For each tile of each hand, oldest first, the numbers that it cannot bear, as flags.

    A void binds only the tiles held at the time, so an older tile has all that a newer one has.
    """

    def __init__(self, rules: Rules, number: int) -> None:
        self.layout, self.suits = layout_of(rules).bare(rules, number), masks_for(rules).suits
        self.slots = [[0] * rules.hand for _ in range(rules.seats)]
        self.unplayed = mask_of(rules.shuffled(number))

    @classmethod
    def of(cls, view: View) -> "Voids":
        voids = cls(view.rules, view.round_number)
        steps = view.history[voids._begin(view) :]
        movers = [*(step.seat for step in steps[1:]), view.turn]
        for (seat, move, _), then in zip(steps, movers, strict=False):
            voids.see(seat, move, goes_on=then == seat)
        return voids

    def _begin(self, view: View) -> int:
        """Takes up a position that was given as it lay. Returns how many moves that stands for."""
        if view.outset is None:
            return 0
        laid, _, holds, lacks = view.outset
        for _, play, _ in view.history[:laid]:
            self.unplayed ^= bit_of(play.tile)
            self.layout, _ = self.layout.after(0, play, ())
        flags = [sum(1 << number for number in numbers) for numbers in lacks]
        self.slots = [[voids] * held for voids, held in zip(flags, holds, strict=True)]
        return laid

    def see(self, seat: int, move: Move, goes_on: bool) -> None:
        slots = self.slots[seat]
        if move.kind == "play":
            self.unplayed ^= bit_of(move.tile)
            borne = 1 << move.inner | 1 << move.outer
            # Nobody sees which tile it was. Taking the oldest that it could be claims the least.
            slots.remove(next(voids for voids in slots if not voids & borne))
        if shown := sum(1 << number for number in self.layout.lacking(seat, move, goes_on)):
            self.slots[seat] = [voids | shown for voids in slots]
        if move.kind == "draw":
            self.slots[seat].append(0)
        # A layout asks of a hand only whether it can follow the tile just laid.
        hand = (move.tile,) if goes_on and move.kind == "play" else ()
        self.layout, _ = self.layout.after(seat, move, hand)

    def doubt(self, seat: int, number: int) -> int:
        """How many of a seat's tiles could bear a number."""
        return sum(not voids >> number & 1 for voids in self.slots[seat])

    def barred(self, voids: int) -> int:
        """The tiles that bear any of these numbers."""
        tiles = 0
        for number, suit in enumerate(self.suits):
            if voids >> number & 1:
                tiles |= suit
        return tiles

    def lacks(self, view: View, seat: int) -> list[tuple[tuple[int, ...], int]]:
        """Surest first: numbers that a seat lacks, but for so many tiles drawn since."""
        unseen = self.unplayed ^ mask_of(view.hand)
        doubts = {n: self.doubt(seat, n) for n, suit in enumerate(self.suits) if unseen & suit}
        return [
            (tuple(number for number in doubts if doubts[number] == doubt), doubt)
            for doubt in sorted(set(doubts.values()))
            if doubt < view.hand_sizes[seat] and seat != view.seat
        ]

    def deals(self, view: View, chance: Chance) -> Iterator[Hands]:
        """Random deals that fit the voids: each other seat's hand, then the boneyard.

        The tightest slots choose first, so the deals are close to equally likely but not exactly.
        """
        unseen = self.unplayed ^ mask_of(view.hand)
        others = [seat for seat in range(len(self.slots)) if seat != view.seat]
        slots = [(unseen & ~self.barred(v), seat) for seat in others for v in self.slots[seat]]
        slots.sort(key=lambda slot: slot[0].bit_count())
        allowed = [tiles for tiles, _ in slots]
        while True:
            holders: dict[int, int] = {}
            for slot in range(len(slots)):
                _fill(slot, allowed, holders, set(), chance)
            hands = [0] * len(self.slots)
            for bit, slot in holders.items():
                hands[slots[slot][1]] |= bit
            yield (*hands, unseen ^ sum(hands))


class Chances:
    """Rough chances, in hundredths, that the other seats hold given tiles."""

    def __init__(self, view: View, voids: Voids) -> None:
        seats, unseen = view.rules.seats, voids.unplayed ^ mask_of(view.hand)
        self.others = [(view.seat + later) % seats for later in range(1, seats)]  # next first
        self._pools = {
            seat: [(unseen & ~voids.barred(v), n) for v, n in Counter(voids.slots[seat]).items()]
            for seat in self.others
        }
        self._known: dict[tuple[int, int], int] = {}

    def of(self, seat: int, tiles: int) -> int:
        """That a seat holds any of these tiles, taking each group of its hand on its own."""
        if (seat, tiles) not in self._known:
            misses = hands = 1
            for pool, held in self._pools[seat]:
                size, others = pool.bit_count(), (pool & ~tiles).bit_count()
                for taken in range(min(held, size)):
                    misses, hands = misses * max(others - taken, 0), hands * (size - taken)
            self._known[seat, tiles] = 100 - 100 * misses // hands
        return self._known[seat, tiles]


def _fill(
    slot: int, allowed: list[int], holders: dict[int, int], tried: set[int], chance: Chance
) -> bool:
    """Gives a slot a free tile, or else the tile of another slot that can be filled again."""
    if free := bits_of(allowed[slot] & ~sum(holders)):
        holders[free[chance.below(len(free))]] = slot
        return True
    for bit in bits_of(allowed[slot]):
        if bit not in tried:
            tried.add(bit)
            if _fill(holders[bit], allowed, holders, tried, chance):
                holders[bit] = slot
                return True
    return False
