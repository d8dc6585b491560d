"""`Pricing` by playouts of the net, one deal at a time.

In the playouts no seat reads a rival's choices. Few players do, and so a move is not charged for
what it would give away to Master.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, pstdev

from doublesix.moves import Move
from doublesix.view import View

from ..chance import Chance
from ..inference.guesses import SLICE, guess_worlds, work_to_deal
from ..kernel.playouts import HABITS, Trail, by_policy
from ..kernel.position import World
from ..levels.goals import Margin
from ..levels.methods import Method
from ..levels.search import GUESSED_SPREAD, TRUST, distinct_options
from ..masks import mask_of
from ..net.scoring import net_for
from .pricing import Price
from .sequels import Sequel, sequel_of

_GLANCE = 64  # deals for every move, within half the work


class NetPricing:
    def __init__(self, view: View, moves: Sequence[Move], chance: Chance) -> None:
        self._view, self._chance, self._goal = view, chance, Margin(view)
        self._position, self._plays = distinct_options(view)
        net = net_for(view.rules)
        self._policy = net.unreading(view.rules.partners) if net else HABITS
        self._worths: dict[Move, list[int]] = {move: [] for move in moves}
        self._known: dict[tuple[World, Move], tuple[int, Sequel | None]] = {}
        self._work = self.deals = 0
        self.sequels: dict[Move, list[Sequel]] = {}
        # No net has passed the lead.
        judged = [move for move in moves if move.kind != "pass"]
        self._opinions: dict[Move, int] = {}
        if net:
            position, hand = self._position, mask_of(view.hand)
            plays = [self._plays[move] for move in judged]
            plays = position.pay.written(plays, hand, self._goal.side, 0, self._goal.needs)
            self._opinions = dict(zip(judged, net.scores(position, hand, plays), strict=True))

    def run(self, method: Method, closely: Sequence[Move]) -> Iterator[None]:
        view = self._view
        worlds = yield from guess_worlds(view, self._chance, method.deals, method.reading)
        running, self._work, pause = list(self._worths), 0, 0
        self._known.clear()
        for count, world in enumerate(worlds, start=1):
            self._work += work_to_deal(view)
            self.deals += 1
            for move in running:
                worth, sequel = self._try(world, move)
                self._worths[move].append(worth)
                if sequel:
                    self.sequels[move].append(sequel)
                if self._work > pause:
                    pause = self._work + SLICE
                    yield
            if count >= _GLANCE or 2 * self._work > method.work:
                running = list(closely)
                if len(running) < 2 or self._work > method.work:
                    return

    def _try(self, world: World, move: Move) -> tuple[int, Sequel | None]:
        if (world, move) not in self._known:
            trail: Trail | None = [] if move in self.sequels else None
            goal, play = self._goal, self._plays.get(move)
            points, work = by_policy(self._policy, self._position, world, play, goal.needs, trail)
            sequel = sequel_of(trail, points, len(world[0])) if trail else None
            self._known[world, move] = goal.worth(points), sequel
            self._work += work + len(trail or ()) // 2
        self._work += 3
        return self._known[world, move]

    def value(self, move: Move) -> tuple[float, float]:
        worths, point = self._worths[move], self._goal.point
        return fmean(worths) / point, pstdev(worths) / sqrt(len(worths)) / point

    def price(self, move: Move, against: Move) -> Price:
        """The net's own opinion counts as some deals."""
        point, opinions = self._goal.point, self._opinions
        gaps = [a - b for a, b in zip(self._worths[against], self._worths[move], strict=False)]
        gap, count = fmean(gaps), len(gaps) + TRUST
        if len(set(gaps)) == 1:  # as when going out: the net's opinion adds nothing
            return Price(gap / point)
        squares = sum((each - gap) ** 2 for each in gaps) + 4 * GUESSED_SPREAD**2
        if move in opinions and against in opinions:
            gap += (opinions[against] - opinions[move] - gap) * TRUST / count
        return Price(gap / point, sqrt(squares / (len(gaps) + 3) / count) / point)
