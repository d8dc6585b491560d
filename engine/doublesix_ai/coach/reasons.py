"""One line on what a move does. Every reason is a fact of the position, as the seat sees it."""

from collections.abc import Iterator

from doublesix.moves import Move
from doublesix.phrases import Phrase
from doublesix.rules.bonuses import kinds_of_last_tile
from doublesix.tiles import Tile
from doublesix.view import View

from .. import english
from ..inference.beliefs import Beliefs
from ..inference.conventions import have_conventions, shown_by
from ..levels.habits import best_count, points_for
from ..masks import bit_of, bits_of, mask_of, tile_of

_DOUBLE_BLANK = bit_of(Tile(0, 0))
_FEW_TILES = 4  # with more in hand, the last tile is too far off to plan


class _After:
    """What a move leaves. A draw or a pass leaves the chain and the known tiles as they were."""

    def __init__(self, beliefs: Beliefs, move: Move) -> None:
        view, plays = beliefs.view, move.kind == "play"
        self.move = move
        self.chain = view.chain.lay(move) if plays else view.chain
        self.points = points_for(view, move)
        self.shed = move.tile.pips if plays else 0
        self.double = plays and move.tile.is_double
        self.hand = mask_of(view.hand) ^ (bit_of(move.tile) if plays else 0)
        self.fits = beliefs.masks.fitting(self.chain)
        self.shown = {end.number for end in self.chain.ends}
        self.follow_ups = (self.hand & self.fits).bit_count()
        self.replies = (beliefs.unseen & self.fits).bit_count()


def explain(view: View, move: Move) -> Phrase:
    """The most telling true thing about a legal move, such as "leaves 4s, which Ann passed on"."""
    moves = view.legal_moves()
    if move not in moves:
        raise ValueError(f"{move} is not a legal move for seat {view.seat}")
    if move.kind == "pass":
        return english.MUST_PASS() if view.history else english.PASSES_LEAD()
    if move.kind == "draw":
        if len(moves) == 1:
            return english.MUST_DRAW()
        if all(other.tile.is_matador for other in moves if other.kind == "play"):
            return english.DRAWS_TO_SAVE()
        return english.DRAWS_BY_CHOICE()
    if view.forced_lead and not view.history:
        return english.FORCED_LEAD()
    beliefs = Beliefs(view)
    after = _After(beliefs, move)
    for phrase in _facts(beliefs, after):
        return phrase
    if after.follow_ups:
        return english.KEEPS(count=after.follow_ups)
    return english.SHEDS_AND_LEAVES(count=after.shed, numbers=sorted(after.shown))


def motive(view: View, move: Move, level: str) -> Phrase:
    """Why a level made a move, from its own view. The two weakest weigh nothing, and say so."""
    if len(view.legal_moves()) > 1 and level in ("gentle", "eager"):
        return english.AT_RANDOM() if level == "gentle" else english.GREEDY()
    return explain(view, move)


def courtesy(view: View, move: Move, instead_of: Move) -> Phrase | None:
    """A convention of partners that one play keeps and the other breaks."""
    beliefs = Beliefs(view)
    return next(_courtesies(view, _After(beliefs, move), [_After(beliefs, instead_of)]), None)


def finish_kept(view: View, move: Move, instead_of: Move) -> Phrase | None:
    """A double that one play keeps and the other lays, where going out with it pays more."""
    near_the_end = len(view.hand) <= _FEW_TILES and "carroca" in view.rules.for_last_tile
    if near_the_end and instead_of.tile.is_double and not move.tile.is_double:
        return english.KEEPS_DOUBLE(tile=str(instead_of.tile))
    return None


def must_get_in(view: View) -> bool:
    return bool(view.rules.entry) and not view.scores[view.rules.side_of(view.seat)]


def _facts(beliefs: Beliefs, after: _After) -> Iterator[Phrase]:
    """The most telling first."""
    view = beliefs.view
    others = (move for move in view.legal_moves() if move.kind == "play" and move != after.move)
    alternatives = [_After(beliefs, move) for move in others]
    yield from _scoring(beliefs, after)
    if not alternatives:
        yield english.ONLY_TILE()
    yield from _blocking(beliefs, after, alternatives)
    yield from _courtesies(view, after, alternatives)
    yield from _unloading(beliefs, after, alternatives)
    if view.chain.length and not beliefs.masks.wild:
        yield from _end_facts(beliefs, after)
    yield from _superlatives(after, alternatives)
    numbers = sorted(set(after.move.tile))
    if all(after.hand & beliefs.masks.suits[number] for number in numbers):
        yield english.STILL_HOLDS(numbers=numbers)


