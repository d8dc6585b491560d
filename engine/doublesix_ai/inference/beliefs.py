"""What a seat can infer about the hidden hands. The search, the notes and the odds share it.

A void binds only the tiles held at the time, so each slot of a hand carries its own voids. When
a seat plays, nobody sees which slot the tile left: every possibility is kept, with its weight.
"""

from collections.abc import Iterator
from math import perm
from typing import NamedTuple

from doublesix.layouts import Chain
from doublesix.moves import NOBODY
from doublesix.rules.lead import highest
from doublesix.tiles import Tile
from doublesix.view import View

from ..chance import Chance
from ..masks import bit_of, bits_of, mask_of, masks_for, tile_of, unseen_by
from .deals import Deals, Hands, Slots

# A slot's voids are flags: these two, then one for each number.
_NO_HIGHER_LEAD, _NO_MATADOR, _NO_NUMBER = 1, 2, 4


class Note(NamedTuple):
    """Tiles that a seat does not hold, except perhaps among `except_drawn` drawn since."""

    numbers: tuple[int, ...]
    matadors: bool
    above: Tile | None  # nothing that outranks this forced lead
    except_drawn: int


def _voids_shown(chain: Chain) -> int:
    """The voids of a seat that cannot play. Before the lead, a pass shows none."""
    masks = masks_for(chain.rules)
    suits = {masks.wanted[end.number] for end in chain.ends}
    wild = _NO_MATADOR if masks.wild and suits else 0
    return wild + sum(_NO_NUMBER << suit for suit in suits if suit is not None)


