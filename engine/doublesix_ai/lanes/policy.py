"""How every seat chooses in a playout: by a sum of small weights, fitted by self-play.

A weight belongs to a cell of `features` in one of four roles. An ordinary tile COVERS one number
and SHOWS another, or SQUARES the ends if that one was showing already. A DOUBLE changes nothing.
A lead shows both of its numbers. Where the ends score, a fifth role weighs what a play COUNTS.
"""

import json
from collections.abc import Sequence
from functools import cache, reduce
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from doublesix.moves import Move
from doublesix.rules import Rules
from doublesix.tiles import Tile

from ..net import files
from .counts import count_cells, number_of
from .features import Cells, at, cells_of, group_sizes
from .numbers import Number, add, constant, first, highest, sum_of_columns
from .rounds import Play, Rounds, covers

FOLDER = Path(__file__).parent / "weights"
SHOWS, COVERS, SQUARES, DOUBLE, COUNTS = range(5)
STAGES = range(4)  # the lead, then each third of the round
_FEW = 24  # with a choice in under one lane in this many, a turn is not worth the weighing

Weights = list[list[list[int]]]  # by stage, role and cell. None is negative
Term = tuple[int, int]  # a role, and whose cells: a number's, or with -2 and -1 an end's


class Option(NamedTuple):
    """A kind of play, and the lanes in which it can be made."""

    lanes: int
    end: int  # 0 is the west; a lead is on the east
    outer: int | list[int]  # the number that it leaves, or that number's lanes
    terms: tuple[Term, ...]
    lead: Tile | None = None

    def halves(self, rounds: Rounds) -> tuple[int, int]:
        """The inner and the outer, where every lane has the same ends."""
        if self.lead:
            return self.lead
        inner, outer = rounds.ends[self.end].index(rounds.all), self.outer
        return inner, outer if isinstance(outer, int) else outer.index(rounds.all)


