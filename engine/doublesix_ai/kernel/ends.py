"""The search's picture of the chain: only its open ends, in no order.

Each distinct set of ends is one shared object that remembers its plays, so the search finds the
moves of a hand with one mask and one look-up.
"""

from functools import cache
from typing import Final

from doublesix.layouts import Chain
from doublesix.rules import Rules
from doublesix.rules.counting import FIVES, Counting
from doublesix.tiles import Tile

from ..masks import Masks, bit_of, bits_of, masks_for, tile_of

# Kinds of end. A led double is one LONE end, which leaves its other side behind when covered.
PLAIN, CROSSWISE, LONE, SPINNER, BARE_ARM = range(5)
_HALVES = (1, 2, 2, 2, 0)
Shape = tuple[tuple[int, int], ...]  # (number, kind), sorted

# What a seat has shown about a suit, as flags in that suit's field of one long number.
FIELD = 32
LEFT, SHUNNED, VOID = 1, 2, 4

# The tile, the ends after it, the points it scores, its pips, and what it shows of its holder.
# A named tuple is slower to take apart, so hot loops unpack this and the rest index it by name.
Play = tuple[int, "Ends", int, int, int]
TILE: Final = 0
ENDS: Final = 1
SCORED: Final = 2
PIPS: Final = 3
SHOWS: Final = 4
_MOST_REMEMBERED = 40_000  # lists of plays; All Fives would otherwise collect millions


class EndsCache:
    """All the `Ends` met so far under one way of joining and counting."""

    def __init__(self, masks: Masks, counting: Counting, spinner: bool, crosswise: bool) -> None:
        self.masks, self.counting, self.spinner = masks, counting, spinner
        # How a double lies matters only if it can be counted or spin.
        self.crosswise = crosswise and (spinner or counting.scores)
        # The field of the suit that follows each number.
        self.fields = [0 if suit is None else 1 << FIELD * suit for suit in masks.wanted]
        self._met: dict[Shape, Ends] = {}
        self._remembered = 0

    def with_shape(self, shape: Shape) -> "Ends":
        ends = self._met.get(shape)
        if ends is None:
            ends = self._met[shape] = Ends(self, shape, len(self._met))
        return ends

    def of_chain(self, chain: Chain) -> "Ends":
        if self.crosswise and chain.length == 1 and chain.ends[0].halves == 2:
            return self.with_shape(((chain.ends[0].number, LONE),))
        kinds = (BARE_ARM, PLAIN, CROSSWISE if self.crosswise else PLAIN)
        shape = (
            (number, SPINNER if arm in chain.bare_sides else kinds[halves])
            for arm, number, halves in chain.ends
        )
        return self.with_shape(tuple(sorted(shape)))

    def promise(self, play: Play) -> int:
        bit, _, points, pips, _ = play
        return -(100 * points + pips + (6 if bit & self.masks.doubles else 0))

    def count_remembered(self) -> None:
        self._remembered += 1
        if self._remembered > _MOST_REMEMBERED:
            self._remembered = 0
            for ends in self._met.values():
                ends.known.clear()


_caches = cache(EndsCache)


def cache_for(rules: Rules) -> EndsCache:
    return _caches(masks_for(rules), rules.counting, rules.spinner, rules.joining.crosswise)


class Ends:
    """One set of open ends. Hot loops write `ends.known.get(fitting) or ends.plays(fitting)`."""

    __slots__ = (
        "_by_tile",
        "_scorers",
        "both_ways",
        "cached",
        "count",
        "fits",
        "key",
        "known",
        "numbers",
        "open_suits",
        "shape",
        "wanted",
    )

    def __init__(self, cached: EndsCache, shape: Shape, key: int) -> None:
        self.cached, self.shape, self.key = cached, shape, key
        self.numbers = frozenset(number for number, _ in shape)
        self.both_ways = 0  # the tile that has just these numbers
        if 0 < len(self.numbers) <= 2:
            self.both_ways = bit_of(Tile(max(self.numbers), min(self.numbers)))
        self.fits = 0 if shape else cached.masks.all
        self.count = 0
        self.wanted = 0  # in each suit's field, how many ends it follows
        self.open_suits = 0  # the same, but at most 1
        for number, kind in shape:
            self.fits |= cached.masks.followers[number]
            self.count += number * _HALVES[kind]
            self.wanted += cached.fields[number]
            self.open_suits |= cached.fields[number]
        self.known: dict[int, tuple[Play, ...]] = {}
        self._by_tile: dict[int, tuple[Play, ...]] = {}
        self._scorers: tuple[int, ...] = ()

    def plays(self, fitting: int) -> tuple[Play, ...]:
        """The different plays of tiles that all fit, the likeliest to be good first."""
        plays = self.known.get(fitting)
        if plays is None:
            listed: list[Play] = []
            for bit in bits_of(fitting):
                listed += self._by_tile.get(bit) or self._plays_of(bit)
            listed.sort(key=self.cached.promise)
            self.cached.count_remembered()
            plays = self.known[fitting] = tuple(listed)
        return plays

    def _plays_of(self, bit: int) -> tuple[Play, ...]:
        cached, shape = self.cached, self.shape
        high, low = tile_of(bit)
        fields, crosswise = cached.fields, cached.crosswise and high == low
        results: list[tuple[list[tuple[int, int]], int]] = []
        if not shape:
            led = [(high, LONE)] if crosswise else [(high, PLAIN), (low, PLAIN)]
            results.append((led, fields[high] | fields[low]))
        wild = bit & cached.masks.wild
        laid, shunned = PLAIN, 0
        if crosswise:
            spun = len(shape) == 4 or any(kind >= LONE for _, kind in shape)
            laid = SPINNER if cached.spinner and not spun else CROSSWISE
        for number, _ in shape:
            if wild or not bit & cached.masks.followers[number]:
                shunned |= fields[number] * SHUNNED
        for place, (number, kind) in enumerate(shape):
            if not bit & cached.masks.followers[number] or (
                place and shape[place - 1] == shape[place]
            ):
                continue
            rest = [*shape[:place], *shape[place + 1 :]]
            if kind == LONE:
                rest.append((number, SPINNER if cached.spinner else CROSSWISE))
            elif kind == SPINNER:
                rest += [(number, BARE_ARM)] * 2
            inner = cached.masks.wanted[number] or 0
            for outer in sorted({high, low}) if wild else (high + low - inner,):
                results.append(([*rest, (outer, laid)], shunned | fields[outer] * LEFT))
        plays = []
        for ends, shows in results:
            after = cached.with_shape(tuple(sorted(ends)))
            points = cached.counting.points(after.count)
            plays.append((bit, after, points, high + low, shows))
        self._by_tile[bit] = tuple(plays)
        return self._by_tile[bit]

    def scorers(self) -> tuple[int, ...]:
        """For each of four rising stakes, the tiles that can score at least that much here."""
        if not self._scorers:
            counting, levels = self.cached.counting, [0] * 4
            stakes = (5, 10, 15, 20) if counting == FIVES else (1, 2, 4, 6)
            for number, kind in self.shape:
                rest = self.count if kind == LONE else self.count - number * _HALVES[kind]
                for outer in self.cached.masks.numbers:
                    if points := counting.points(rest + outer * (2 if outer == number else 1)):
                        for level, stake in enumerate(stakes):
                            levels[level] |= bit_of(Tile.of(number, outer)) * (points >= stake)
            self._scorers = tuple(levels)
        return self._scorers
