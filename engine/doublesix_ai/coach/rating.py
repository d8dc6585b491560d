"""Accuracy and the rating. Both follow from the share of a guesser's loss that a seat made."""

import json
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from math import sqrt
from pathlib import Path
from typing import NamedTuple, TypedDict

from doublesix import PRESETS
from doublesix.rules import Rules

CALIBRATION = Path(__file__).with_name("calibration.json")
GENTLE, MASTER, LOWEST = 600, 2000, 100
LEAST_SHARE = 0.2  # a few flawless choices are no proof of flawless play


class Showing(NamedTuple):
    """How some choices were made, in the table's own points."""

    choices: int = 0
    lost: float = 0
    stake: float = 0  # what a guesser would have lost at the same turns

    @classmethod
    def of(cls, weighed: Iterable[tuple[float, float]]) -> "Showing":
        """From each choice's loss and stake. One with nothing at stake shows nothing."""
        telling = [(loss, stake) for loss, stake in weighed if stake]
        return cls(len(telling), *(round(sum(column), 2) for column in zip(*telling, strict=True)))

    @property
    def share(self) -> float:
        return self.lost / self.stake

    @property
    def accuracy(self) -> float | None:
        """The percentage of the stake that was not lost. It rounds to 100 only if none was."""
        if not self.stake:
            return None
        return round(min(max(100 * (1 - self.share), 0.0), 99.0), 1) if self.lost else 100.0


class Scale(TypedDict):
    """One game's, as tools/benchmarks/grades.py measured it."""

    seats: int
    flawless: int  # the rating of a seat that loses nothing
    slope: int  # what losing the whole stake takes off that
    spread: int  # the 95% interval of one choice, for a guesser
    levels: dict[str, int]


class Rating(NamedTuple):
    rating: int
    error: int  # half the width of a 95% interval
    like: str  # the nearest level


@cache
def scales() -> dict[str, Scale]:
    """By preset, for the games whose grades have passed their check."""
    measured: dict[str, Scale] = json.loads(CALIBRATION.read_bytes())
    return measured


def scale_for(preset: str, rules: Rules) -> Scale | None:
    """A scale holds for the table that it was measured at, played to any target."""
    scale = scales().get(preset)
    if not scale:
        return None
    measured = PRESETS[preset][scale["seats"]]
    return scale if rules == replace(measured, target=rules.target) else None


def rate(showing: Showing, scale: Scale | None) -> Rating | None:
    if not scale or not showing.stake:
        return None
    rating = max(round(scale["flawless"] - scale["slope"] * showing.share), LOWEST)
    error = scale["spread"] * sqrt(max(showing.share, LEAST_SHARE) / showing.choices)
    levels = scale["levels"]
    return Rating(rating, round(error), min(levels, key=lambda level: abs(levels[level] - rating)))
