"""The ways to play a turn, and the facts by which Master weighs what each of them leaves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from doublesix.layouts.trains import MEXICAN, train_of
from doublesix.moves import PASS, Move
from doublesix.view import View

from ..inference.voids import Chances, Voids
from ..masks import bit_of, mask_of
from .lines import DOUBLES, NUMBERS, SUITS, Line, cost_of, lines_from, longest, tiles_in
from .planner import trains_of

OPENINGS = 16  # lines that are weighed in full
PLAN_BUDGET = 200  # lines, for the plan that each turn leaves
TILE_WORTH = 10  # in pips, to pick those openings
PHASES = ("opening", "calm", "closing", "last tile")


class Turn(NamedTuple):
    """A line on one train: a tile, a double with its cover, or an opening."""

    arm: str
    line: Line
    left: int  # the hand after it

    @property
    def first(self) -> Move:
        return Move("play", self.line[0], self.line[1], self.arm) if self.line[1:] else PASS


class Facts(NamedTuple):
    """The table after a turn. The plan is the longest line left for the seat's own train."""

    out: int
    tiles: int
    cost: int
    heaviest: int
    numbers: int  # that the hand bears
    links: int  # pairs of its tiles that share a number
    rarity: int  # how seldom the strays' numbers can still come up
    stray_rarity_cost: int  # the same, by what each stray costs
    covered_doubles: int  # in hand, with another tile of the number
    bare_doubles: int
    has_plan: int
    plan: int
    plan_cost: int
    no_strays: int
    stray_numbers: int
    marked: int
    marked_plan: int  # others can spoil it
    own_unseen: int  # tiles that could be drawn for the seat's train, if it has no plan
    can_play: int  # next turn, if the ends stay
    can_shed: int  # a stray
    shed_cost: int
    follow_on: int  # the line that it could lay after this one, on a train that others share
    follow_on_unseen: int  # the tiles with which they could get there first
    on_own: int
    on_mexican: int
    open_double: int  # the turn ends on a double that the seat cannot cover
    open_double_unseen: int  # the tiles that could cover it
    open_double_unmarked: int  # and the seat stands to get a marker for it
    open_double_own: int
    others_play: int  # the mean chance that another seat has a play
    next_plays: int
    leaders_play: int  # the same, counting more for the fewer tiles that they hold
    one_goes_out: int  # the chance that a seat on its last tile can lay it
    others_unmark: int  # the mean chance that another seat can take its marker off


