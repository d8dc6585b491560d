"""What a play at Chicken Foot does. Each is a fact of the position, as the seat sees it."""

from collections.abc import Iterator

from doublesix.moves import Move
from doublesix.phrases import Phrase
from doublesix.view import View

from .. import english
from .outlook import tree_of


def reasons_for(view: View, play: Move) -> Iterator[Phrase]:
    """The most telling first."""
    tree, moves, cost = tree_of(view).lay(play), view.legal_moves(), view.rules.awarding.held
    left = [tile for tile in view.hand if tile != play.tile]
    followers = [tile for tile in left if play.outer in tile]
    if not left:
        yield english.GOES_OUT()
    if len({move.tile for move in moves}) == len(moves) == 1:
        yield english.ONLY_TILE()
    if cost([play.tile]) > play.tile.pips:
        yield english.SHEDS_BLANK(points=cost([play.tile]))
    if play.tile.is_double and tree.foot:
        yield english.FOOT_WITH_TOE() if followers else english.STARTS_FOOT()
    for double in followers:
        if double.is_double:
            yield english.OPENS_FOR_DOUBLE(tile=str(double))
    if followers:
        yield english.STILL_HOLDS(numbers=[play.outer])
    if cost([play.tile]) == max(cost([move.tile]) for move in moves):
        yield english.HEAVIEST(count=play.tile.pips)
