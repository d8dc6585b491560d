"""Tries every move in the same guessed deals, and averages what comes of it."""

from collections.abc import Generator, Iterator
from math import isqrt

from doublesix.moves import Move
from doublesix.view import View

from ..chance import Chance
from ..inference.conventions import Manners
from ..inference.guesses import SLICE, guess_worlds, work_to_deal
from ..kernel.ends import ENDS, TILE, Play
from ..kernel.playouts import HABITS, play_out
from ..kernel.position import NO_TARGET, Points, Position, World, retrace
from ..kernel.solvers import OutOfFuel, solver_for
from ..masks import mask_of
from ..net.scoring import net_for
from ..stakes import POINT
from .goals import Margin
from .methods import Method

WORK_PER_FUEL = 5
_TANK = 1_000  # the most fuel for one deal, which keeps a slice short
_BATCH = 16  # deals between two looks at the standings
TRUST = 48  # the net's own opinion counts as this many deals
_MOST_TRIED = 5  # of the net's favourites
_WORTH_A_LOOK = 12 * POINT  # how far behind its favourite a move may be
GUESSED_SPREAD = 10 * POINT  # of the gap between two moves, until the deals have shown it


def distinct_options(view: View) -> tuple[Position, dict[Move, Play]]:
    """The present position, and the play behind each legal move. Like moves share one."""
    *_, (position, _) = retrace(view)
    plays = {move: position.play_for(view.chain, move) for move in view.legal_moves()}
    return position, {move: play for move, play in plays.items() if play}


def distinct_moves(view: View) -> dict[Move, Move]:
    """For each legal move, the first that comes to the same thing."""
    _, options = distinct_options(view)
    firsts: dict[Play | None, Move] = {}
    return {move: firsts.setdefault(options.get(move), move) for move in view.legal_moves()}


class Search:
    """One decision. Ties go to the earlier of `plays`."""

    def __init__(
        self,
        view: View,
        position: Position,
        plays: list[Play],
        method: Method,
        goal: Margin,
    ) -> None:
        self._view, self._position, self._method, self._goal = view, position, method, goal
        self._net = net_for(view.rules) if method.reading else None
        self._trust = TRUST if self._net else 0
        self._opinion = self._opinions(plays)
        self._results: dict[Play, list[int]] = {play: [] for play in plays}
        ranked = sorted(plays, key=lambda play: -self._opinion[play])
        self.best, self._running = ranked[0], ranked
        if self._net:
            doubtful = self._opinion[self.best] - _WORTH_A_LOOK
            self._running = [
                play
                for place, play in enumerate(ranked)
                if place < _MOST_TRIED and self._opinion[play] > doubtful
            ]
        # A solver counts points to the end of the round, and so misses a count that ends a match.
        racing = view.rules.counting.scores and min(goal.needs) < NO_TARGET
        solves = method.solving and not racing and all(play[TILE] for play in self._running)
        self._solver = solver_for(position) if solves else None
        self._fuel, self._patience = 2 * _TANK, 2
        self._work, self._pause = 0, SLICE

    def _opinions(self, plays: list[Play]) -> dict[Play, int]:
        if not self._net:
            return dict.fromkeys(plays, 0)
        position, hand = self._position, mask_of(self._view.hand)
        judged = position.pay.written(plays, hand, self._goal.side, 0, self._goal.needs)
        opinions = dict(zip(plays, self._net.scores(position, hand, judged), strict=True))
        if not position.laid and position.no_tile() in opinions:
            # No net has passed the lead, so the deals alone set that against the best lead.
            opinions[position.no_tile()] = max(opinions[play] for play in plays if play[TILE])
        return opinions

    def run(self, chance: Chance) -> Iterator[None]:
        """Searches, pausing often. `best` is always the best so far."""
        method = self._method
        if len(self._running) == 1:
            return
        worlds = yield from guess_worlds(self._view, chance, method.deals, method.reading)
        yield
        tried: dict[World, dict[Play, int]] = {}
        for count, world in enumerate(worlds, start=1):
            if world not in tried:
                tried[world] = yield from self._try(world)
            for play in self._running:
                self._results[play].append(tried[world][play])
            self._work += work_to_deal(self._view)
            if self._work > method.work:
                break
            if count % _BATCH == 0:
                self._rank()
                if method.drops:
                    self._running = [play for play in self._running if self._contends(play)]
                    if len(self._running) == 1:
                        break
                yield from self._spend(len(self._running) * count // 8)
        self._rank()

    def _spend(self, work: int) -> Iterator[None]:
        self._work += work
        if self._work >= self._pause:
            self._pause = self._work + SLICE
            yield

    def _try(self, world: World) -> Generator[None, None, dict[Play, int]]:
        """What each running play is worth in one world. All are judged the same way."""
        position, goal, worths = self._position, self._goal, {}
        solved = yield from self._solve(world)
        if solved and not self._net:
            return {play: goal.worth(points) for play, points in solved.items()}
        for play in self._running:
            points, work = play_out(self._net or HABITS, position, world, play, goal.needs)
            worths[play] = goal.worth(points)
            # A solve credits everyone with seeing all tiles and a playout with no foresight.
            if solved:
                worths[play] = (2 * worths[play] + goal.worth(solved[play])) // 3
            yield from self._spend(work + 3)
        return worths

    def _solve(self, world: World) -> Generator[None, None, dict[Play, Points]]:
        """Every running play worked out exactly, or nothing if the fuel does not stretch."""
        solver = self._solver
        self._fuel += self._method.solving // WORK_PER_FUEL
        if solver is None or self._fuel < _TANK or not self._patience:
            return {}
        solver.fuel = _TANK
        try:
            solved = {play: solver.points(self._position, world, play) for play in self._running}
            self._patience += 1
        except OutOfFuel:
            solved = {}
            self._patience -= 1
        self._fuel -= _TANK - solver.fuel
        yield from self._spend((_TANK - solver.fuel) * WORK_PER_FUEL + 8 * len(self._running))
        return solved

    def _rank(self) -> None:
        self.best = max(
            self._running,
            key=lambda play: sum(self._results[play]) + self._trust * self._opinion[play],
        )

    def conventional(self) -> Play:
        """Of the plays within a standard error of the best, the one a partner would expect."""
        if len(self._running) == 1:
            return self.best
        view = self._view
        manners, behind = Manners(view.rules, view.history, view.seat), {self.best: 0}
        for play in self._running:
            gap, error = self.behind(play)
            if gap <= error:
                behind.setdefault(play, max(gap, 0))
        return max(behind, key=lambda play: (manners.favour(play[ENDS].numbers), -behind[play]))

    def _contends(self, play: Play) -> bool:
        gap, error = self.behind(play)
        halves = 4 if self._net else 5  # of a standard error; the net steadies the first looks
        return play is self.best or 2 * gap < halves * error

    def gaps(self, play: Play) -> list[int]:
        """How far a play was behind the best, deal by deal."""
        return [a - b for a, b in zip(self._results[self.best], self._results[play], strict=False)]

    def behind(self, play: Play) -> tuple[int, int]:
        """How far a play is behind the best, and the standard error of that gap."""
        gaps = self.gaps(play)
        count, opinion = len(gaps) + self._trust, self._opinion[self.best] - self._opinion[play]
        gap = (sum(gaps) + self._trust * opinion) // count
        squares = sum((each - gap) ** 2 for each in gaps) + 4 * GUESSED_SPREAD**2
        return gap, isqrt(squares // (len(gaps) + 3) // count)