class Outlook:
    def __init__(self, view: View, voids: Voids) -> None:
        self.view, self.layout = view, trains_of(view)
        self.hand = mask_of(view.hand)
        self.unseen = voids.unplayed ^ self.hand
        self._unseen_of = [(self.unseen & suit).bit_count() for suit in SUITS]
        self._chances = Chances(view, voids)
        self._others = self._chances.others

    @property
    def phase(self) -> int:
        """An index into PHASES: how soon somebody else may go out."""
        fewest = min(self.view.hand_sizes[seat] for seat in self._others)
        return 0 if self.layout.unopened else 1 if fewest > 3 else 2 if fewest > 1 else 3

    def turns(self, moves: Sequence[Move]) -> list[Turn]:
        """Those that begin with one of these moves."""
        return list(self._openings(moves) if self.layout.unopened else self._plays(moves))

    def _openings(self, moves: Sequence[Move]) -> list[Turn]:
        arm, number, _ = self.layout.ends[self.view.seat]
        turns = [Turn(arm, line, left) for left, line in lines_from(number, self.hand).items()]
        turns = [turn for turn in turns if turn.first in moves and not _owes_cover(turn)]
        blank = self.view.rules.blank
        turns.sort(key=lambda turn: cost_of(turn.left, blank) + TILE_WORTH * turn.left.bit_count())
        return turns[:OPENINGS] or list(self._plays(moves))

    def _plays(self, moves: Sequence[Move]) -> Iterator[Turn]:
        for move in moves:
            if move.kind != "play":
                continue
            turn = Turn(move.arm, (move.inner, move.outer), self.hand ^ bit_of(move.tile))
            if not _owes_cover(turn):
                yield turn
                continue
            for cover in tiles_in(turn.left & SUITS[move.outer]):
                line = (*turn.line, cover.pips - move.outer)
                yield Turn(move.arm, line, turn.left ^ bit_of(cover))

    def facts(self, turn: Turn) -> Facts:
        arm, line, left = turn
        if not left:
            return Facts(1, *[0] * (len(Facts._fields) - 1))
        view, unseen_of, blank = self.view, self._unseen_of, self.view.rules.blank
        own, shown = train_of(view.seat), line[-1]
        ends = {end.arm: end.number for end in self.layout.ends} | {arm: shown}
        marked = self.layout.marked - {own} if arm == own else self.layout.marked
        public = 0
        for other in (*marked, MEXICAN):
            public |= SUITS[ends[other]]
        plan, strays = longest(ends[own], left, blank, PLAN_BUDGET)
        cost, planned = cost_of(left, blank), len(plan) - 1
        held = [(left & suit).bit_count() for suit in SUITS]
        doubles = [held[number] > 1 for number in NUMBERS if left & DOUBLES[number]]
        stray_tiles = tiles_in(strays)
        costs = [tile.pips or blank for tile in stray_tiles]
        rarities = [
            60 // (2 + unseen_of[high] + (unseen_of[low] if low != high else 0))
            for high, low in stray_tiles
        ]
        sheds = [tile.pips or blank for tile in tiles_in(strays & public)]
        follow_on = 0 if arm == own else len(longest(shown, strays, 0, PLAN_BUDGET)[0]) - 1
        open_double = int(line[-2:] == (shown, shown) and unseen_of[shown] > 0)
        binds = open_double and not self.layout.unopened
        plays = [
            self._chances.of(seat, SUITS[shown] if binds else public | SUITS[ends[train_of(seat)]])
            for seat in self._others
        ]
        sizes = [max(view.hand_sizes[seat], 1) for seat in self._others]
        unmarks = [
            self._chances.of(seat, SUITS[ends[train_of(seat)]])
            for seat in self._others
            if train_of(seat) in marked
        ]
        return Facts(
            out=0,
            tiles=left.bit_count(),
            cost=cost,
            heaviest=max(costs, default=0),
            numbers=sum(map(bool, held)),
            links=sum(count - 1 for count in held if count),
            rarity=sum(rarities),
            stray_rarity_cost=sum(map(int.__mul__, rarities, costs)) // 10,
            covered_doubles=sum(doubles),
            bare_doubles=len(doubles) - sum(doubles),
            has_plan=min(planned, 1),
            plan=planned,
            plan_cost=cost - sum(costs),
            no_strays=int(not strays),
            stray_numbers=len({number for tile in stray_tiles for number in tile}),
            marked=int(own in marked),
            marked_plan=planned if own in marked else 0,
            own_unseen=0 if planned else unseen_of[ends[own]],
            can_play=int(bool(planned or sheds)),
            can_shed=int(bool(sheds)),
            shed_cost=max(sheds, default=0),
            follow_on=min(follow_on, 3),
            follow_on_unseen=unseen_of[shown] if follow_on else 0,
            on_own=int(arm == own),
            on_mexican=int(arm == MEXICAN),
            open_double=open_double,
            open_double_unseen=open_double * unseen_of[shown],
            open_double_unmarked=int(open_double and own not in marked and planned > 0),
            open_double_own=int(open_double and arm == own),
            others_play=sum(plays) // len(plays),
            next_plays=plays[0],
            leaders_play=sum(map(int.__floordiv__, plays, sizes)) // len(plays),
            one_goes_out=max(play * (size == 1) for play, size in zip(plays, sizes, strict=True)),
            others_unmark=sum(unmarks) // len(plays),
        )


def _owes_cover(turn: Turn) -> bool:
    """Whether it ends on a double that the hand can cover, so that the turn is not over."""
    shown = turn.line[-1]
    return turn.line[-2:] == (shown, shown) and bool(turn.left & SUITS[shown])
