"""Sets of tiles as 28-bit masks. Bit `n` stands for `TILES[n]`."""

from collections.abc import Iterable

from doublesix.layouts import Chain
from doublesix.tiles import TILES, Tile
from doublesix.view import View


def bit_of(tile: Tile) -> int:
    return 1 << (tile.high * (tile.high + 1) // 2 + tile.low)


def mask_of(tiles: Iterable[Tile]) -> int:
    return sum(map(bit_of, tiles))


def tile_of(bit: int) -> Tile:
    return TILES[bit.bit_length() - 1]


def bits_of(mask: int) -> list[int]:
    bits = []
    while mask:
        bits.append(mask & -mask)
        mask &= mask - 1
    return bits


ALL = (1 << len(TILES)) - 1
SUITS = tuple(mask_of(tile for tile in TILES if number in tile) for number in range(7))
DOUBLES = mask_of(tile for tile in TILES if tile.is_double)
MATADORS = mask_of(tile for tile in TILES if tile.is_matador)


def _pip_counts(tiles: Iterable[Tile]) -> bytes:
    """The pips of every subset, by mask. As bytes it takes only microseconds to make."""
    counts, numbers = b"\0", bytes(range(256))
    for tile in tiles:
        counts += counts.translate(numbers[tile.pips :] + numbers[: tile.pips])
    return counts


_LOW_PIPS, _HIGH_PIPS = _pip_counts(TILES[:14]), _pip_counts(TILES[14:])


def pips_of(mask: int) -> int:
    return _LOW_PIPS[mask & 16383] + _HIGH_PIPS[mask >> 14]


def followers(number: int, matadors: bool) -> int:
    """The tiles that go on an end showing this number."""
    if not matadors:
        return SUITS[number]
    return MATADORS | SUITS[7 - number] if number else MATADORS


def fitting(chain: Chain) -> int:
    """The tiles that go somewhere on a chain."""
    fits = 0 if chain.length else ALL
    for end in chain.ends:
        fits |= followers(end.number, chain.rules.matadors)
    return fits


def outranking(lead: Tile) -> int:
    """The tiles that would have been led before this one."""
    rank = lead.lead_rank
    return mask_of(tile for tile in TILES if tile.lead_rank > rank)


def unseen_by(view: View) -> int:
    laid = mask_of(step.move.tile for step in view.history if step.move.kind == "play")
    return ALL ^ laid ^ mask_of(view.hand)
