"""Master's nets: one hidden layer that scores the position after a move, in 64ths of a point.

A net is a table of rows, one for each value of each feature. A row's 64 weights are packed into
one long integer, so adding a feature to the whole layer is one addition. Only differences
between the scores of one hand's moves mean anything.
"""

from collections.abc import Sequence
from functools import cache
from math import prod
from pathlib import Path
from struct import Struct
from typing import Any

from doublesix.rules import Rules

from ..kernel.ends import LANE, Play
from ..kernel.position import Position
from ..masks import ALL, DOUBLES, MATADORS, SUITS, tile_of

POINT = 64
UNITS = 64

# The blocks of a net's file, in order, with the number of values of each index. A value beyond
# the last counts as the last. "Next" is the seat that moves next, and "replies" the unseen tiles
# that fit and that it may hold. The trainer's rows.h lists the same.
_BLOCKS = {
    "shape": (3, 5, 7, 3),  # for each suit: ends wanting it, held, unseen, where its double is
    "suit": (7, 3, 4),  # for each suit: which it is, ends wanting it, held
    "shown": (3, 3, 3, 5),  # for each suit and seat: how far on, ends, held, what it has shown
    "sizes": (8, 8),  # tiles held, and next's, less one
    "far_sizes": (6, 6),  # the two seats after next, less one
    "stock": (3, 15),  # seats less two, tiles to draw
    "pool": (22,),  # tiles that next may hold
    "weight": (2, 13),  # whether a block subtracts, mean pips of an unseen tile
    "tile": (29,),  # the tile played; the last is a draw
    "mobility": (2, 4, 12),  # whether it is a draw, own tiles that fit, replies
    "squeeze": (8, 6),  # replies, next's tiles less one
    "pips": (20,),  # pips held, in threes
    "race": (3, 17),  # unseen tiles that fit, pips held over the rivals' likely pips
    "far_replies": (6, 6),  # replies of the two seats after next
    "threats": (8, 4),  # tiles that would score: next's possible ones, own
    "stakes": (24,),  # the fives that next's possible tiles would score
    "count": (36,),  # the count of the ends
    "wild": (2, 5, 5, 3),  # whether it is a draw, matadors held, matadors unseen, blank ends
}

# A unit is a 16-bit lane that starts at 0x8000, so its top bit says whether it is active. Units
# add to and take from the score by turns, and 2**16 is -1 modulo 65537: one `%` sums them all.
_TOPS = int.from_bytes(b"\x00\x80" * UNITS, "little")
_ALTERNATE = 65537

# The facts of one suit fill its 32-bit lane of a key, at these places.
_WANTED, _UNSEEN, _SHOWN, _SUIT = 4, 8, 12, 21
_SUIT_NUMBERS = sum(suit << _SUIT + LANE * suit for suit in range(7))
_PIPS = LANE * 7
_split_suits = Struct("<7I4x").unpack
_MOST_SUIT_KEYS = 50_000


def net_name(rules: Rules) -> str:
    """The net whose game is nearest to these rules."""
    table = 2 if rules.seats == 2 else 4
    if rules.matadors:
        return f"matador-{table}"
    if rules.fives:
        return f"fives-{table}"
    if rules.partners:
        return "partners-4"
    return "block-2" if table == 2 and rules.never_drawn == rules.boneyard else f"draw-{table}"


@cache
def _load(name: str) -> "Net":
    weights = (Path(__file__).parent / "weights" / f"{name}.bin").read_bytes()
    return Net(weights, name.startswith("matador"), name.startswith("fives"))


def net_for(rules: Rules) -> "Net":
    return _load(net_name(rules))


