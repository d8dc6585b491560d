"""Means with 95% intervals. The games of one deal are not independent, so a deal is the unit."""

from collections.abc import Callable, Sequence
from math import sqrt
from operator import add
from random import Random
from statistics import fmean, variance
from typing import NamedTuple

from doublesix.rules.tally import Scores, Tally

from .games import Game

Deals = Sequence[Sequence[Game]]
_Z = 1.96
_RESAMPLES = 300
_MOST_RESAMPLED = 200  # deals; with more, the spread would drown in that of the matches


class Estimate(NamedTuple):
    mean: float
    error: float  # half the width of the interval


def ratio(totals: Sequence[float], counts: Sequence[int]) -> Estimate:
    """The sum of the totals over the sum of the counts, each pair being one observation."""
    mean = sum(totals) / sum(counts)
    residuals = [total - mean * count for total, count in zip(totals, counts, strict=True)]
    return Estimate(mean, _Z * sqrt(variance(residuals) / len(totals)) / fmean(counts))


def _per_round(deals: Deals, measure: Callable[[list[int]], float]) -> Estimate:
    rounds = [[points for game in games for points in game] for games in deals]
    return ratio([sum(map(measure, each)) for each in rounds], [len(each) for each in rounds])


def points_a_round(deals: Deals) -> Estimate:
    """The first player's points less the mean of the other sides'."""
    return _per_round(deals, lambda points: points[0] - fmean(points[1:]))


def rounds_won(deals: Deals) -> Estimate:
    """The share of all rounds in which the first player scored most. A tie is not a win."""
    return _per_round(deals, lambda points: points[0] > max(points[1:]))


def _added(scores: Scores, points: Sequence[int], tally: Tally) -> Scores:
    scores = tuple(map(add, scores, points))
    return (0,) * len(scores) if tally.resets(scores) else scores


def _final(game: Game, tally: Tally) -> Scores:
    scores = (0,) * len(game[0])
    for points in game:
        scores = _added(scores, points, tally)
    return scores


def _winner(scores: Scores, rounds: int, tally: Tally) -> int | None:
    return tally.winner(tuple(map(abs, scores)), rounds)


def match_wins(deals: Deals, tally: Tally) -> Estimate:
    wins = [
        sum(_winner(_final(game, tally), len(game), tally) == 0 for game in games)
        for games in deals
    ]
    return ratio(wins, [len(games) for games in deals])


def resampled_match_wins(deals: Deals, tally: Tally) -> Estimate:
    """Matches strung together from rounds picked at random. The interval is a bootstrap's.

    They know of a reset, but not of an exact finish or of the round after a tie.
    """
    length = tally.target * (200 if tally.of_rounds else 20 if tally.lowest_wins else 1)  # in pips
    chance, matches = Random(0), max(20, 100_000 // max(length, 100))
    mean = _share_won(deals, tally, 40 * matches, chance)
    size = min(len(deals), _MOST_RESAMPLED)
    shares = [
        _share_won(chance.choices(deals, k=size), tally, matches, chance) for _ in range(_RESAMPLES)
    ]
    # The shares also vary because each comes from few matches, which is no doubt about the deals.
    own_noise = mean * (1 - mean) / matches
    doubt = max(variance(shares) - own_noise, 0) * size / len(deals)
    return Estimate(mean, _Z * sqrt(doubt + own_noise / 40))


def _share_won(deals: Deals, tally: Tally, matches: int, chance: Random) -> float:
    rounds = [points for games in deals for game in games for points in game if any(points)]
    # Rounds that all share the lowest count would be played on for ever.
    if not rounds or (tally.lowest_wins and all(one.count(max(one)) > 1 for one in rounds)):
        return 0.0
    won = 0.0
    for _ in range(matches):
        scores, played = tuple(chance.choice(rounds)), 1
        while _winner(scores, played, tally) is None:
            scores, played = _added(scores, chance.choice(rounds), tally), played + 1
        won += (scores[0] == max(scores)) / scores.count(max(scores))
    return won / matches
