"""All that a log shows. Even deals set the scale, and odd ones test it. Intervals are 95%."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import hypot, sqrt
from random import Random
from statistics import fmean

from doublesix import PRESETS
from doublesix_ai import LEVELS
from doublesix_ai.coach.rating import GENTLE, LEAST_SHARE, MASTER, Scale, Showing

from ..arena.figures import Estimate, ratio
from .logs import CHECK, CHECK_ARENA, OUTSIDER, OUTSIDER_ARENA, Bout, Choice, Entry, name_of

ROUNDS = 30
ORDERED = ("gentle", "casual", "sharp", "master")
FEWEST_DEALS = 16  # in the check; with fewer, an interval is itself a guess
_RESAMPLES = 1_000


def _weighed(choice: Choice) -> tuple[float, float]:
    losses = choice["losses"]
    return losses[choice["played"]], fmean(losses)


def _total(showings: Iterable[Showing]) -> Showing:
    return Showing._make(map(sum, zip(Showing(), *showings, strict=True)))


def _mean(values: Sequence[float]) -> Estimate:
    return ratio(values, [1] * len(values))


def _in_place(ratings: dict[str, int]) -> dict[str, int]:
    """Without a level that is not between its neighbours: to be like it would be a step back."""
    misplaced = {
        level
        for lower, level, higher in zip(LEVELS, LEVELS[1:], LEVELS[2:], strict=False)
        if level not in ORDERED and not ratings[lower] < ratings[level] < ratings[higher]
    }
    return {level: rating for level, rating in ratings.items() if level not in misplaced}


class Figures:
    def __init__(self, preset: str, entries: Sequence[Entry]) -> None:
        self.preset, self._entries = preset, entries

    def _of(self, bout: Bout) -> list[Entry]:
        return [entry for entry in self._entries if entry["bout"] == name_of(bout)]

    def _rounds(self, entry: Entry, player: str) -> list[Showing]:
        return [Showing.of(map(_weighed, own)) for own in entry["rounds"].get(player, ())]

    def deals(self, player: str, half: int | None = None) -> list[list[Showing]]:
        """Each deal's rounds; with `half`, of the even or the odd deals alone."""
        entries = (entry for entry in self._entries if half in (None, entry["deal"] % 2))
        return [rounds for entry in entries if (rounds := self._rounds(entry, player))]

    def share(self, player: str, half: int | None = None) -> Estimate:
        totals = [_total(rounds) for rounds in self.deals(player, half)]
        mean = _total(totals).share
        stake = fmean(total.stake for total in totals)
        residuals = [(total.lost - mean * total.stake) / stake for total in totals]
        return Estimate(mean, _mean(residuals).error)

    def predicted(self) -> Estimate:
        """The margin that the losses predict. Gentle's are its stakes, without the luck."""
        sides, gaps = PRESETS[self.preset][min(PRESETS[self.preset])].sides, []
        for entry in self._of(CHECK):
            casual, gentle = (_total(self._rounds(entry, player)) for player in CHECK.graded)
            gaps.append((gentle.stake / (sides - 1) - casual.lost) / sides)
        return _mean(gaps)

    def arena(self, bout: Bout = CHECK_ARENA) -> Estimate:
        return _mean([entry["margin"] for entry in self._of(bout)])

    def deals_in(self, bout: Bout) -> int:
        return len(self._of(bout))

    def check(self) -> str:
        """Agreement counts only if the prediction is known to within half of the margin."""
        predicted, real = self.predicted(), self.arena()
        if abs(predicted.mean - real.mean) > hypot(predicted.error, real.error):
            return "fails"
        settled = predicted.error <= real.mean / 2 and self.deals_in(CHECK) >= FEWEST_DEALS
        return "passes" if settled else "unsettled"

    def scale(self) -> Scale:
        """Gentle is the guesser, and so loses the whole stake. The levels between use all deals."""
        shares = {level: self.share(level).mean for level in LEVELS}
        shares |= {"gentle": 1, "master": self.share("master", 0).mean}
        slope = (MASTER - GENTLE) / (1 - shares["master"])
        flawless = GENTLE + slope
        # A share varies about as its square root, and as that of the number of choices.
        squares, weights = 0.0, 0.0
        for level, share in shares.items():
            rounds = [one for deal in self.deals(level, 0) for one in deal]
            choices, _, stake = _total(rounds)
            residuals = ((one.lost - share * one.stake) * choices / stake for one in rounds)
            squares += sum(residual**2 for residual in residuals)
            weights += choices * max(share, LEAST_SHARE)
        ratings = {level: round(flawless - slope * share) for level, share in shares.items()}
        return {
            "seats": min(PRESETS[self.preset]),
            "flawless": round(flawless),
            "slope": round(slope),
            "spread": round(1.96 * slope * sqrt(squares / weights)),
            "levels": _in_place(ratings),
        }

    def rated(self) -> bool:
        """Losses can add up to the margin and still be too noisy to tell the levels apart."""
        levels = self.scale()["levels"]
        rises = all(levels[lower] < levels[higher] for lower, higher in pairwise(ORDERED))
        return rises and self.check() == "passes"

    def stints(self, player: str, chance: Random) -> list[Showing]:
        """Sets of 30 rounds, resampled from the deals that did not set the scale."""
        rounds = [one for deal in self.deals(player, 1) for one in deal]
        return [_total(chance.choices(rounds, k=ROUNDS)) for _ in range(_RESAMPLES)]

    def in_order(self) -> tuple[float, float, float]:
        """How often 30 rounds rank four players rightly, with a bootstrap's interval."""
        chance, deals = Random(0), [self.deals(player, 1) for player in ORDERED]

        def rate(pools: list[list[list[Showing]]], trials: int) -> float:
            rounds = [[one for deal in pool for one in deal] for pool in pools]
            shares = (
                [_total(chance.choices(own, k=ROUNDS)).share for own in rounds]
                for _ in range(trials)
            )
            return fmean(all(a > b for a, b in pairwise(each)) for each in shares)

        rates = sorted(
            rate([chance.choices(own, k=len(own)) for own in deals], 100) for _ in range(120)
        )
        return rate(deals, _RESAMPLES), rates[3], rates[-4]

    def outsider(self) -> tuple[Estimate, Estimate]:
        """Its rating from its choices, and from its margin on the line from Gentle to Casual."""
        scale, share = self.scale(), self.share(OUTSIDER)
        rated = Estimate(
            scale["flawless"] - scale["slope"] * share.mean, scale["slope"] * share.error
        )
        whole, behind = self.arena(), self.arena(OUTSIDER_ARENA)
        casual, part = scale["levels"]["casual"], behind.mean / whole.mean
        error = hypot(
            (casual - GENTLE) * hypot(behind.error, part * whole.error) / whole.mean,
            (1 - part) * scale["slope"] * self.share("casual").error,
        )
        return rated, Estimate(casual - part * (casual - GENTLE), error)
