"""A net: one hidden layer that scores the position after a move, on the scale of `stakes`.

A net is a table of rows, one for each value of each feature. A row's weights are packed into
one long integer, so adding a feature to the whole layer is one addition. Only differences
between the scores of one hand's moves mean anything.
"""

from collections.abc import Sequence
from copy import copy
from functools import cache
from math import prod
from struct import Struct
from typing import Any

from doublesix.rules import Rules

from ..kernel.ends import FIELD, VOID, Play
from ..kernel.position import Position, Uncovered
from ..masks import CHUNK, Masks, bits_of, masks_for, tile_of
from . import files

# A unit is a 16-bit field that starts at 0x8000, so its top bit says whether it is active. Units
# add to and take from the score by turns, and 2**16 is -1 modulo 65537: one `%` sums them all.
_ALTERNATE = 65537

# The facts of one suit fill its 32-bit field of a key, at these places. Tiles held come first.
# A count of tiles takes four bits, and `_DOUBLE` above them says that the double is among them.
_WANTED, _UNSEEN, _SHOWN, _SUIT = 5, 8, 13, 22
_DOUBLE = 16
_MOST_SUIT_KEYS = 50_000

_loaded: dict[str, "Net"] = {}


def net_for(rules: Rules) -> "Net | None":
    name = files.nearest(rules)
    if name is None:
        return None
    if name not in _loaded:
        _loaded[name] = Net(*files.read(files.FOLDER / f"{name}.bin"), rules)
    return _loaded[name]


