"""Sets of tiles as masks. Bit `n` stands for the `n`th tile, which is the same in every set."""

from collections.abc import Callable, Iterable
from functools import cache

from doublesix.layouts import Chain
from doublesix.rules import Rules
from doublesix.rules.joining import Joining
from doublesix.rules.rules import TOPS
from doublesix.tiles import Tile, tile_set
from doublesix.view import View

_TILES = tile_set(max(TOPS))
CHUNK = 14  # tiles in one look-up table. Hot code spells out `mask & 16383` and `mask >> 14`


def bit_of(tile: Tile) -> int:
    return 1 << (tile.high * (tile.high + 1) // 2 + tile.low)


def mask_of(tiles: Iterable[Tile]) -> int:
    return sum(map(bit_of, tiles))


def tile_of(bit: int) -> Tile:
    return _TILES[bit.bit_length() - 1]


def bits_of(mask: int) -> list[int]:
    bits = []
    while mask:
        bits.append(mask & -mask)
        mask &= mask - 1
    return bits


def _pip_counts(tiles: Iterable[Tile]) -> bytes:
    """The pips of every subset, by mask. As bytes it takes only microseconds to make."""
    counts, numbers = b"\0", bytes(range(256))
    for tile in tiles:
        counts += counts.translate(numbers[tile.pips :] + numbers[: tile.pips])
    return counts


def _pip_counter(tiles: tuple[Tile, ...]) -> Callable[[int], int]:
    if len(tiles) <= 2 * CHUNK:
        low, high = _pip_counts(tiles[:CHUNK]), _pip_counts(tiles[CHUNK:])
        return lambda mask: low[mask & 16383] + high[mask >> 14]
    ones, twos, fours, eights, sixteens = (
        mask_of(tile for tile in tiles if tile.pips & place) for place in (1, 2, 4, 8, 16)
    )
    return lambda mask: (
        (mask & ones).bit_count()
        + 2 * (mask & twos).bit_count()
        + 4 * (mask & fours).bit_count()
        + 8 * (mask & eights).bit_count()
        + 16 * (mask & sixteens).bit_count()
    )


class Masks:
    """One set of tiles under one way of joining. No mask is wider than its set, for speed."""

    def __init__(self, top: int, joining: Joining) -> None:
        tiles = self.tiles = tile_set(top)
        self.numbers = range(top + 1)
        self.all = mask_of(tiles)
        self.suits = tuple(mask_of(tile for tile in tiles if n in tile) for n in self.numbers)
        self.doubles = mask_of(tile for tile in tiles if tile.is_double)
        self.wild = mask_of(filter(joining.is_wild, tiles))
        # The suit that follows each number. In Matador none follows a blank.
        self.wanted = [n if n in self.numbers else None for n in map(joining.wanted, self.numbers)]
        self.followers = [self.wild | (0 if n is None else self.suits[n]) for n in self.wanted]
        self.pips_of = _pip_counter(tiles)

    def fitting(self, chain: Chain) -> int:
        """The tiles that go somewhere on a chain."""
        fits = 0 if chain.length else self.all
        for end in chain.ends:
            fits |= self.followers[end.number]
        return fits

    def outranking(self, lead: Tile) -> int:
        """The tiles that would have been led before this one."""
        rank = lead.lead_rank
        return mask_of(tile for tile in self.tiles if tile.lead_rank > rank)


_masks = cache(Masks)


def masks_for(rules: Rules) -> Masks:
    return _masks(rules.top, rules.joining)


def unseen_by(view: View) -> int:
    laid = mask_of(step.move.tile for step in view.history if step.move.kind == "play")
    return masks_for(view.rules).all ^ laid ^ mask_of(view.hand)
