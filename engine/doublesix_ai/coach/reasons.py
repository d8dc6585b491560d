"""One line on what a move does. Every reason is a fact of the position, as the seat sees it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from doublesix.layouts import Chain
from doublesix.moves import Move
from doublesix.phrases import Phrase
from doublesix.view import View

from .. import english
from ..inference.beliefs import Beliefs
from ..masks import MATADORS, SUITS, bit_of, bits_of, fitting, followers, mask_of, tile_of


class _After:
    """What a move leaves. A draw or a pass leaves the chain and the known tiles as they were."""

    def __init__(self, beliefs: Beliefs, move: Move) -> None:
        view, plays = beliefs.view, move.kind == "play"
        self.move = move
        self.chain = view.chain.lay(move) if plays else view.chain
        self.points = self.chain.points if plays else 0
        self.shed = move.tile.pips if plays else 0
        self.double = plays and move.tile.is_double
        self.hand = mask_of(view.hand) ^ (bit_of(move.tile) if plays else 0)
        self.fits = fitting(self.chain)
        self.shown = _shown(self.chain)
        self.follow_ups = (self.hand & self.fits).bit_count()
        self.replies = (beliefs.unseen & self.fits).bit_count()


class _Fact(NamedTuple):
    phrase: Phrase
    shared: Callable[[_After], object]  # whether another move does as much


def explain(view: View, move: Move, instead_of: Move | None = None) -> Phrase:
    """The most telling true thing about a legal move, such as "leaves 4s, which Ann passed on".

    With `instead_of`, it is something that the other move does not do as well.
    """
    moves = view.legal_moves()
    if move not in moves:
        raise ValueError(f"{move} is not a legal move for seat {view.seat}")
    if move.kind == "pass":
        return english.MUST_PASS()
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
    other = _After(beliefs, instead_of) if instead_of and instead_of != move else None
    for phrase, shared in _facts(beliefs, after):
        if not (other and shared(other)):
            return phrase
    if other:
        return _compared(after, other)
    if after.follow_ups:
        return english.KEEPS(count=after.follow_ups)
    return english.SHEDS_AND_LEAVES(count=after.shed, numbers=sorted(after.shown))


def _compared(after: _After, other: _After) -> Phrase:
    if after.follow_ups > other.follow_ups:
        return english.KEEPS_MORE(count=after.follow_ups, other=other.follow_ups)
    if after.replies < other.replies:
        return english.FEWER_REPLIES(count=after.replies, other=other.replies)
    if after.shed > other.shed:
        return english.SHEDS_MORE(count=after.shed, other=other.shed)
    return english.SEARCH_FINDS()


def _facts(beliefs: Beliefs, after: _After) -> Iterator[_Fact]:
    """The most telling first."""
    view = beliefs.view
    others = (move for move in view.legal_moves() if move.kind == "play" and move != after.move)
    rivals = [_After(beliefs, move) for move in others]
    yield from _scoring(view, after)
    if not after.hand:
        return
    if not rivals:
        yield _Fact(english.ONLY_TILE(), lambda _: True)
    yield from _blocking(beliefs, after, rivals)
    yield from _unloading(view, after, rivals)
    if view.history and not view.rules.matadors:
        yield from _end_facts(beliefs, after)
    if rivals:
        yield from _superlatives(after, rivals)
    numbers = sorted(set(after.move.tile))

    def holds(other: _After) -> bool:
        return all(other.hand & SUITS[number] for number in numbers)

    if holds(after):
        yield _Fact(english.STILL_HOLDS(numbers=numbers), holds)


def _scoring(view: View, after: _After) -> Iterator[_Fact]:
    points, need = after.points, view.rules.target - view.scores[view.rules.side_of(view.seat)]
    if points >= need:
        yield _Fact(english.WINS_MATCH(points=points), lambda other: other.points >= need)
    if not after.hand:
        phrase = english.SCORES_AND_OUT(points=points) if points else english.GOES_OUT()
        yield _Fact(phrase, lambda other: not other.hand and other.points >= points)
    if points:
        yield _Fact(english.SCORES(points=points), lambda other: other.points >= points)


def _blocking(beliefs: Beliefs, after: _After, rivals: list[_After]) -> Iterator[_Fact]:
    view, rules = beliefs.view, beliefs.view.rules

    def locks(other: _After) -> bool:
        return not other.follow_ups and not other.replies

    if locks(after):
        yield _Fact(english.LOCKS(), locks)
    for seat in _following(view):
        if rules.side_of(seat) != rules.side_of(view.seat):
            yield from _shutting_out(beliefs, after, seat)
    next_seat = _following(view)[0]

    def denies(other: _After) -> bool:
        return not _best_count(other.chain, beliefs.possible(next_seat))

    if rules.fives and denies(after) and not all(map(denies, rivals)):
        yield _Fact(english.DENIES_SCORE(seat=next_seat), denies)


def _shutting_out(beliefs: Beliefs, after: _After, seat: int) -> Iterator[_Fact]:
    view, possible = beliefs.view, beliefs.possible(seat)
    if not possible & after.fits:
        passed = not view.rules.matadors and after.shown <= _passed_on(view, seat)
        wording = english.LEAVES_PASSED if passed else english.CANNOT_FOLLOW
        yield _Fact(
            wording(numbers=sorted(after.shown), seat=seat),
            lambda other: not possible & other.fits or after.shown <= other.shown,
        )


def _unloading(view: View, after: _After, rivals: list[_After]) -> Iterator[_Fact]:
    wild = MATADORS if view.rules.matadors else 0
    is_wild = bit_of(after.move.tile) & wild
    if not is_wild and any(bit_of(rival.move.tile) & wild for rival in rivals):
        yield _Fact(english.KEEPS_MATADOR(), lambda other: other.hand & wild)
    if after.double and not is_wild:
        yield _Fact(english.UNLOADS_DOUBLE(), lambda other: other.double)


def _end_facts(beliefs: Beliefs, after: _After) -> Iterator[_Fact]:
    view, rules, move = beliefs.view, beliefs.view.rules, after.move

    def leaves(other: _After) -> bool:
        return move.outer in other.shown

    def covers(other: _After) -> bool:
        return other.move.kind == "play" and other.move.inner == move.inner

    left = followers(move.outer, False)
    if after.hand & left and not beliefs.unseen & left:
        yield _Fact(english.CONTROLS(numbers=[move.outer]), leaves)
    for seat in _following(view):
        partner = rules.side_of(seat) == rules.side_of(view.seat)
        number = move.inner if partner else move.outer
        if number in _passed_on(view, seat) and not beliefs.possible(seat) & SUITS[number]:
            wording = english.COVERS_PASSED if partner else english.LEAVES_PASSED
            yield _Fact(wording(numbers=[number], seat=seat), covers if partner else leaves)


def _superlatives(after: _After, rivals: list[_After]) -> Iterator[_Fact]:
    if all(after.follow_ups > rival.follow_ups for rival in rivals):
        yield _Fact(
            english.KEEPS_MOST(count=after.follow_ups),
            lambda other: other.follow_ups >= after.follow_ups,
        )
    if all(after.replies < rival.replies for rival in rivals):
        yield _Fact(
            english.FEWEST_REPLIES(count=after.replies),
            lambda other: other.replies <= after.replies,
        )
    lighter = [rival.shed < after.shed for rival in rivals if rival.hand != after.hand]
    if lighter and all(lighter):
        yield _Fact(english.HEAVIEST(count=after.shed), lambda other: other.shed >= after.shed)


def _following(view: View) -> list[int]:
    """The other seats, in playing order."""
    seats = view.rules.seats
    return [(view.seat + distance) % seats for distance in range(1, seats)]


def _shown(chain: Chain) -> set[int]:
    return {end.number for end in chain.ends}


def _passed_on(view: View, seat: int) -> set[int]:
    chain, numbers = Chain(view.rules), set()
    for step in view.history:
        if step.move.kind == "play":
            chain = chain.lay(step.move)
        elif step.move.kind == "pass" and step.seat == seat:
            numbers |= _shown(chain)
    return numbers


def _best_count(chain: Chain, tiles: int) -> int:
    plays = chain.plays(map(tile_of, bits_of(tiles)))
    return max((chain.lay(play).points for play in plays), default=0)
