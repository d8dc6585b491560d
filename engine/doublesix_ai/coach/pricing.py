"""Prices moves against one that is already chosen, on deals that had no part in choosing it.

A move picked as the best of a sample is flattered by that sample, and so every loss would be.
In the playouts no seat reads a rival's choices. Few players do, and so a move is not charged for
what it would give away to Master.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from doublesix.view import View

from ..chance import Chance
from ..inference.guesses import SLICE, guess_worlds, work_to_deal
from ..kernel.ends import TILE, Play
from ..kernel.playouts import HABITS, Trail, by_policy
from ..kernel.position import Position, World
from ..levels.goals import Margin
from ..levels.search import GUESSED_SPREAD, TRUST, Method
from ..masks import mask_of
from ..net.scoring import net_for
from . import HINT_SEED
from .sequels import Sequel, sequel_of

_SEED = HINT_SEED + 1
_GLANCE = 64  # deals for every move, within half the work; the rest go to the move played


class Price(NamedTuple):
    """How far a move is behind the chosen one, in the table's own points."""

    sampled: float  # the mean over the deals; negative if it is ahead
    deals: int = 0  # none, if it is certain
    opinion: float = 0  # the net's
    spread: float = 0  # of one deal

    @property
    def loss(self) -> float:
        trust = TRUST / (self.deals + TRUST) if self.deals else 0
        return max(self.sampled + trust * (self.opinion - self.sampled), 0)

    @property
    def error(self) -> float:
        """The standard error."""
        return self.spread / sqrt(self.deals + TRUST)


class Pricing:
    def __init__(
        self, view: View, position: Position, plays: Sequence[Play], best: Play, played: Play
    ) -> None:
        self._view, self._position, self._goal = view, position, Margin(view)
        self._net, self._best, self._played = net_for(view.rules), best, played
        self._policy = self._net.unreading(view.rules.partners) if self._net else HABITS
        self._worths: dict[Play, list[int]] = {play: [] for play in plays}
        self._known: dict[tuple[World, Play], tuple[int, Sequel | None]] = {}
        self._work = 0
        # Deal by deal, for the two moves that a reason will compare.
        self.sequels: dict[Play, list[Sequel]] = {best: [], played: []}

    def run(self, method: Method) -> Iterator[None]:
        view, differ = self._view, self._best != self._played
        worlds = yield from guess_worlds(view, Chance.at(view, _SEED), method.deals, method.reading)
        running, pause = list(self._worths), 0
        for count, world in enumerate(worlds, start=1):
            self._work += work_to_deal(view)
            for play in running:
                worth, sequel = self._try(world, play, differ and play in self.sequels)
                self._worths[play].append(worth)
                if sequel:
                    self.sequels[play].append(sequel)
                if self._work > pause:
                    pause = self._work + SLICE
                    yield
            if count >= _GLANCE or 2 * self._work > method.work:
                running = list(self.sequels)
                if not differ or self._work > method.work:
                    return

    def _try(self, world: World, play: Play, traced: bool) -> tuple[int, Sequel | None]:
        if (world, play) not in self._known:
            trail: Trail | None = [] if traced else None
            goal = self._goal
            points, work = by_policy(self._policy, self._position, world, play, goal.needs, trail)
            sequel = sequel_of(trail, points, len(world[0])) if trail else None
            self._known[world, play] = goal.worth(points), sequel
            self._work += work + len(trail or ()) // 2
        self._work += 3
        return self._known[world, play]

    def prices(self) -> dict[Play, Price]:
        point, opinions, prices = self._goal.point, self._opinions(), {}
        for play, worths in self._worths.items():
            gaps = [a - b for a, b in zip(self._worths[self._best], worths, strict=False)]
            gap = fmean(gaps)
            if len(set(gaps)) == 1:  # as when going out: the net's opinion adds nothing
                prices[play] = Price(gap / point)
                continue
            squares = sum((each - gap) ** 2 for each in gaps) + 4 * GUESSED_SPREAD**2
            judged = play in opinions and self._best in opinions
            opinion = opinions[self._best] - opinions[play] if judged else gap
            spread = sqrt(squares / (len(gaps) + 3))
            prices[play] = Price(gap / point, len(gaps), opinion / point, spread / point)
        return prices

    def _opinions(self) -> dict[Play, int]:
        position, hand, net = self._position, mask_of(self._view.hand), self._net
        if not net:
            return {}
        # No net has passed the lead.
        judged = plays = [play for play in self._worths if play[TILE] or position.laid]
        if position.pay.exact:
            judged = position.pay.within(plays, hand, self._goal.needs[self._goal.side])
        return dict(zip(plays, net.scores(position, hand, judged), strict=True))

    def expected(self) -> float:
        """The mean margin after the chosen move."""
        return fmean(self._worths[self._best]) / self._goal.point
