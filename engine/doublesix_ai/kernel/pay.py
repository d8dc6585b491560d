"""What a round pays, on masks. The amounts come from the rules' own parts."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from doublesix.rules import Rules
from doublesix.rules.bonuses import kinds_of_last_tile
from doublesix.scoring import Outcome, settle
from doublesix.tiles import Tile
from doublesix.view import View

from ..masks import masks_for
from ..stakes import point_worth
from .ends import Ends, Play

_DOUBLE_BLANK = 1
_UNLIMITED = 1_000
# What a last tile can be, as flags. The lanes' `LastTile` has them in this order.
_DOUBLE, _BOTH_ENDS, _BLANK, _LOCKS = 1, 2, 4, 8


def _going_out(seats: int, flags: int) -> Outcome:
    """A round that ended with such a tile."""
    tile = Tile(0, 0) if flags & _BLANK else Tile(1, 1) if flags & _DOUBLE else Tile(1, 0)
    ends = tile if flags & _BOTH_ENDS else (tile.high, 2)
    unplayed = () if flags & _LOCKS else (Tile(2, tile.high),)
    return Outcome((0,) * seats, 0, 0, frozenset(kinds_of_last_tile(tile, ends, unplayed)))


class Pay:
    """The terms of one round."""

    def __init__(self, rules: Rules, number: int, ties: int, entries: tuple[int, ...]) -> None:
        def bonuses(outcome: Outcome) -> int:
            settled = settle(rules, (0,) * rules.sides, outcome, number, ties)
            return sum(points for _, _, points in settled.bonuses)

        awarding, masks = rules.awarding, masks_for(rules)
        self.point, self.pips_of = point_worth(rules), masks.pips_of
        self.corrido, self.salida = rules.corrido, rules.salida
        self.exact = rules.tallying.exact
        self.entries = entries  # by side, the least that its next score must be to be written
        self.limited = self.exact or any(entries)  # so a count may score nothing
        self.for_last_tile = rules.counting.out
        self.minds_last_tile = bool(rules.for_last_tile)
        # What the winner gets on top of the award: by the last tile's flags, and for a block.
        self.for_going_out = [bonuses(_going_out(rules.seats, flags)) for flags in range(16)]
        self.for_block = bonuses(Outcome(tuple(range(rules.seats)), None))
        # Only the other sides' pips are paid, and the lighter side wins a block.
        self.plain = (
            awarding.pays == "pips"
            and (awarding.blocked, awarding.counts_all) == ("side", False)
            and not (rules.in_play or any(self.for_going_out) or any(entries))
        )
        self._awarding, self._doubles = awarding, masks.doubles
        # For going out with an ordinary tile, by the pips that are counted.
        self.awards = [
            awarding.settle_counts((0, pips), 0, 0).points + self.for_going_out[0]
            for pips in range(masks.pips_of(masks.all) + 1)
        ]

    def out(self, hands: Sequence[int], seat: int, bit: int, before: Ends, unplayed: int) -> int:
        """What a seat's side gets when it has laid its last tile on the ends `before`."""
        counted, awarding = sum(hands), self._awarding
        if awarding.sides < len(hands) and not awarding.counts_all:
            counted ^= hands[seat - 2]
        award = self.awards[self.pips_of(counted)]
        if not self.minds_last_tile:
            return award
        flags = (_DOUBLE | _BLANK * (bit == _DOUBLE_BLANK)) if bit & self._doubles else 0
        if bit == before.both_ways:
            flags |= _BOTH_ENDS if unplayed & before.fits else _BOTH_ENDS | _LOCKS
        return award + self.for_going_out[flags] - self.for_going_out[0]

    def blocked(self, hands: Sequence[int], blocker: int) -> tuple[int, int]:
        """The side paid for a block, and its award. A tie pays nothing to the first side."""
        return self._block(list(map(self.pips_of, hands)), blocker)

    def _block(self, pips: Sequence[int], blocker: int) -> tuple[int, int]:
        award = self._awarding.settle_counts(pips, None, blocker)
        return (0, 0) if award.side is None else (award.side, award.points + self.for_block)

    def plainly(self, hands: Sequence[int], out: int | None) -> tuple[int, int]:
        """`out` and `blocked` for `plain` terms, and for two sides several times as fast."""
        pips_of, awarding = self.pips_of, self._awarding
        if awarding.sides != 2:
            if out is None:
                return self.blocked(hands, 0)
            return out, self.awards[pips_of(sum(hands))]
        if len(hands) > 2:
            hands = hands[0] | hands[2], hands[1] | hands[3]
        if out is not None:
            side = out % 2
            return side, self.awards[pips_of(hands[1 - side])]
        own, other = pips_of(hands[0]), pips_of(hands[1])
        side, own, other = (0, own, other) if own <= other else (1, other, own)
        return side, self.awards[0 if own == other else other - own if awarding.subtract else other]

    def blocked_margin(self) -> Callable[[int, int], int]:
        """The blocker's margin, from its pips and the other's: two seats, or two `plain` sides."""
        awards, own_share = self.awards, int(self._awarding.subtract)

        def plainly(ours: int, theirs: int) -> int:
            if ours > theirs:
                return -awards[ours - own_share * theirs]
            return awards[theirs - own_share * ours] if ours < theirs else 0

        def by_the_rules(ours: int, theirs: int) -> int:
            side, award = self._block((ours, theirs), 0)
            return -award if side else award

        return plainly if self.plain else by_the_rules

    def written(
        self, plays: Sequence[Play], hand: int, side: int, gained: int, needs: Sequence[int]
    ) -> list[Play]:
        """The plays with what they really score, for a side that has `gained` so much since."""
        extra = 0 if hand & hand - 1 else self.for_last_tile
        least = 0 if gained else self.entries[side]
        most = needs[side] - gained if self.exact else _UNLIMITED
        return [
            (bit, ends, scored + extra if least <= scored + extra <= most else 0, pips, shows)
            for bit, ends, scored, pips, shows in plays
        ]


def pay_in(view: View) -> Pay:
    entries = tuple(0 if score else view.rules.entry for score in view.scores)
    return pay_for(view.rules, view.round_number, view.ties, entries)


pay_for = lru_cache(maxsize=32)(Pay)
