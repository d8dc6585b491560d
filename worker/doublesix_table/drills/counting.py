"""Count and Weigh: the tiles and the pips that are neither in the hand nor on the board."""

from doublesix_ai.masks import bits_of, tile_of, unseen_by

from ..messages.drills import Question
from ..notation import written
from .asking import HARDEST, Asking, Found, Search, laid

_WEIGHTS_APART = (12, 8, 5, 3, 1)  # pips between one answer and the next, by level
_WEIGHTS = 4


def _place(asking: Asking) -> int:
    """The harder the question, the longer the chain."""
    lengths = [position.chain.length for position in asking.positions]
    wanted = max(2, lengths[-1] * asking.level // HARDEST - asking.chance.below(2))
    return lengths.index(min(wanted, lengths[-1]))


def count(asking: Asking) -> Search:
    yield None
    place = _place(asking)
    view = asking.view(place)
    board, suits = laid(view), range(view.rules.top + 1)
    on_board = [sum(suit in tile for tile in board) for suit in suits]
    # At first a number that shows, as at the table; later one of those that are laid most.
    if asking.level < 3:
        worth_asking = [end.number for end in view.chain.ends]
    else:
        worth_asking = [suit for suit in suits if on_board[suit] >= max(on_board) - 2]
    suit = asking.chance.shuffled(worth_asking)[0]
    out = [tile for tile in map(tile_of, bits_of(unseen_by(view))) if suit in tile]
    held = [tile for tile in view.hand if suit in tile]
    question: Question = {
        "form": "count",
        "suit": suit,
        "answers": list(range(len(suits) + 1)),
        "right": len(out),
        "marked": written([tile for tile in board if suit in tile] + held),
        "sum": [len(suits), on_board[suit], len(held)],
        "out": written(out),
    }
    return Found(question, place, place)


def weigh(asking: Asking) -> Search:
    yield None
    place = _place(asking)
    view = asking.view(place)
    out = [tile_of(bit) for bit in bits_of(unseen_by(view))]
    right, apart = sum(tile.pips for tile in out), _WEIGHTS_APART[asking.level - 1]
    below = min(asking.chance.below(_WEIGHTS), right // apart)
    question: Question = {
        "form": "weigh",
        "answers": [right + (step - below) * apart for step in range(_WEIGHTS)],
        "right": right,
        "marked": [],
        "sum": [
            sum(tile.pips for tile in tiles) for tiles in (view.rules.tiles, laid(view), view.hand)
        ],
    }
    return Found(question, place, place)
