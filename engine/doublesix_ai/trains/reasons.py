"""One line on what a move at trains does. Each is a fact of the position, as the seat sees it."""

from collections.abc import Iterator

from doublesix.layouts.trains import MEXICAN, train_of
from doublesix.moves import Move
from doublesix.phrases import Phrase
from doublesix.view import View

from .. import english
from ..inference.voids import Voids
from ..masks import bit_of, mask_of
from .lines import SUITS, longest
from .planner import trains_of

CLOSE = 2  # a seat with so few tiles is about to go out


def reason_for(view: View, move: Move) -> Phrase:
    layout, hand = trains_of(view), mask_of(view.hand)
    if move.kind == "play":
        return next(_facts(view, move, hand ^ bit_of(move.tile)))
    if move.kind == "pass" and layout.may_stop(view.seat):
        return english.STOPS_OPENING()
    return english.MUST_DRAW()


def _facts(view: View, play: Move, left: int) -> Iterator[Phrase]:
    """The most telling first."""
    layout, voids, own = trains_of(view), Voids.of(view), train_of(view.seat)
    plays = [move for move in view.legal_moves() if move.kind == "play"]
    others = [seat for seat in range(view.rules.seats) if seat != view.seat]
    close = [seat for seat in others if 0 < view.hand_sizes[seat] <= CLOSE]
    # In an opening more tiles may follow, so the first is not all that can go.
    heaviest = not layout.unopened and play.tile.pips == max(move.tile.pips for move in plays)
    followers = (left & SUITS[play.outer]).bit_count()
    unseen = (voids.unplayed & ~mask_of(view.hand) & SUITS[play.outer]).bit_count()
    if not left:
        yield english.GOES_OUT()
    if play.arm == own and own in layout.marked:
        yield english.UNMARKS()
    if play.tile.is_double and followers:
        yield english.DOUBLE_WITH_COVER()
    if play.tile.is_double and unseen and not layout.unopened:
        yield english.DOUBLE_TO_COVER(count=unseen)
    if len({move.tile for move in plays}) == 1 and not layout.unopened:
        yield english.COVERS_DOUBLE() if layout.binding(view.seat) else english.ONLY_TILE()
    for seat in close:
        in_reach = play.arm in (MEXICAN, *layout.marked)
        if in_reach and voids.doubt(seat, play.inner) and not voids.doubt(seat, play.outer):
            yield english.LEAVES_VOID(number=play.outer, seat=seat)
    if close and heaviest:
        yield english.SHEDS_IN_TIME(count=play.tile.pips, seat=close[0])
    if play.arm == own and followers:
        yield english.GOES_ON(count=_length(play.outer, left))
    start = layout.ends[view.seat].number
    planned = _length(start, mask_of(view.hand))
    if play.arm != own and 0 < planned == _length(start, left):
        yield english.SPARES_LINE(count=planned)
    if followers:
        yield english.STILL_HOLDS(numbers=[play.outer])
    if heaviest:
        yield english.HEAVIEST(count=play.tile.pips)
    yield english.SHEDS_AND_LEAVES(count=play.tile.pips, numbers=[play.outer])


def _length(number: int, hand: int) -> int:
    return len(longest(number, hand, 0)[0]) - 1
