"""The three levels that do not search."""

from collections.abc import Sequence
from typing import NamedTuple

from doublesix.layouts import Chain
from doublesix.moves import Move
from doublesix.rules.bonuses import kinds_of_last_tile
from doublesix.rules.finishes import FINISHES
from doublesix.view import View

from ..chance import Chance
from ..inference.beliefs import Beliefs
from ..inference.conventions import Manners
from ..masks import bit_of, bits_of, mask_of, tile_of

_COURTESY = 25  # for each step of a convention's favour
_FINISH = 70  # for each round more that the tile kept for last would pay, on these ends
_WEAK_LEAD = 3  # a hand with no double and no suit longer than this passes the lead


class _Weights(NamedTuple):
    """What Casual makes of each."""

    pip: int  # shed
    point: int = 25  # scored
    offered: int = 20  # a point that the next seat is likely to score
    double: int = 60  # unloaded


def gentle(view: View, chance: Chance) -> Move:
    """Any legal move."""
    moves = view.legal_moves()
    return moves[chance.below(len(moves))]


def eager(view: View, chance: Chance) -> Move:
    """The most points, then the heaviest tile."""
    return max(chance.shuffled(list(view.legal_moves())), key=lambda move: greed(view, move))


def greed(view: View, move: Move) -> tuple[int, int]:
    if move.kind != "play":
        return -1, -1
    return points_for(view, move), move.tile.pips


def points_for(view: View, move: Move) -> int:
    """What a move scores as it is made."""
    rules = view.rules
    if move.kind != "play" or not rules.counting.scores:
        return 0
    worth = view.chain.lay(move).points + (rules.counting.out if len(view.hand) == 1 else 0)
    return rules.tallying.allowed(view.scores[rules.side_of(view.seat)], worth)


def wins_match(view: View, move: Move) -> bool:
    return view.scores[view.rules.side_of(view.seat)] + points_for(view, move) >= view.rules.target


def casual(view: View, moves: Sequence[Move]) -> Move:
    """The move that a club player's rules of thumb like best."""
    beliefs, manners = Beliefs(view), Manners(view.rules, view.history, view.seat)
    return max(moves, key=lambda move: _appeal(beliefs, manners, move))


def _appeal(beliefs: Beliefs, manners: Manners, move: Move) -> int:
    """In tenths of a pip, roughly."""
    view, rules, masks = beliefs.view, beliefs.view.rules, beliefs.masks
    if move.kind != "play":
        return 10_000 if not view.chain.length and _leads_badly(beliefs) else -10_000
    if wins_match(view, move):
        return 100_000
    bit, chain = bit_of(move.tile), view.chain.lay(move)
    hand, fits, weights = mask_of(view.hand) ^ bit, masks.fitting(chain), _weights(view)
    appeal = weights.pip * move.tile.pips + weights.point * points_for(view, move)
    appeal += _COURTESY * manners.favour(end.number for end in chain.ends)

    # Stay playable, now and later.
    follow_ups = (hand & fits).bit_count()
    appeal += (0, 60, 85, 100)[min(follow_ups, 3)]
    appeal += 15 * sum(1 for suit in masks.suits if hand & suit)
    if bit & masks.wild:
        appeal -= 120
    elif move.tile.is_double:
        appeal += weights.double
    if not move.tile.pips:  # the double blank may be worth keeping for last
        appeal -= min(rules.bonuses.chuchazo, 100)
    if hand.bit_count() == 1 and hand & fits:
        kinds = kinds_of_last_tile(tile_of(hand), (end.number for end in chain.ends), ())
        appeal += _FINISH * sum(FINISHES[rules.finishes].get(kind, 0) for kind in kinds)

    for distance in range(1, rules.seats):
        seat = (view.seat + distance) % rules.seats
        possible = beliefs.possible(seat)
        stuck = _chance_of_none(possible, fits, view.hand_sizes[seat])
        if rules.side_of(seat) == rules.side_of(view.seat):
            appeal -= stuck
        else:
            appeal += 2 * stuck if distance == 1 else stuck // 2
        if distance == 1 and rules.counting.scores and possible:
            offered = sum(best_count(view, chain, seat, bit) for bit in bits_of(possible & fits))
            appeal -= weights.offered * offered * view.hand_sizes[seat] // possible.bit_count()
    return appeal


def best_count(view: View, chain: Chain, seat: int, tiles: int) -> int:
    """The most that a seat could score on a chain with one of these tiles."""
    rules, plays = view.rules, chain.plays(map(tile_of, bits_of(tiles)))
    score = view.scores[rules.side_of(seat)]
    return max((rules.tallying.allowed(score, chain.lay(play).points) for play in plays), default=0)


def _weights(view: View) -> _Weights:
    rules = view.rules
    if rules.awarding.pays == "nothing":  # only counts matter, and the next seat is but one rival
        return _Weights(pip=0, point=150, offered=90 // (rules.sides - 1), double=0)
    if rules.awarding.pays == "round":  # pips only settle a block
        return _Weights(pip=3)
    if view.boneyard > rules.never_drawn:
        return _Weights(pip=4)
    return _Weights(pip=5 if rules.awarding.counts_all else 10)


def _leads_badly(beliefs: Beliefs) -> bool:
    """Whether the partner's hand is likely to be the better one to lead from."""
    hand, masks = mask_of(beliefs.view.hand), beliefs.masks
    longest = max((hand & suit).bit_count() for suit in masks.suits)
    return longest <= _WEAK_LEAD and not hand & masks.doubles


def _chance_of_none(possible: int, fits: int, held: int) -> int:
    """The percentage of hands from `possible` in which nothing fits."""
    pool, misses = possible.bit_count(), (possible & ~fits).bit_count()
    chance = 10_000
    for taken in range(min(held, pool)):
        chance = chance * max(misses - taken, 0) // (pool - taken)
    return chance // 100
