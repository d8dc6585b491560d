"""Counts and samples the ways in which the unseen tiles can lie.

A hidden hand is a row of slots, each with the tiles it may hold. Placing the unseen tiles one at
a time gives a graph whose nodes are "slots still empty". Counting its paths counts the shuffles,
so one random number below the total names one shuffle, and nothing is ever rejected.
"""

from collections.abc import Mapping, Sequence
from itertools import product
from math import factorial, prod

from ..masks import bits_of

Hands = tuple[int, ...]  # by seat, with the boneyard last
Slots = tuple[int, ...]  # for each tile held, the tiles that it may be
# One home for a tile: the shuffles that follow, the home's slots, its holder, the slots then empty.
_Branch = tuple[int, int, int, int]


class Deals:
    """Every deal that fits. `holders[n]` weighs each row of slots that holder `n` may have."""

    def __init__(self, unseen: int, holders: Sequence[Mapping[Slots, int]]) -> None:
        self._holders = len(holders)
        width = unseen.bit_count().bit_length()  # bits for one group's count of empty slots
        self._most = (1 << width) - 1
        # Slots of one holder that allow the same tiles are interchangeable, and form a group.
        groups: dict[tuple[int, int], int] = {}
        choices = []
        for holder, rows in enumerate(holders):
            packed: dict[int, int] = {}
            for slots, ways in rows.items():
                empty = sum(
                    1 << width * groups.setdefault((holder, slot & unseen), len(groups))
                    for slot in slots
                )
                packed[empty] = packed.get(empty, 0) + ways
            choices.append(packed.items())
        # Tiles with few homes go first, which keeps the graph narrow.
        self._tiles = sorted(
            bits_of(unseen), key=lambda bit: sum(1 for _, allowed in groups if allowed & bit)
        )
        self._homes = [
            [(holder, width * n) for (holder, allowed), n in groups.items() if allowed & bit]
            for bit in self._tiles
        ]
        # The last tiles can go anywhere, so they are counted at once, and branch only when reached.
        self._bound = sum(len(homes) < len(groups) for homes in self._homes)
        self._free_ways = factorial(len(self._tiles) - self._bound)
        self._counts = {0: 1}
        self._branches: dict[int, list[_Branch]] = {}
        starts = (
            (sum(empty for empty, _ in rows), prod(ways for _, ways in rows))
            for rows in product(*choices)
        )
        self._starts = [(empty, ways) for empty, ways in starts if self._count(empty, 0)]
        self.total = sum(ways * self._counts[empty] for empty, ways in self._starts)

    def _count(self, empty: int, placed: int) -> int:
        counts, most = self._counts, self._most
        if empty in counts:
            return counts[empty]
        if placed == self._bound:
            counts[empty] = self._free_ways
            return self._free_ways
        total, branches = 0, []
        for holder, shift in self._homes[placed]:
            if slots := empty >> shift & most:
                rest = empty - (1 << shift)
                ways = slots * (counts[rest] if rest in counts else self._count(rest, placed + 1))
                if ways:
                    branches.append((ways, slots, holder, rest))
                    total += ways
        counts[empty], self._branches[empty] = total, branches
        return total

    def _free_branches(self, empty: int) -> list[_Branch]:
        homes = [(holder, shift, empty >> shift & self._most) for holder, shift in self._homes[-1]]
        orders = factorial(sum(slots for _, _, slots in homes) - 1)
        self._branches[empty] = [
            (slots * orders, slots, holder, empty - (1 << shift))
            for holder, shift, slots in homes
            if slots
        ]
        return self._branches[empty]

    def nth(self, rank: int) -> Hands:
        """The deal of one of the `total` shuffles. Near ranks give like deals."""
        for empty, ways in self._starts:
            if rank < ways * self._counts[empty]:
                break
            rank -= ways * self._counts[empty]
        rank //= ways
        hands, branches = [0] * self._holders, self._branches
        for bit in self._tiles:
            for ways, slots, holder, rest in branches.get(empty) or self._free_branches(empty):
                if rank < ways:
                    hands[holder] |= bit
                    rank //= slots
                    empty = rest
                    break
                rank -= ways
        return tuple(hands)

    def holdings(self) -> dict[int, list[int]]:
        """For each tile, in how many shuffles each holder has it."""
        held = {bit: [0] * self._holders for bit in self._tiles}
        reached = dict(self._starts)
        for bit in self._tiles:
            following: dict[int, int] = {}
            for empty, before in reached.items():
                branches = self._branches.get(empty) or self._free_branches(empty)
                for ways, slots, holder, rest in branches:
                    held[bit][holder] += before * ways
                    following[rest] = following.get(rest, 0) + before * slots
            reached = following
        return held
