"""The three levels that do not search."""

from collections.abc import Sequence

from doublesix.moves import Move
from doublesix.view import View

from ..chance import Chance
from ..inference.beliefs import Beliefs
from ..masks import DOUBLES, MATADORS, SUITS, bit_of, bits_of, fitting, mask_of, tile_of


def gentle(view: View, chance: Chance) -> Move:
    """Any legal move."""
    moves = view.legal_moves()
    return moves[chance.below(len(moves))]


def eager(view: View, chance: Chance) -> Move:
    """The most points, then the heaviest tile."""
    return max(chance.shuffled(list(view.legal_moves())), key=lambda move: _greed(view, move))


def _greed(view: View, move: Move) -> tuple[int, int]:
    if move.kind != "play":
        return -1, -1
    return view.chain.lay(move).points, move.tile.pips


def casual(view: View, moves: Sequence[Move]) -> Move:
    """The move that a club player's rules of thumb like best."""
    beliefs = Beliefs(view)
    return max(moves, key=lambda move: _appeal(beliefs, move))


def _appeal(beliefs: Beliefs, move: Move) -> int:
    """In tenths of a pip, roughly."""
    if move.kind != "play":
        return -10_000
    view, rules = beliefs.view, beliefs.view.rules
    bit, chain = bit_of(move.tile), view.chain.lay(move)
    hand, fits = mask_of(view.hand) ^ bit, fitting(chain)
    if view.scores[rules.side_of(view.seat)] + chain.points >= rules.target:
        return 100_000
    draws = view.boneyard > rules.never_drawn
    appeal = (4 if draws else 10) * move.tile.pips + 25 * chain.points

    # Stay playable, now and later.
    follow_ups = (hand & fits).bit_count()
    appeal += (0, 60, 85, 100)[min(follow_ups, 3)]
    appeal += 15 * sum(1 for suit in SUITS if hand & suit)
    if rules.matadors:
        appeal -= 120 if bit & MATADORS else 0
    if bit & DOUBLES & ~MATADORS or (bit & DOUBLES and not rules.matadors):
        appeal += 60

    for distance in range(1, rules.seats):
        seat = (view.seat + distance) % rules.seats
        possible = beliefs.possible(seat)
        stuck = _chance_of_none(possible, fits, view.hand_sizes[seat])
        if rules.side_of(seat) == rules.side_of(view.seat):
            appeal -= stuck
        else:
            appeal += 2 * stuck if distance == 1 else stuck // 2
        if distance == 1 and rules.fives and possible:
            replies = map(tile_of, bits_of(possible & fits))
            offered = sum(
                max(chain.lay(reply).points for reply in chain.plays([tile])) for tile in replies
            )
            appeal -= 20 * offered * view.hand_sizes[seat] // possible.bit_count()
    return appeal


def _chance_of_none(possible: int, fits: int, held: int) -> int:
    """The percentage of hands from `possible` in which nothing fits."""
    pool, misses = possible.bit_count(), (possible & ~fits).bit_count()
    chance = 10_000
    for taken in range(min(held, pool)):
        chance = chance * max(misses - taken, 0) // (pool - taken)
    return chance // 100
