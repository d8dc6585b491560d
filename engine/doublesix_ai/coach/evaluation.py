"""Every legal move's value, from a seat's view alone, for as long as the caller cares to wait."""

from collections.abc import Generator, Iterator, Sequence
from itertools import count, islice
from statistics import fmean
from typing import NamedTuple

from doublesix.moves import Move
from doublesix.view import View

from ..chance import Chance
from ..inference.beliefs import Beliefs
from ..levels import habits
from ..levels.methods import Method
from ..levels.search import distinct_moves
from ..masks import bit_of, mask_of
from .appraisal import pricing_for, solved_margins
from .contrasts import STANDARD_ERRORS
from .pricing import Pricing
from .sequels import Sequel

_STEP = Method(deals=600, work=100_000, reading=30_000, lanes=16_384, turns=100)
_FIRST_SLICES = 30  # of solving an ending, after which the first answer is sampled instead


class Lock(NamedTuple):
    """What comes of the count, after a move that blocks the round."""

    won: float  # the chance
    lost: float
    gain: float  # the mean award, if it is won
    cost: float  # and if it is lost


class Candidate(NamedTuple):
    move: Move
    value: float  # the margin from now to the end of the round, in the table's own points
    error: float  # the value's standard error
    level: bool  # too close to the best to call
    lock: Lock | None


class Evaluation(NamedTuple):
    candidates: list[Candidate]  # the best first
    deals: int
    exact: bool


def evaluate(view: View, seed: int = 0) -> Iterator[Evaluation | None]:
    """Yields None between slices, and evaluations that each take twice the deals of the last.

    It ends only with one that is exact.
    """
    alike = distinct_moves(view)
    moves = list(dict.fromkeys(alike.values()))
    pricing = pricing_for(view, moves, Chance.at(view, seed))
    pricing.sequels = {move: [] for move in moves if locks(view, move)}
    solving, margins = solved_margins(view, moves), None
    for doublings in count(-1):
        if margins is None:
            margins = yield from _advanced(solving, _FIRST_SLICES if doublings < 0 else None)
        if pricing.sequels or not margins:
            for _ in range(1 << max(doublings, 0)):
                yield from pricing.run(_STEP, moves)
        found = _proved(margins) if margins else _sampled(view, moves, pricing)
        found |= {m: found[m]._replace(lock=_lock(own)) for m, own in pricing.sequels.items()}
        ranked = [move for same in found for move in alike if alike[move] == same]
        candidates = [found[alike[move]]._replace(move=move) for move in ranked]
        yield Evaluation(candidates, pricing.deals, bool(margins))
        if margins:
            return


def _advanced(
    solving: Generator[None, None, dict[Move, int]], slices: int | None
) -> Generator[None, None, dict[Move, int] | None]:
    """Its result, or None if that takes more than so many slices."""
    for _ in islice(count(), slices):
        try:
            yield next(solving)
        except StopIteration as done:
            return dict(done.value)
    return None


def _proved(margins: dict[Move, int]) -> dict[Move, Candidate]:
    ranked = sorted(margins, key=lambda move: -margins[move])
    most = margins[ranked[0]]
    return {move: Candidate(move, margins[move], 0, margins[move] == most, None) for move in ranked}


def _sampled(view: View, moves: Sequence[Move], pricing: Pricing) -> dict[Move, Candidate]:
    losses = {move: pricing.price(move, moves[0]).loss for move in moves}
    # No margin is worth more than the match.
    ranked = sorted(moves, key=lambda move: (not habits.wins_match(view, move), losses[move]))
    most, candidates = pricing.value(ranked[0])[0], {}
    for move in ranked:
        loss = max(losses[move] - losses[ranked[0]], 0)
        wins_alike = habits.wins_match(view, move) == habits.wins_match(view, ranked[0])
        level = wins_alike and loss <= STANDARD_ERRORS * pricing.price(move, ranked[0]).error
        candidates[move] = Candidate(move, most - loss, pricing.value(move)[1], level, None)
    return candidates


def locks(view: View, move: Move) -> bool:
    """Whether nobody could lay another tile."""
    if move.kind != "play" or len(view.hand) == 1:
        return False
    beliefs = Beliefs(view)
    left = mask_of(view.hand) ^ bit_of(move.tile)
    if view.boneyard > view.rules.never_drawn:
        left |= beliefs.unseen
    for seat in range(view.rules.seats):
        left |= beliefs.possible(seat)
    return not left & beliefs.masks.fitting(view.chain.lay(move))


def _lock(sequels: Sequence[Sequel]) -> Lock:
    gains = [each.gained for each in sequels if each.block_won]
    costs = [each.paid for each in sequels if each.block_lost]
    count = len(sequels)
    return Lock(len(gains) / count, len(costs) / count, fmean(gains or [0]), fmean(costs or [0]))
