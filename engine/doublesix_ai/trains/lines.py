"""The lines that a hand can lay from a number. Hands are masks over the double twelve."""

from itertools import pairwise

from doublesix.rules.joining import EQUAL
from doublesix.tiles import Tile

from ..masks import Masks, bit_of

# The numbers that show in turn, from the one that it starts on: (12, 7, 7, 3) lays 12-7 7-7 7-3.
Line = tuple[int, ...]

_SET = Masks(12, EQUAL)
TILES, NUMBERS, SUITS = _SET.tiles, _SET.numbers, _SET.suits
DOUBLES = tuple(bit_of(Tile(number, number)) for number in NUMBERS)
_PIPS = tuple(tile.pips for tile in TILES)
BUDGET = 2_000  # lines; a dealt hand of fifteen has about fifty


def tiles_in(hand: int) -> list[Tile]:
    """Highest first."""
    tiles = []
    while hand:
        place = hand.bit_length() - 1
        tiles.append(TILES[place])
        hand ^= 1 << place
    return tiles


def tiles_of(line: Line) -> list[Tile]:
    return [Tile.of(*halves) for halves in pairwise(line)]


def cost_of(hand: int, blank: int) -> int:
    """What these tiles would add to a score, where 0-0 costs `blank`."""
    return _SET.pips_of(hand) + (blank if hand & DOUBLES[0] else 0)


def lines_from(number: int, hand: int, budget: int = BUDGET) -> dict[int, Line]:
    """Lines by the tiles that they leave, the empty one included; at most `budget` of them.

    Two orders of the same tiles end on the same number, so only the first is followed. A double
    goes down as soon as its number shows, since waiting could only lose it.
    """
    found: dict[int, Line] = {hand: (number,)}

    def follow(shown: int, left: int, line: Line) -> None:
        fits = left & DOUBLES[shown] or left & SUITS[shown]
        while fits and len(found) < budget:
            place = fits.bit_length() - 1
            fits ^= 1 << place
            rest = left ^ 1 << place
            if rest not in found:
                found[rest] = longer = (*line, _PIPS[place] - shown)
                follow(longer[-1], rest, longer)

    follow(number, hand, (number,))
    return found


def longest(number: int, hand: int, blank: int, budget: int = BUDGET) -> tuple[Line, int]:
    """The line of most tiles, and of those the costliest; and the tiles that it leaves."""
    if not hand & SUITS[number]:
        return (number,), hand
    return longest_of(lines_from(number, hand, budget), blank)


def longest_of(lines: dict[int, Line], blank: int) -> tuple[Line, int]:
    fewest = min(map(int.bit_count, lines))
    left = min(
        (left for left in lines if left.bit_count() == fewest),
        key=lambda left: cost_of(left, blank),
    )
    return lines[left], left
