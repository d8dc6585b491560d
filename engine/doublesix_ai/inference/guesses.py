"""Guesses at everything hidden, for the search to try its moves in."""

from collections.abc import Generator, Iterator
from itertools import islice
from math import gcd, isqrt

from doublesix.moves import NOBODY
from doublesix.view import View

from ..chance import Chance
from ..kernel.position import World, stack
from ..masks import bits_of, mask_of
from ..net.scoring import net_for
from .beliefs import Beliefs
from .deals import Hands
from .reading import Reader

SLICE = 3_000  # work between two chances to stop
_MOST_WEIGHED = 2_000
_FEWEST_TELLING = 12  # weights are flattened until at least this many deals count


def work_to_deal(view: View) -> int:
    return 12 * len(view.rules.tiles) // 28


def guess_worlds(
    view: View, chance: Chance, count: int, reading: int
) -> Generator[None, None, Iterator[World]]:
    """Returns `count` worlds, having spent up to `reading` work on the other seats' choices."""
    beliefs = Beliefs(view)
    deals = beliefs.deals()
    yield
    net = net_for(view.rules) if reading else None
    movers = {step.seat for step in view.history[view.forced_lead :]}
    if not net or movers <= {view.seat, NOBODY}:
        return _worlds(view, islice(beliefs.sample(deals, count, chance), count), chance)
    reader = Reader(view, net, chance)
    weights: dict[Hands, int] = {}
    most, pause = min(_MOST_WEIGHED, reading // 40), SLICE
    for hands in islice(beliefs.sample(deals, most, chance), most):
        weights[hands] = weights.get(hands, 0) + reader.weight(hands)
        reader.work += work_to_deal(view)
        if reader.work > reading:
            break
        if reader.work > pause:
            pause += SLICE
            yield
    return _worlds(view, _resampled(weights, count, chance), chance)


def _resampled(weights: dict[Hands, int], count: int, chance: Chance) -> Iterator[Hands]:
    """Each deal about as often as its weight says, and so in any first few of them too."""
    shares = list(weights.values())
    telling = min(_FEWEST_TELLING, len(shares) // 20)
    while sum(shares) ** 2 < telling * sum(share * share for share in shares):
        shares = [isqrt(share) for share in shares]
    total = sum(shares)
    reached, picked = chance.below(total), []
    for hands, share in sorted(zip(weights, shares, strict=True)):
        copies, reached = divmod(reached + share * count, total)
        picked += [hands] * copies
    # A stride near the golden section of the list spreads the early picks all over it.
    stride = next(n for n in range(count * 618 // 1000 or 1, 2 * count) if gcd(n, count) == 1)
    start = chance.below(count)
    return (picked[(start + n * stride) % count] for n in range(count))


def _worlds(view: View, deals: Iterator[Hands], chance: Chance) -> Iterator[World]:
    seat, own, stock = view.seat, mask_of(view.hand), view.boneyard - view.rules.never_drawn
    for hands in deals:
        boneyard = stack(chance.shuffled(bits_of(hands[-1]))[:stock]) if stock else 0
        yield (*hands[:seat], own, *hands[seat + 1 : -1]), boneyard
