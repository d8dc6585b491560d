"""A deal for each lane, as likely as the shuffles behind it.

A few exact samples are copied across the lanes. Then pairs of unseen tiles change places in a
random half of the lanes, wherever both may go. That keeps every deal equally likely, and after
enough passes the lanes have little in common.
"""

from collections.abc import Sequence
from random import Random

from doublesix.rules.lead import highest

from ..chance import Chance
from ..inference.beliefs import Beliefs
from ..masks import bits_of, mask_of
from .numbers import any_of, first

SAMPLES = 64  # the number of lanes is a multiple of this
_PASSES = 12


def places_in(mask: int) -> list[int]:
    return [bit.bit_length() - 1 for bit in bits_of(mask)]


class Dealer:
    def __init__(self, beliefs: Beliefs) -> None:
        self._beliefs, self._deals, view = beliefs, beliefs.deals(), beliefs.view
        # The tiles that each holder may have. The last holds those that are never drawn.
        self._allowed = [beliefs.possible(seat) for seat in range(view.rules.seats)]
        self._allowed.append(beliefs.unseen if view.boneyard else 0)

    def deal(self, width: int, chance: Chance) -> list[list[int]]:
        """By seat and tile, the lanes in which that seat holds it now."""
        view, deals = self._beliefs.view, self._deals
        hands = [[0] * len(view.rules.tiles) for _ in self._allowed]
        for lane in range(SAMPLES):
            sample = deals.nth((lane * deals.total + chance.below(deals.total)) // SAMPLES)
            for hand, tiles in zip(hands, sample, strict=True):
                for tile in places_in(tiles):
                    hand[tile] |= 1 << lane
        size, copies = SAMPLES // 8, width // SAMPLES
        for hand in hands:
            hand[:] = (int.from_bytes(few.to_bytes(size) * copies) if few else 0 for few in hand)
        mix(hands, self._allowed, width, chance)
        for tile in places_in(mask_of(view.hand)):
            hands[view.seat][tile] = (1 << width) - 1
        return hands[:-1]

    def fitting(self, hands: list[list[int]], lanes: int) -> int:
        """Those of the lanes that also fit what is known of all the hands together."""
        beliefs, view = self._beliefs, self._beliefs.view
        if view.forced_lead and not beliefs.lead and view.turn is not None:
            above = places_in(beliefs.masks.outranking(highest(view.hand)))
            above.sort(key=lambda tile: view.rules.tiles[tile].lead_rank, reverse=True)
            leads = first([any_of(hand[tile] for hand in hands) for tile in above])
            leader = hands[view.turn]
            return any_of(lead & leader[tile] for lead, tile in zip(leads, above, strict=True))
        if beliefs.another_can_play:
            fits = places_in(beliefs.masks.fitting(view.chain))
            return any_of(hand[tile] for hand in hands for tile in fits)
        return lanes


def mix(hands: list[list[int]], allowed: Sequence[int], width: int, chance: Chance) -> None:
    """Moves tiles between the hands, in each of which only those `allowed` may lie."""
    coins, tiles = Random(chance.word()).getrandbits, places_in(any_of(allowed))
    holders = [(hand, may) for hand, may in zip(hands, allowed, strict=True) if may]
    for _ in range(_PASSES):
        order = chance.shuffled(tiles)
        for one, other in zip(order[::2], order[1::2], strict=False):
            lanes, pair, takers = coins(width), 1 << one | 1 << other, []
            for hand, may in holders:
                if may & pair == pair:
                    takers.append(hand)
                elif may & pair:
                    lanes ^= lanes & (hand[one] or hand[other])
            for hand in takers:
                moved = (hand[one] ^ hand[other]) & lanes
                hand[one] ^= moved
                hand[other] ^= moved