def _rows(weights: bytes, units: int, tops: int) -> list[int]:
    zero, rows, fields = tops >> 8, [], bytearray(2 * units)
    for start in range(0, len(weights), units):
        fields[0::4] = weights[start : start + units // 2]
        fields[2::4] = weights[start + units // 2 : start + units]
        rows.append(int.from_bytes(fields, "little") - zero)
    return rows


def _grid(rows: list[int], sizes: Sequence[int]) -> list[Any]:
    """Nested lists, padded with their last entry so that no index needs clamping."""
    step = len(rows) // sizes[0]
    entries: list[Any] = rows
    if len(sizes) > 1:
        entries = [_grid(rows[n * step : (n + 1) * step], sizes[1:]) for n in range(sizes[0])]
    return entries + entries[-1:] * (100 - len(entries))


@cache
def _tallies(masks: Masks) -> tuple[dict[int, int], list[list[int]]]:
    """The tally of each tile, and of every subset of each chunk of tiles.

    A tally counts tiles in their suits' fields, flags the doubles, and adds the pips above them.
    """
    by_tile = {0: 0}
    for bit in bits_of(masks.all):
        tile = tile_of(bit)
        suits = () if bit & masks.wild else set(tile)
        fields = sum(1 + _DOUBLE * tile.is_double << FIELD * suit for suit in suits)
        by_tile[bit] = fields + (tile.pips << FIELD * len(masks.numbers))
    tallies, chunks = list(by_tile.values())[1:], []
    for start in range(0, len(tallies), CHUNK):
        sums = [0]
        for tally in tallies[start : start + CHUNK]:
            sums += [earlier + tally for earlier in sums]
        chunks.append(sums)
    return by_tile, chunks


class Net:
    def __init__(self, header: files.Header, weights: bytes, rules: Rules) -> None:
        shapes, masks = files.BLOCKS, masks_for(rules)
        if not header.covers(rules) or len(weights) != header.units * sum(
            map(prod, shapes.values())
        ):
            raise Uncovered(f"this net was trained for {', '.join(header.tables)}")
        self._tops = int.from_bytes(b"\x00\x80" * header.units, "little")
        rows = _rows(weights, header.units, self._tops)
        self._blocks: dict[str, list[Any]] = {}
        for name, sizes in shapes.items():
            self._blocks[name], rows = _grid(rows[: prod(sizes)], sizes), rows[prod(sizes) :]
        self._all, self._wild, self._counts = masks.all, masks.wild, rules.counting.scores
        self._by_suit_key: dict[int, int] = {}
        self._tally, (self._low, self._high) = _tallies(masks)
        self._tile = {
            bit: self._blocks["tile"][(bit.bit_length() - 1) % len(self._tally)]
            for bit in self._tally
        }
        suits = len(masks.numbers)
        self._suit_numbers = sum(suit << _SUIT + FIELD * suit for suit in masks.numbers)
        self._pips_place, self._suit_keys = FIELD * suits, Struct(f"<{suits}I4x")
        self._fields, self._heeded = sum(1 << FIELD * suit for suit in masks.numbers), -1
        self._each_play = 3 if self._counts else 2

    def unreading(self, partners: bool) -> "Net":
        """A twin that knows every void, but reads nothing into a choice unless its partner's."""
        twin = copy(self)
        twin._heeded = self._fields * (VOID | (7 if partners else VOID) << 3 | VOID << 6)
        return twin

    def work(self, plays: int) -> int:
        """About how many microseconds `scores` takes."""
        return 2 + self._each_play * plays

    def _suit_rows(self, key: int) -> int:
        blocks = self._blocks
        held, wanted, unseen = key & 15, key >> _WANTED & 7, key >> _UNSEEN & 15
        double = 1 if key & _DOUBLE else 2 if key >> _UNSEEN & _DOUBLE else 0
        rows: list[int] = [
            blocks["shape"][wanted][held][unseen][double],
            blocks["suit"][key >> _SUIT][wanted][held],
        ]
        for distance in range(3):
            if shown := key >> _SHOWN + 3 * distance & 7:
                rows.append(blocks["shown"][distance][wanted][held][shown])
        if len(self._by_suit_key) > _MOST_SUIT_KEYS:
            self._by_suit_key.clear()
        layer = self._by_suit_key[key] = sum(rows)
        return layer

    def scores(self, position: Position, held: int, plays: Sequence[Play]) -> list[int]:
        """How good each play is for the seat to move, were `held` its hand."""
        blocks, rules, seat = self._blocks, position.rules, position.turn
        sizes, shown, lacks = position.sizes, position.shown, position.lacks
        seats = len(sizes)
        second, third, fourth = (seat + 1) % seats, (seat + 2) % seats, (seat + 3) % seats
        unseen = self._all ^ position.laid ^ held
        if not position.stock:  # tiles that nobody can hold or draw are out of the game
            undealt = lacks[second]
            if seats > 2:
                undealt &= lacks[third] & (lacks[fourth] if seats > 3 else self._all)
            unseen &= ~undealt
        possible, rivals = unseen & ~lacks[second], sizes[second]
        own = self._low[held & 16383] + self._high[held >> 14]
        hidden = self._low[unseen & 16383] + self._high[unseen >> 14]
        tops, place, point = self._tops, self._pips_place, position.pay.point
        pips, weight, pool = own >> place, hidden >> place, unseen.bit_count() or 1
        facts = shown[second] | shown[third] << 3
        base = (
            tops
            + blocks["sizes"][held.bit_count() - 1][rivals - 1]
            + blocks["stock"][seats - 2][position.stock]
            + blocks["pool"][possible.bit_count()]
            + blocks["weight"][rules.subtract][weight // pool]
        )
        if seats > 2:
            facts |= shown[fourth] << 6
            base += blocks["far_sizes"][sizes[third] - 1][sizes[fourth] - 1]
            across, before = unseen & ~lacks[third], unseen & ~lacks[fourth] if seats > 3 else 0
            if rules.partners:
                rivals = max(rivals + sizes[fourth] - sizes[third], 0)
        facts = ((facts & self._heeded) << _SHOWN) + own + (hidden << _UNSEEN) + self._suit_numbers
        race, next_size = 25 - rivals * weight // pool, sizes[second] - 1
        by_key, tally, tile = self._by_suit_key, self._tally, self._tile
        mobility, squeeze = blocks["mobility"], blocks["squeeze"]
        heaviness, racing = blocks["pips"], blocks["race"]
        split, size = self._suit_keys.unpack, self._suit_keys.size
        scores = []
        for bit, after, points, shed, _ in plays:
            hand, fits, left = held ^ bit, after.fits, pips - shed
            replies = (possible & fits).bit_count()
            layer = (
                base
                + tile[bit]
                + mobility[not bit][(hand & fits).bit_count()][replies]
                + squeeze[replies][next_size]
                + heaviness[left // 3]
                + racing[(unseen & fits).bit_count()][(left + race) // 3 if left + race > 0 else 0]
            )
            keys = facts - tally[bit] + (after.wanted << _WANTED)
            for key in split(keys.to_bytes(size, "little")):
                layer += by_key.get(key) or self._suit_rows(key)
            if seats > 2:
                layer += blocks["far_replies"][(across & fits).bit_count()][
                    (before & fits).bit_count()
                ]
            if self._counts:
                least, more, much, most = after.scorers()
                stakes = threats = (possible & least).bit_count()
                stakes += (possible & more).bit_count() + (possible & much).bit_count()
                layer += blocks["threats"][threats][(hand & least).bit_count()]
                layer += blocks["stakes"][stakes + (possible & most).bit_count()]
                layer += blocks["count"][after.count]
            if self._wild:
                blanks = len(after.shape) - after.wanted % ((1 << FIELD) - 1)  # the fields' sum
                wild = blocks["wild"][not bit][(hand & self._wild).bit_count()]
                layer += wild[(unseen & self._wild).bit_count()][blanks]
            active = layer & tops
            score = (layer & active - (active >> 15)) % _ALTERNATE
            scores.append((score - _ALTERNATE if score > 32768 else score) + point * points)
        return scores
