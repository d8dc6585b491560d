"""A move's name for a player. The chain snakes on the screen, so no name says west or east."""

from collections.abc import Sequence

from doublesix.layouts import Chain
from doublesix.moves import Move
from doublesix.phrases import Phrase

from .. import english


def name_among(chain: Chain, move: Move, moves: Sequence[Move]) -> Phrase:
    """As short as tells it from the tile's other plays. Plays that are the same share a name."""
    if move.kind != "play":
        return english.DRAWING() if move.kind == "draw" else english.PASSING()
    end = end_name(chain, move)
    plays = [one for one in moves if one.kind == "play" and one.tile == move.tile]
    here = [one for one in plays if end_name(chain, one) == end]
    name = english.TILE(tile=str(move.tile))
    if end and len(here) < len(plays):
        name = english.TILE_ON(tile=str(move.tile), end=end)
    if any(one.outer != move.outer for one in here):
        return english.LEAVING(move=name, number=move.outer)
    return name


def end_name(chain: Chain, move: Move) -> Phrase | None:
    """How a double lies matters only where it is counted or can spin."""
    minded = chain.rules.counting.scores or chain.rules.spinner
    for arm, number, halves in chain.ends:
        if arm == move.arm:
            kinds = english.ON_SPINNER, english.ON_NUMBER, english.ON_DOUBLE
            return kinds[halves if minded else 1](number=number)
    return None
