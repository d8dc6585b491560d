"""Casual: it keeps its longest line for its own train, and sheds the strays elsewhere."""

from collections.abc import Sequence

from doublesix.layouts.trains import Trains, train_of
from doublesix.moves import Move
from doublesix.tiles import Tile
from doublesix.view import View

from ..masks import bit_of, mask_of
from .lines import cost_of, lines_from, longest, longest_of, tiles_of

THOROUGH = 60_000  # lines, for a player who asks


def trains_of(view: View) -> Trains:
    assert isinstance(view.layout, Trains)
    return view.layout


def longest_train(view: View) -> tuple[list[Tile], bool]:
    """The most tiles that can go on the seat's own train, and whether no line can have more."""
    lines = lines_from(trains_of(view).ends[view.seat].number, mask_of(view.hand), THOROUGH)
    line, left = longest_of(lines, view.rules.blank)
    return tiles_of(line), len(lines) < THOROUGH or not left


def planned(view: View, moves: Sequence[Move]) -> Move:
    layout, blank, own = trains_of(view), view.rules.blank, train_of(view.seat)
    line, strays = longest(layout.ends[view.seat].number, mask_of(view.hand), blank)

    def appeal(move: Move) -> tuple[int, int]:
        if move.kind != "play":
            return -1, 0
        bit = bit_of(move.tile)
        if move.arm != own:
            rank = 3 if bit & strays else 1
        elif (move.inner, move.outer) == line[:2]:
            rank = 4 if own in layout.marked else 2
        else:
            rank = 0
        return rank, cost_of(bit, blank)

    return max(moves, key=appeal)
