"""What each move comes to, in every deal that fits what a seat has seen."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from doublesix.moves import Move
from doublesix.round import Round
from doublesix.view import View

from ..inference.beliefs import Beliefs
from ..kernel.ends import Play
from ..kernel.position import Position, covers
from ..kernel.solvers import Duel, OutOfFuel, Teams
from ..levels import habits
from ..levels.search import distinct_options
from ..masks import bits_of, mask_of

MOST_DEALS = 30  # more than a person could go through
_FUEL = 30_000  # positions for one proof
Hands = tuple[int, ...]
Margins = dict[Move, int]  # for the side to move, from now to the end of the round


class Proof(NamedTuple):
    solution: tuple[Move, ...]  # each is best in every deal
    margin: int  # the least that any other move loses, in any deal; 0 if there is no other
    deals: int


class Losses(NamedTuple):
    least: dict[Play, int]  # of each play that is not best in every deal
    deals: int


def prove(view: View) -> Proof | None:
    """None unless nothing is face down, few deals fit, and one move is best in them all."""
    if view.boneyard or not covers(view.rules):
        return None
    beliefs, (position, options) = Beliefs(view), distinct_options(view)
    possible = [beliefs.possible(seat) for seat in range(view.rules.seats)]
    deals = deals_that_fit(position, mask_of(view.hand), possible)
    losses = least_losses(position, list(dict.fromkeys(options.values())), deals)
    if not losses:
        return None
    solution = tuple(move for move, play in options.items() if play not in losses.least)
    return Proof(solution, min(losses.least.values(), default=0), losses.deals)


def deals_that_fit(position: Position, hand: int, possible: Sequence[int]) -> Iterator[Hands]:
    """Every way to give each of the other seats its number of tiles from those `possible`."""
    seats = len(position.sizes)

    def shared(seat: int, left: int) -> Iterator[Hands]:
        if seat == seats:
            yield ()
        elif seat == position.turn:
            yield from ((hand, *rest) for rest in shared(seat + 1, left))
        else:
            for bits in combinations(bits_of(left & possible[seat]), position.sizes[seat]):
                yield from ((sum(bits), *rest) for rest in shared(seat + 1, left - sum(bits)))

    return shared(0, position.ends.cached.masks.all ^ position.laid ^ hand)


def least_losses(position: Position, plays: list[Play], deals: Iterator[Hands]) -> Losses | None:
    """None if no play is best in every deal, or if that is too much to work out."""
    solver, few = _solver(position), list(islice(deals, MOST_DEALS + 1))
    if not solver or not plays or len(few) > MOST_DEALS:
        return None
    solver.fuel = _FUEL
    losses: dict[Play, list[int]] = {play: [] for play in plays}
    for hands in few:
        try:
            margins = [solver.margin(position, (hands, 0), (play,)) for play in plays]
        except OutOfFuel:
            return None
        for play, margin in zip(plays, margins, strict=True):
            losses[play].append(max(margins) - margin)
        if all(map(any, losses.values())):
            return None
    return Losses({play: min(lost) for play, lost in losses.items() if any(lost)}, len(few))


def face_up(played: Round) -> Margins:
    """What each play comes to in the real deal. It is for the defence, and sees every hand."""
    assert played.turn is not None
    position, options = distinct_options(played.view(played.turn))
    solver = _solver(position)
    assert solver
    solver.fuel = 100 * _FUEL  # the position follows one that was proved
    world, plays = (tuple(map(mask_of, played.hands)), 0), dict.fromkeys(options.values())
    margins = {play: solver.margin(position, world, (play,)) for play in plays}
    return {move: margins[play] for move, play in options.items()}


def best_play(played: Round) -> Move:
    """The most natural of the moves that are best with every hand face up."""
    assert played.turn is not None
    moves = played.legal_moves()
    if len(moves) == 1:
        return moves[0]
    margins = face_up(played)
    best = [move for move in moves if margins[move] == max(margins.values())]
    return habits.casual(played.view(played.turn), best)


def _solver(position: Position) -> Duel | Teams | None:
    if Duel.covers(position):
        return Duel(position)
    return Teams(position) if Teams.covers(position) else None
