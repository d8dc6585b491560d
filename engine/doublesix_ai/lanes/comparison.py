"""Plays moves out on the same deals, batch after batch, and keeps their means and errors.

Everything is a whole number on the scale of `stakes`, so that it is the same on every platform.
"""

from collections.abc import Generator, Sequence
from itertools import combinations_with_replacement
from math import gcd, isqrt
from typing import NamedTuple, Protocol

from doublesix.moves import PASS, Move
from doublesix.view import View

from ..chance import Chance
from ..inference.beliefs import Beliefs
from ..kernel.pay import pay_in
from ..kernel.position import Points, Uncovered
from .dealing import SAMPLES, Dealer
from .numbers import Number, any_of, dot, number_from, times
from .playouts import Results, play_out
from .policy import options_in, place_of, policy_for
from .reading import Guesses, read
from .rounds import covers

Start = Move | None  # with None, the seat to move chooses by the policy


class Goal(Protocol):
    side: int
    needs: tuple[int, ...]  # by side, to win the match
    pools_others: bool  # only the sum of the other sides' points matters

    def worth(self, points: Points) -> int: ...


class Estimate(NamedTuple):
    mean: int
    error: int  # the standard error


class Played(NamedTuple):
    """One move's lanes, among those of the others that were played beside it."""

    results: Results
    shift: int
    weights: Number
    lanes: int

    def own(self, masks: Sequence[int]) -> list[int]:
        return [mask >> self.shift & self.lanes for mask in masks]


class _Sums(NamedTuple):
    """Over one batch. A move's term is its worth times the weight, and the last is the weight."""

    places: dict[Start, int]
    terms: list[int]
    products: dict[tuple[int, int], int]


class Comparison:
    def __init__(self, view: View, goal: Goal, chance: Chance) -> None:
        if not covers(view.rules):
            raise Uncovered("the lanes do not know a part of these rules")
        self._view, self._goal, self._chance = view, goal, chance
        self._dealer, self._policy = Dealer(Beliefs(view)), policy_for(view.rules)
        self._pay = pay_in(view)
        self._batches: list[_Sums] = []
        self.latest: dict[Start, Played] = {}
        self.deals = 0

    def batch(self, moves: Sequence[Start], lanes: int) -> Generator[None, None, None]:
        """Shares about so many lanes between the moves. It pauses after each turn."""
        width = max(lanes // len(moves) // SAMPLES, 1) * SAMPLES
        fitting = 0
        while not fitting:
            hands = self._dealer.deal(width, self._chance)
            fitting = self._dealer.fitting(hands, (1 << width) - 1)
            yield
        guesses = yield from read(self._view, hands, fitting, width, self._policy)
        self._present, self.latest, worths = guesses.rounds, {}, []
        # After a passed lead another seat is to move than after any other move.
        for group in ([m for m in moves if m != PASS], [m for m in moves if m == PASS]):
            if group:
                worths += yield from self._play(group, guesses)
        self._batches.append(_summed(list(self.latest), worths, guesses.weights))
        self.deals += width
        yield

    def _play(
        self, moves: Sequence[Start], guesses: Guesses
    ) -> Generator[None, None, list[tuple[int, int, Number]]]:
        """Each move's worth, as a least value, a step, and a number of steps."""
        rounds, width = guesses.rounds.repeated(len(moves)), guesses.rounds.width
        if moves[0]:
            play = rounds.play_of(list(filter(None, moves)))
        else:
            play = self._policy.choose(rounds, self._view.forced_lead and not rounds.turns)
        results = yield from play_out(rounds, play, self._policy, self._pay, self._goal.needs)
        by_points = results.by_points(self._goal.side if self._goal.pools_others else None)
        worths = [(self._goal.worth(points), lanes) for points, lanes in by_points.items()]
        least = min(worth for worth, _ in worths)
        step = gcd(*(worth - least for worth, _ in worths)) or 1
        steps = number_from(((worth - least) // step, lanes) for worth, lanes in worths)
        yield
        for place, move in enumerate(moves):
            self.latest[move] = Played(results, place * width, guesses.weights, guesses.rounds.all)
        return [(least, step, self.latest[move].own(steps)) for move in moves]

    def opinions(self, moves: Sequence[Move]) -> dict[Move, int]:
        """The policy's own scores, once a batch is done. A pass gets the highest."""
        rounds = self._present
        options = options_in(rounds)
        scores = [dot(score, [1]) for score in self._policy.scores(rounds, options)]
        return {
            move: max(scores) if move == PASS else scores[place_of(move, options, rounds)]
            for move in moves
        }

    def worth(self, move: Start) -> Estimate:
        return self._estimate({move: 1})

    def lead(self, move: Start, over: Start) -> Estimate:
        """How far one move is ahead of another, on the deals in which both were played."""
        return Estimate(0, 0) if move == over else self._estimate({move: 1, over: -1})

    def _estimate(self, signs: dict[Start, int]) -> Estimate:
        """A weighted mean, with the usual error of a ratio."""
        total = weight = squares = crossed = weight_squares = 0
        for places, terms, products in self._batches:
            if signs.keys() <= places.keys():
                signed = [(places[move], sign) for move, sign in signs.items()]
                total += sum(sign * terms[place] for place, sign in signed)
                squares += sum(a * b * products[i, j] for i, a in signed for j, b in signed)
                crossed += sum(sign * products[place, -1] for place, sign in signed)
                weight += terms[-1]
                weight_squares += products[-1, -1]
        spread = squares * weight**2 - 2 * crossed * total * weight + weight_squares * total**2
        return Estimate((2 * total + weight) // (2 * weight), isqrt(spread) // weight**2)


def _summed(moves: list[Start], worths: list[tuple[int, int, Number]], weights: Number) -> _Sums:
    counted = [any_of(weights)]
    weighted = [times(steps, weights) for _, _, steps in worths]
    weight, square = dot(weights, counted), dot(weights, weights)
    crossed = [dot(each, weights) for each in weighted]
    terms, products = [], {(-1, -1): square}
    for place, (least, step, _) in enumerate(worths):
        terms.append(least * weight + step * dot(weighted[place], counted))
        products[place, -1] = least * square + step * crossed[place]
    for i, j in combinations_with_replacement(range(len(moves)), 2):
        least, step, _ = worths[i]
        other_least, other_step, _ = worths[j]
        stepped = other_least * crossed[i] + other_step * dot(weighted[i], weighted[j])
        products[i, j] = products[j, i] = least * products[j, -1] + step * stepped
    return _Sums({move: place for place, move in enumerate(moves)}, [*terms, weight], products)