def stage_of(rounds: Rounds) -> int:
    tiles = rounds.rules.seats * rounds.rules.hand
    return min(1 + 7 * rounds.turns // (2 * tiles), STAGES[-1]) if rounds.turns else 0


def options_in(rounds: Rounds) -> list[Option]:
    """The distinct plays of the seat to move. Higher numbers come first."""
    hand, playing = rounds.hands[rounds.turn], rounds.playing[0]
    if not rounds.turns:
        return _leads(rounds)
    ends = [[shows & playing for shows in end] for end in rounds.ends]
    alike = at(*ends)
    alike ^= alike & (rounds.crosswise[0] ^ rounds.crosswise[1])
    ends[1] = [shows ^ shows & alike for shows in ends[1]]
    doubles = [hand[suit[number]] for number, suit in enumerate(rounds.suits)]
    options = [
        Option(at(ends[end], doubles), end, ends[end], ((DOUBLE, end - 2),)) for end in (0, 1)
    ]
    squares = 0
    for number in reversed(range(len(doubles))):
        tiles = [hand[tile] for tile in rounds.suits[number]]
        tiles[number] = 0
        for end in (0, 1):
            lanes = at(ends[end], tiles)
            if square := lanes & ends[1 - end][number]:
                lanes ^= square
                squares |= square
            options.append(Option(lanes, end, number, ((SHOWS, number), (COVERS, end - 2))))
    for end in (0, 1):
        options.append(
            Option(squares, end, ends[1 - end], ((SQUARES, -1 - end), (COVERS, end - 2)))
        )
    return [option for option in options if option.lanes]


def _leads(rounds: Rounds) -> list[Option]:
    """In the order of a forced lead."""
    options = []
    for tile in sorted(rounds.rules.tiles, key=lambda tile: tile.lead_rank, reverse=True):
        high, low = tile
        terms = ((DOUBLE, high),) if tile.is_double else ((SHOWS, high), (SHOWS, low))
        if lanes := rounds.hands[rounds.turn][rounds.suits[high][low]]:
            options.append(Option(lanes, 1, low, terms, tile))
    return options


def play_of(rounds: Rounds, options: Sequence[Option], chosen: Sequence[int]) -> Play:
    """`chosen` has the lanes in which each option is taken."""
    on, inner, outer = [0, 0], [0] * len(rounds.suits), [0] * len(rounds.suits)
    for option, lanes in zip(options, chosen, strict=True):
        if not lanes:
            continue
        on[option.end] |= lanes
        if option.lead:
            inner[option.lead.high] |= lanes
        if isinstance(option.outer, int):
            outer[option.outer] |= lanes
        else:
            outer = [kept | shows & lanes for kept, shows in zip(outer, option.outer, strict=True)]
    if rounds.turns:
        inner = [west & on[0] | east & on[1] for west, east in zip(*rounds.ends, strict=True)]
    return Play(on[0], on[1], inner, outer)


def place_of(move: Move, options: Sequence[Option], rounds: Rounds) -> int:
    """Which option a play is, where every lane has the same ends."""
    places = [n for n, option in enumerate(options) if option.halves(rounds) == move[1:3]]
    return places[-(move.arm == "E")]


def terms_of(rounds: Rounds, options: Sequence[Option]) -> tuple[list[Cells], list[list[Term]]]:
    """All the cells that matter at this turn, and the terms of each option's score."""
    by_number, by_end = cells_of(rounds)
    terms = [list(option.terms) for option in options]
    if rounds.rules.counting.scores:
        ends = list(map(number_of, rounds.ends, rounds.crosswise))
        for own, (lanes, end, outer, ((role, _), *_), lead) in zip(terms, options, strict=True):
            if isinstance(outer, int):
                count = constant(lead.pips if lead else outer, lanes)
            else:
                count = number_of(outer, lanes * (role == DOUBLE))
            own.append((COUNTS, len(by_number)))
            by_number.append(count_cells(rounds, add(count, ends[1 - end]), lanes))
    return by_number + by_end, terms


def lanes_with_a_choice(options: Sequence[Option]) -> int:
    some = several = 0
    for option in options:
        several |= some & option.lanes
        some |= option.lanes
    return several


class Policy:
    def __init__(self, groups: Sequence[int], weights: Weights) -> None:
        bounds = list(pairwise(accumulate(groups, initial=0)))
        # For each binary digit of a role's score, the cells of each group whose weights have it.
        self._digits = [
            [
                [
                    [
                        cells
                        for start, stop in bounds
                        if (cells := [n for n in range(start, stop) if role[n] >> place & 1])
                    ]
                    for place in range(max(role).bit_length())
                ]
                for role in stage
            ]
            for stage in weights
        ]

    def scores(self, rounds: Rounds, options: Sequence[Option]) -> list[Number]:
        (cells, terms), roles = terms_of(rounds, options), self._digits[stage_of(rounds)]
        wanted = {term for own in terms for term in own}
        parts = {(role, of): _weighed(roles[role], cells[of]) for role, of in wanted}
        return [reduce(add, map(parts.__getitem__, own)) for own in terms]

    def choose(self, rounds: Rounds, forced_lead: bool = False) -> Play:
        options = options_in(rounds)
        masks = [option.lanes for option in options]
        if _FEW * lanes_with_a_choice(options).bit_count() > rounds.width and not forced_lead:
            masks = highest(self.scores(rounds, options), masks, rounds.all)
        return play_of(rounds, options, first(masks))


def _weighed(digits: list[list[list[int]]], cells: Cells) -> Number:
    columns = []
    for groups in digits:
        column = []
        for group in groups:
            lanes = 0
            for cell in group:
                if mask := cells[cell]:
                    lanes = lanes | mask if lanes else mask
            if lanes:
                column.append(lanes)
        columns.append(column)
    return sum_of_columns(columns)


def in_lanes(rules: Rules) -> bool:
    """Whether Master and the coach use the lanes here. They prefer a net, if there is one."""
    return covers(rules) and not files.nearest(rules)


def nearest(rules: Rules) -> str:
    """The name of the weights that were fitted at the table nearest to this one."""
    table = "pairs" if rules.partners else rules.seats
    if rules.counting.scores:
        return "threes-3" if rules.seats == 2 else f"threes-{table}"
    if rules.top == 9:
        return "nines-pairs"
    if rules.tallying.of_rounds and rules.seats == 4:
        return f"{'graded' if rules.finishes == 'graded' and rules.partners else 'rounds'}-{table}"
    if rules.partners and (rules.chuchazo or rules.premios):
        return "prizes-pairs"
    return f"pips-{table}"


def policy_for(rules: Rules) -> Policy:
    return _loaded(nearest(rules), *group_sizes(rules))


@cache
def _loaded(name: str, *groups: int) -> Policy:
    return Policy(groups, json.loads((FOLDER / f"{name}.json").read_bytes()))