def _scoring(beliefs: Beliefs, after: _After) -> Iterator[Phrase]:
    view = beliefs.view
    points, need = after.points, view.rules.target - view.scores[view.rules.side_of(view.seat)]
    if points >= need:
        yield english.WINS_MATCH(points=points)
    if not after.hand:
        ends, unseen = (
            (end.number for end in view.chain.ends),
            map(tile_of, bits_of(beliefs.unseen)),
        )
        for kind in kinds_of_last_tile(after.move.tile, ends, unseen):
            if kind in view.rules.for_last_tile:
                yield english.GOES_OUT_WITH[kind]()
        yield english.SCORES_AND_OUT(points=points) if points else english.GOES_OUT()
    if points:
        yield (english.GETS_IN if must_get_in(view) else english.SCORES)(points=points)


def _blocking(beliefs: Beliefs, after: _After, alternatives: list[_After]) -> Iterator[Phrase]:
    view, rules = beliefs.view, beliefs.view.rules
    if not after.follow_ups and not after.replies:
        yield english.LOCKS() if rules.awarding.pays != "nothing" else english.ENDS_ROUND()
    for seat in _following(view):
        opposed = rules.side_of(seat) != rules.side_of(view.seat)
        if opposed and not beliefs.possible(seat) & after.fits:
            passed = not beliefs.masks.wild and after.shown <= _passed_on(view, seat)
            wording = english.LEAVES_PASSED if passed else english.CANNOT_FOLLOW
            yield wording(numbers=sorted(after.shown), seat=seat)
    next_seat = _following(view)[0]

    def denies(other: _After) -> bool:
        return not best_count(view, other.chain, next_seat, beliefs.possible(next_seat))

    if rules.counting.scores and denies(after) and not all(map(denies, alternatives)):
        yield english.DENIES_SCORE(seat=next_seat)


def _courtesies(view: View, after: _After, alternatives: list[_After]) -> Iterator[Phrase]:
    """The conventions that this play keeps, and that another would have broken."""
    if not have_conventions(view.rules):
        return
    shown, (second, partner, fourth) = shown_by(view.rules, view.history), _following(view)
    before, passed = {end.number for end in view.chain.ends}, shown[partner].passed
    ours = (shown[partner].suit | shown[view.seat].suit) - passed
    for wording, seat, numbers, open_after in (
        (english.RESPECTS, partner, shown[partner].suit - passed, True),
        (english.KEEPS_OFF, partner, passed, False),
        (english.REPEATS, view.seat, shown[view.seat].suit - passed - before, True),
        (english.COVERS_SUIT, second, shown[second].suit - ours & before, False),
        (english.COVERS_SUIT, fourth, shown[fourth].suit - ours & before, False),
    ):
        for number in sorted(numbers):
            keeps, *others = (
                (number in each.shown) == open_after for each in (after, *alternatives)
            )
            if keeps and not all(others):
                yield wording(numbers=[number], seat=seat)


def _unloading(beliefs: Beliefs, after: _After, alternatives: list[_After]) -> Iterator[Phrase]:
    wild = beliefs.masks.wild
    is_wild = bit_of(after.move.tile) & wild
    if not is_wild and any(bit_of(other.move.tile) & wild for other in alternatives):
        yield english.KEEPS_MATADOR()
    saved = _DOUBLE_BLANK & after.hand if beliefs.view.rules.bonuses.chuchazo else 0
    if saved and any(not other.hand & saved for other in alternatives):
        yield english.KEEPS_BLANK()
    for other in alternatives:
        if kept := finish_kept(beliefs.view, after.move, other.move):
            yield kept
    if after.double and not is_wild:
        yield english.UNLOADS_DOUBLE()


def _end_facts(beliefs: Beliefs, after: _After) -> Iterator[Phrase]:
    view, rules, move = beliefs.view, beliefs.view.rules, after.move
    left = beliefs.masks.followers[move.outer]
    if after.hand & left and not beliefs.unseen & left:
        yield english.CONTROLS(numbers=[move.outer])
    for seat in _following(view):
        partner = rules.side_of(seat) == rules.side_of(view.seat)
        number = move.inner if partner else move.outer
        if (
            number in _passed_on(view, seat)
            and not beliefs.possible(seat) & beliefs.masks.suits[number]
        ):
            wording = english.COVERS_PASSED if partner else english.LEAVES_PASSED
            yield wording(numbers=[number], seat=seat)


def _superlatives(after: _After, alternatives: list[_After]) -> Iterator[Phrase]:
    if all(after.follow_ups > other.follow_ups for other in alternatives):
        yield english.KEEPS_MOST(count=after.follow_ups)
    if all(after.replies < other.replies for other in alternatives):
        yield english.FEWEST_REPLIES(count=after.replies)
    lighter = [other.shed < after.shed for other in alternatives if other.hand != after.hand]
    if lighter and all(lighter):
        yield english.HEAVIEST(count=after.shed)


def _following(view: View) -> list[int]:
    """The other seats, in playing order."""
    seats = view.rules.seats
    return [(view.seat + distance) % seats for distance in range(1, seats)]


def _passed_on(view: View, seat: int) -> frozenset[int]:
    return shown_by(view.rules, view.history)[seat].passed