def _rows(weights: bytes) -> list[int]:
    """A file holds a byte for each weight, plus 128: the units that add, then those that take."""
    zero, rows, lanes = _TOPS >> 8, [], bytearray(2 * UNITS)
    for start in range(0, len(weights), UNITS):
        lanes[0::4] = weights[start : start + UNITS // 2]
        lanes[2::4] = weights[start + UNITS // 2 : start + UNITS]
        rows.append(int.from_bytes(lanes, "little") - zero)
    return rows


def _grid(rows: list[int], sizes: Sequence[int]) -> list[Any]:
    """Nested lists, padded with their last entry so that no index needs clamping."""
    step = len(rows) // sizes[0]
    entries: list[Any] = rows
    if len(sizes) > 1:
        entries = [_grid(rows[n * step : (n + 1) * step], sizes[1:]) for n in range(sizes[0])]
    return entries + entries[-1:] * (100 - len(entries))


def _tallies(bits: list[int]) -> list[int]:
    sums = [0]
    for tally in bits:
        sums += [earlier + tally for earlier in sums]
    return sums


class Net:
    def __init__(self, weights: bytes, matadors: bool, fives: bool) -> None:
        rows = _rows(weights)
        self._blocks: dict[str, list[Any]] = {}
        for name, sizes in _BLOCKS.items():
            self._blocks[name], rows = _grid(rows[: prod(sizes)], sizes), rows[prod(sizes) :]
        self._matadors, self._fives = matadors, fives
        self._by_suit_key: dict[int, int] = {}
        # A tile's tally counts it in its suits' lanes, flags a double, and adds its pips.
        self._tally = {0: 0}
        for bit in (1 << n for n in range(28)):
            suits = [] if matadors and bit & MATADORS else [n for n in range(7) if bit & SUITS[n]]
            lanes = sum((9 if bit & DOUBLES else 1) << LANE * suit for suit in suits)
            self._tally[bit] = lanes + (tile_of(bit).pips << _PIPS)
        tallies = list(self._tally.values())[1:]
        self._low, self._high = _tallies(tallies[:14]), _tallies(tallies[14:])
        self._tile = {bit: self._blocks["tile"][(bit.bit_length() - 1) % 29] for bit in self._tally}

    def work(self, plays: int) -> int:
        """About how many microseconds `scores` takes."""
        return 2 + (3 if self._fives else 2) * plays

    def _suit_rows(self, key: int) -> int:
        blocks = self._blocks
        held, wanted, unseen = key & 7, key >> _WANTED & 7, key >> _UNSEEN & 7
        double = 1 if key & 8 else 2 if key >> _UNSEEN & 8 else 0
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
        unseen = ALL ^ position.laid ^ held
        if not position.stock:  # tiles that nobody can hold or draw are out of the game
            asleep = lacks[second]
            if seats > 2:
                asleep &= lacks[third] & (lacks[fourth] if seats > 3 else ALL)
            unseen &= ~asleep
        possible, rivals = unseen & ~lacks[second], sizes[second]
        own = self._low[held & 16383] + self._high[held >> 14]
        hidden = self._low[unseen & 16383] + self._high[unseen >> 14]
        pips, weight, pool = own >> _PIPS, hidden >> _PIPS, unseen.bit_count() or 1
        facts = shown[second] | shown[third] << 3
        base = (
            _TOPS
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
        facts = (facts << _SHOWN) + own + (hidden << _UNSEEN) + _SUIT_NUMBERS
        race, next_size = 25 - rivals * weight // pool, sizes[second] - 1
        by_key, tally, tile = self._by_suit_key, self._tally, self._tile
        mobility, squeeze = blocks["mobility"], blocks["squeeze"]
        heaviness, racing = blocks["pips"], blocks["race"]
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
            for key in _split_suits(keys.to_bytes(32, "little")):
                layer += by_key.get(key) or self._suit_rows(key)
            if seats > 2:
                layer += blocks["far_replies"][(across & fits).bit_count()][
                    (before & fits).bit_count()
                ]
            if self._fives:
                five, ten, fifteen, twenty = after.scorers()
                stakes = threats = (possible & five).bit_count()
                stakes += (possible & ten).bit_count() + (possible & fifteen).bit_count()
                layer += blocks["threats"][threats][(hand & five).bit_count()]
                layer += blocks["stakes"][stakes + (possible & twenty).bit_count()]
                layer += blocks["count"][after.count]
            if self._matadors:
                blanks = len(after.shape) - after.wanted % ((1 << LANE) - 1)  # the lanes' sum
                wild = blocks["wild"][not bit][(hand & MATADORS).bit_count()]
                layer += wild[(unseen & MATADORS).bit_count()][blanks]
            active = layer & _TOPS
            score = (layer & active - (active >> 15)) % _ALTERNATE
            scores.append((score - _ALTERNATE if score > 32768 else score) + POINT * points)
        return scores
