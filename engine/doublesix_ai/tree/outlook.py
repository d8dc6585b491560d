"""The facts that Master weighs about the table that a play would leave."""

from typing import NamedTuple

from doublesix.layouts.tree import TOES, Tree
from doublesix.moves import Move
from doublesix.view import View

from ..inference.voids import Chances, Voids
from ..masks import bit_of, bits_of, mask_of, masks_for, tile_of

PHASES = ("calm", "closing", "last tile")


class Facts(NamedTuple):
    out: int
    cost: int  # of the tiles left
    cost_when_short: int  # the same, counting more in a small hand
    doubles: int  # left in hand
    blank: int  # what the 0-0 in hand costs
    playable: int  # tiles that fit an open end
    can_play: int
    stuck_cost: int  # of the tiles that fit none
    out_of_reach: int  # tiles that fit neither an end nor a playable tile
    ready_doubles: int  # whose number is open
    ready_blank: int
    last_tile_fits: int  # the ends that take the one tile left
    numbers: int  # that the hand can follow
    toes_for_others: int  # doubles yet to come for which the hand has a toe
    toes_for_open: int  # those of them whose number is open
    toeless_for_open: int  # open doubles yet to come for which it has none
    toes_for_own: int
    lets_blank_in: int  # what an unseen 0-0 costs, if a blank is open
    open_numbers: int
    follows: int  # own tiles that go on the new end
    unseen_follow: int  # unseen tiles that do, unless that number was open already
    foot: int  # the play starts one
    foot_toeless: int  # and the hand has no tile for it
    foot_scarcity: int  # how few unseen tiles could fill it
    foot_comes_round: int  # how likely it is to bind still at the seat's next turn, with no toe
    others_play: int  # the mean chance that another seat has a play
    next_plays: int
    leaders_play: int  # the same, counting more for the fewer tiles that they hold
    one_goes_out: int  # the chance that a seat on its last tile can lay it


def tree_of(view: View) -> Tree:
    assert isinstance(view.layout, Tree)
    return view.layout


class Outlook:
    def __init__(self, view: View, voids: Voids) -> None:
        self.view, self.masks = view, masks_for(view.rules)
        self.hand = mask_of(view.hand)
        self.unseen = voids.unplayed ^ self.hand
        self._chances = Chances(view, voids)
        self._sizes = [view.hand_sizes[seat] for seat in self._chances.others]

    @property
    def phase(self) -> int:
        """An index into PHASES: how soon somebody else may go out."""
        fewest = min(self._sizes)
        return 0 if fewest > 3 else 1 if fewest > 1 else 2

    def facts(self, play: Move) -> Facts:
        left = self.hand ^ bit_of(play.tile)
        if not left:
            return Facts(1, *[0] * (len(Facts._fields) - 1))
        before, masks, blank = tree_of(self.view), self.masks, self.view.rules.blank
        tree, suits = before.lay(play), masks.suits
        shown = {tip.number for tip in tree.tips}
        playable = left & self._bearing(shown)
        reach = left & self._bearing({n for bit in bits_of(playable) for n in tile_of(bit)} | shown)
        coming = [n for n in masks.numbers if self.unseen & masks.doubles & suits[n]]
        has_toe = {n for n in masks.numbers if left & suits[n] & ~masks.doubles}
        own_doubles = [tile_of(bit).high for bit in bits_of(left & masks.doubles)]
        starts_foot = play.tile.is_double and tree.foot is not None
        toeless = starts_foot and play.outer not in has_toe
        unseen_toes = (self.unseen & suits[play.outer]).bit_count()
        is_new = not play.tile.is_double and all(tip.number != play.outer for tip in before.tips)
        fitting = self._bearing(tree.wanted)
        plays = [self._chances.of(seat, fitting) for seat in self._chances.others]
        size, cost = left.bit_count(), self._cost(left)
        return Facts(
            out=0,
            cost=cost,
            cost_when_short=cost // size,
            doubles=len(own_doubles),
            blank=blank * (left & 1),
            playable=playable.bit_count(),
            can_play=int(bool(playable)),
            stuck_cost=self._cost(left ^ playable),
            out_of_reach=(left ^ reach).bit_count(),
            ready_doubles=(playable & masks.doubles).bit_count(),
            ready_blank=blank * (playable & 1),
            last_tile_fits=sum(bool(left & suits[tip.number]) for tip in tree.tips) * (size == 1),
            numbers=len(has_toe),
            toes_for_others=len(has_toe.intersection(coming)),
            toes_for_open=len(has_toe.intersection(coming, shown)),
            toeless_for_open=len(shown.intersection(coming) - has_toe),
            toes_for_own=len(has_toe.intersection(own_doubles)),
            lets_blank_in=blank * (0 in coming and 0 in shown),
            open_numbers=len(shown),
            follows=min((left & suits[play.outer]).bit_count(), 2),
            unseen_follow=unseen_toes * is_new,
            foot=int(starts_foot),
            foot_toeless=int(toeless),
            foot_scarcity=starts_foot * 20 // (1 + unseen_toes),
            foot_comes_round=toeless * max(TOES * 100 - sum(plays), 0) // 10,
            others_play=sum(plays) // len(plays),
            next_plays=plays[0],
            leaders_play=sum(map(int.__floordiv__, plays, self._sizes)) // len(plays),
            one_goes_out=max(p * (held == 1) for p, held in zip(plays, self._sizes, strict=True)),
        )

    def _bearing(self, numbers: set[int]) -> int:
        tiles = 0
        for number in numbers:
            tiles |= self.masks.suits[number]
        return tiles

    def _cost(self, tiles: int) -> int:
        return self.masks.pips_of(tiles) + self.view.rules.blank * (tiles & 1)  # 0-0 is bit 0
