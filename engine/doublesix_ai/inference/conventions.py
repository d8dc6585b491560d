"""What partners expect of each other. All of it follows from the moves, which everyone sees.

A seat's suit is the number left showing by its first tile; a lead leaves both of its numbers.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from doublesix.layouts import Chain
from doublesix.moves import NOBODY, Step
from doublesix.rules import Rules
from doublesix.rules.joining import EQUAL

# What it is worth to leave a number showing.
_PARTNERS_SUIT, _OWN_SUIT, _RIVALS_SUIT, _PARTNER_PASSED = 4, 1, -1, -2


class Shown(NamedTuple):
    """What one seat's moves have shown."""

    suit: frozenset[int] = frozenset()
    passed: frozenset[int] = frozenset()


def have_conventions(rules: Rules) -> bool:
    """In Matador a number left showing is not one that its player wants back."""
    return rules.partners and rules.joining is EQUAL


def shown_by(rules: Rules, history: Sequence[Step]) -> list[Shown]:
    """By seat."""
    chain, shown = Chain(rules), [Shown()] * rules.seats
    for seat, move, _ in history:
        if seat == NOBODY:
            chain = chain.lay(move)
            continue
        suit, passed = shown[seat]
        if move.kind == "play":
            suit = suit or frozenset({move.outer} if chain.length else move.tile)
            chain = chain.lay(move)
        elif move.kind == "pass":
            passed |= {end.number for end in chain.ends}
        shown[seat] = Shown(suit, passed)
    return shown


class Manners:
    """How a seat should like each number to be left showing, after these moves."""

    def __init__(self, rules: Rules, history: Sequence[Step], seat: int) -> None:
        self._worth: dict[int, int] = {}
        if have_conventions(rules):
            shown = shown_by(rules, history)
            own, second, partner, fourth = shown[seat:] + shown[:seat]
            # Of two claims on a number, the later stands.
            for numbers, worth in (
                (second.suit | fourth.suit, _RIVALS_SUIT),
                (own.suit, _OWN_SUIT),
                (partner.suit, _PARTNERS_SUIT),
                (partner.passed, _PARTNER_PASSED),
            ):
                self._worth |= dict.fromkeys(numbers, worth)

    def favour(self, showing: Iterable[int]) -> int:
        """For a move that leaves these numbers. Only differences between moves mean anything."""
        return sum(self._worth.get(number, 0) for number in set(showing))
