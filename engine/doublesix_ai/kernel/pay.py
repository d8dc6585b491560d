"""What a round pays, on masks. The amounts come from the rules' own parts."""

from collections.abc import Callable, Sequence
from dataclasses import astuple
from functools import lru_cache

from doublesix.rules import Rules
from doublesix.rules.bonuses import PREMIOS
from doublesix.rules.tally import Exact

from ..masks import masks_for
from ..stakes import point_worth
from .ends import Ends, Play

_DOUBLE_BLANK = 1
_MOST_FOR_A_ROUND = 2  # where rounds are tallied


class Pay:
    """The terms of one round."""

    def __init__(self, rules: Rules, premio: int, after_tie: bool) -> None:
        awarding, bonuses, masks = rules.awarding, rules.bonuses, masks_for(rules)
        self.point, self.pips_of = point_worth(rules), masks.pips_of
        self.corrido, self.salida = bonuses.corrido, bonuses.salida
        self.exact = isinstance(rules.tallying, Exact)
        self.for_last_tile = rules.counting.out
        # Whether it matters which tile goes out, and on what.
        self.minds_last_tile = bool(bonuses.capicua or bonuses.chuchazo or bonuses.key)
        # Only the other sides' pips are paid, and the lighter side wins a block.
        self.plain = (
            awarding.pays == "pips"
            and (awarding.blocked, awarding.counts_all) == ("side", False)
            and not any(astuple(bonuses))
        )
        self._awarding, self._bonuses = awarding, bonuses
        self._for_tie = int(after_tie and rules.tallying.of_rounds)
        # The award for going out, by the pips that are counted.
        self.awards = [
            awarding.settle_counts((0, pips), 0, 0).points + premio + self._for_tie
            for pips in range(masks.pips_of(masks.all) + 1)
        ]

    def out(self, hands: Sequence[int], seat: int, bit: int, before: Ends, unplayed: int) -> int:
        """What a seat's side gets when it has laid its last tile on the ends `before`."""
        counted, awarding, bonuses = sum(hands), self._awarding, self._bonuses
        if awarding.sides < len(hands) and not awarding.counts_all:
            counted ^= hands[seat - 2]
        award = self.awards[self.pips_of(counted)]
        if bit == before.both_ways:
            if bonuses.key and not unplayed & before.fits:
                return _MOST_FOR_A_ROUND
            award += bonuses.capicua
        return award + bonuses.chuchazo if bit == _DOUBLE_BLANK else award

    def blocked(self, hands: Sequence[int], blocker: int) -> tuple[int, int]:
        """The side paid for a block, and its award. A tie pays nothing to the first side."""
        return self._block(list(map(self.pips_of, hands)), blocker)

    def _block(self, pips: Sequence[int], blocker: int) -> tuple[int, int]:
        award = self._awarding.settle_counts(pips, None, blocker)
        return (0, 0) if award.side is None else (award.side, award.points + self._for_tie)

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

    def within(self, plays: Sequence[Play], hand: int, need: int) -> list[Play]:
        """The plays with what they really score towards an `exact` target."""
        extra = 0 if hand & hand - 1 else self.for_last_tile
        return [
            (bit, ends, scored + extra if scored + extra <= need else 0, pips, shows)
            for bit, ends, scored, pips, shows in plays
        ]


_pay = lru_cache(maxsize=32)(Pay)


def pay_for(rules: Rules, number: int, after_tie: bool) -> Pay:
    return _pay(rules, PREMIOS.get(number, 0) if rules.bonuses.premios else 0, after_tie)