class Beliefs:
    """The voids of every other seat, from one view."""

    def __init__(self, view: View) -> None:
        self.view, rules = view, view.rules
        masks = self.masks = masks_for(rules)
        self.unseen = unseen_by(view)
        self.lead: Tile | None = None
        if view.forced_lead and view.history:
            self.lead = view.history[0].move.tile
        elif view.forced_lead and view.turn == view.seat:
            self.lead = highest(view.hand)
        self._ruled_out = (
            masks.outranking(self.lead) if self.lead else 0,
            masks.wild,
            *masks.suits,
        )
        self._allowed: dict[int, int] = {}
        hands = [(_NO_HIGHER_LEAD if self.lead else 0,) * rules.hand] * rules.seats
        if view.outset:
            lacked = (sum(_NO_NUMBER << n for n in numbers) for numbers in view.outset.lacks)
            hands = [(voids,) * size for voids, size in zip(lacked, view.outset.holds, strict=True)]
        self._rows: list[dict[Slots, int]] = [
            {() if seat == view.seat else hands[seat]: 1} for seat in range(rules.seats)
        ]
        chain = Chain(rules)
        for seat, move, _ in view.history:
            if move.kind == "play":
                chain = chain.lay(move)
            if seat in (view.seat, NOBODY):
                continue
            rows = self._rows[seat]
            if move.kind == "play":
                rows = self._without(rows, bit_of(move.tile))
            elif move.kind == "pass" or not rules.drawing.by_choice:
                rows = _voided(rows, _voids_shown(chain))
            if move.kind == "draw":
                rows = {(*slots, 0): ways for slots, ways in rows.items()}
            self._rows[seat] = rows

    def allowed(self, voids: int) -> int:
        """The tiles that a slot with these voids may hold."""
        if voids not in self._allowed:
            allowed = self.masks.all
            for flag, tiles in enumerate(self._ruled_out):
                if voids >> flag & 1:
                    allowed &= ~tiles
            self._allowed[voids] = allowed
        return self._allowed[voids]

    def _without(self, rows: dict[Slots, int], bit: int) -> dict[Slots, int]:
        after: dict[Slots, int] = {}
        for slots, ways in rows.items():
            for voids in dict.fromkeys(slots):  # like slots lie together, and leave the same rest
                if self.allowed(voids) & bit:
                    place = slots.index(voids)
                    rest = slots[:place] + slots[place + 1 :]
                    after[rest] = after.get(rest, 0) + ways * slots.count(voids)
        return after

    def possible(self, seat: int) -> int:
        """The unseen tiles that a seat's own voids leave open to it."""
        tiles = 0
        for slots in self._rows[seat]:
            if slots:
                tiles |= self.allowed(slots[-1])  # the newest slot has the fewest voids
        return tiles & self.unseen

    def deals(self, stuck: bool = False) -> Deals:
        """The deals that fit the voids; with `stuck`, those in which no other seat can play."""
        holders = []
        for rows in self._rows:
            voided = _voided(rows, _voids_shown(self.view.chain) if stuck else 0)
            allowed: dict[Slots, int] = {}
            for slots, ways in voided.items():
                row = tuple(map(self.allowed, slots))
                allowed[row] = allowed.get(row, 0) + ways
            holders.append(allowed)
        return Deals(self.unseen, [*holders, {(self.masks.all,) * self.view.boneyard: 1}])

    @property
    def another_can_play(self) -> bool:
        """Whether the round would be blocked by now unless another seat had a play."""
        view = self.view
        return (
            view.turn is not None
            and view.boneyard <= view.rules.never_drawn
            and not mask_of(view.hand) & self.masks.fitting(view.chain)
        )

    def sample(self, deals: Deals, count: int, chance: Chance) -> Iterator[Hands]:
        """Deals as likely as the shuffles behind them, one from each equal share of `deals`."""
        view = self.view
        needed = self.masks.fitting(view.chain) if self.another_can_play else 0
        lead_unseen = view.forced_lead and not self.lead
        while True:
            for share in chance.shuffled(list(range(count))):
                hands = deals.nth((share * deals.total + chance.below(deals.total)) // count)
                held = self.unseen ^ hands[-1]
                if needed and not held & needed:
                    continue
                if lead_unseen and view.turn is not None:
                    lead = highest((*map(tile_of, bits_of(held)), *view.hand))
                    if not hands[view.turn] & bit_of(lead):
                        continue
                yield hands

    def notes(self, seat: int) -> tuple[Note, ...]:
        by_doubt: dict[int, int] = {}
        shown = max(max(slots, default=0) for slots in self._rows[seat])  # an oldest slot has all
        for flag, tiles in enumerate(self._ruled_out):
            if not shown >> flag & 1:
                continue
            doubt = max(sum(not voids >> flag & 1 for voids in slots) for slots in self._rows[seat])
            if tiles & self.unseen and doubt < self.view.hand_sizes[seat]:
                by_doubt[doubt] = by_doubt.get(doubt, 0) | 1 << flag
        notes, said = [], 0
        for doubt, voids in sorted(by_doubt.items()):
            open_tiles = self.unseen & self.allowed(said)
            if not open_tiles & ~self.allowed(voids):
                continue
            said |= voids
            numbers = tuple(n for n in self.masks.numbers if voids & _NO_NUMBER << n)
            others = self.unseen & self.allowed(said & ~_NO_HIGHER_LEAD)
            lead_tells = voids & _NO_HIGHER_LEAD and others & self._ruled_out[0]
            above = self.lead if lead_tells else None
            notes.append(Note(numbers, bool(voids & _NO_MATADOR), above, doubt))
        return tuple(notes)


def _voided(rows: dict[Slots, int], shown: int) -> dict[Slots, int]:
    after: dict[Slots, int] = {}
    for slots, ways in rows.items():
        row = tuple(voids | shown for voids in slots)
        after[row] = after.get(row, 0) + ways
    return after


def notes(view: View) -> tuple[tuple[Note, ...], ...]:
    """What each other seat has shown that it lacks, surest first."""
    beliefs = Beliefs(view)
    return tuple(
        () if seat == view.seat else beliefs.notes(seat) for seat in range(view.rules.seats)
    )


def odds(view: View) -> dict[Tile, tuple[float, ...]]:
    """For each unseen tile, the exact chance that each seat holds it. The rest is the boneyard's.

    Every shuffle that fits the history counts the same: nothing is read from a seat's choices.
    """
    beliefs = Beliefs(view)
    if view.forced_lead and not beliefs.lead:
        held = _holdings_before_lead(view, beliefs.unseen)
    else:
        blocked = (
            view.turn is None and all(view.hand_sizes) and max(view.scores) < view.rules.target
        )
        held = beliefs.deals(stuck=blocked).holdings()
        if beliefs.another_can_play:
            for bit, counts in beliefs.deals(stuck=True).holdings().items():
                held[bit] = [every - stuck for every, stuck in zip(held[bit], counts, strict=True)]
    return {
        tile_of(bit): tuple(count / sum(counts) for count in counts[:-1])
        for bit, counts in sorted(held.items())
    }


def _holdings_before_lead(view: View, unseen: int) -> dict[int, list[int]]:
    """Another seat is about to lead, so it holds the highest tile dealt, whichever that is."""
    rules, outranking = view.rules, masks_for(view.rules).outranking
    held = {bit: [0] * (rules.seats + 1) for bit in bits_of(unseen)}
    others = (rules.seats - 1) * rules.hand - 1
    for lead in bits_of(unseen & outranking(highest(view.hand))):
        lower = unseen & ~outranking(tile_of(lead)) & ~lead
        ways = perm(lower.bit_count(), others)
        for bit, counts in held.items():
            if bit & lower:
                share = ways // lower.bit_count()
                for seat in range(rules.seats):
                    if seat != view.seat:
                        counts[seat] += share * (rules.hand - (seat == view.turn))
                counts[-1] += ways - share * others
            else:
                counts[view.turn if bit == lead and view.turn is not None else -1] += ways
    return held
