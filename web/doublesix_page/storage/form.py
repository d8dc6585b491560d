"""What a player's latest choices in one game come to: accuracy, a rating and habits."""

from math import ceil

from catalogue import LEAST_SHARE, LOWEST_RATING, SCALES

from .types import Grade, Habit

RECENT = 400  # choices behind a rating: about a hundred rounds
RECENT_HABITS = 30  # matches
WIDEST_ERROR = 300  # of a rating that is shown
_USUAL_SPREAD = sum(scale["spread"] for scale in SCALES.values()) / len(SCALES)


def choices_needed(preset: str, choices: int, share: float) -> int:
    """How many more, before a rating, an accuracy or a habit means anything.

    `share` is the part of a guesser's loss that these choices lost.
    """
    spread = SCALES[preset]["spread"] if preset in SCALES else _USUAL_SPREAD
    enough = ceil(max(share, LEAST_SHARE) * (spread / WIDEST_ERROR) ** 2)
    return max(min(enough, RECENT) - choices, 0)


class Form:
    """The sums are those of `doublesix_ai.coach.rating`."""

    def __init__(self, preset: str, matches: list[Grade]) -> None:
        self.matches: list[Grade] = []  # those that still count
        self.choices, self._lost, self._stake = 0, 0.0, 0.0
        self._preset = preset
        for match in matches:
            self.add(match)

    def add(self, match: Grade) -> None:
        if match["choices"] > 0 and match["stake"] > 0:
            self.matches.append(match)
            self._count(match, 1)
            while self.choices - self.matches[0]["choices"] >= RECENT:
                self._count(self.matches.pop(0), -1)

    def _count(self, match: Grade, sign: int) -> None:
        self.choices += sign * match["choices"]
        self._lost += sign * match["lost"]
        self._stake += sign * match["stake"]

    def needed(self) -> int:
        share = self._lost / self._stake if self.choices else 1
        return choices_needed(self._preset, self.choices, share)

    def accuracy(self) -> float:
        """From 0 to 1."""
        return min(max(1 - self._lost / self._stake, 0), 1)

    def rating(self) -> tuple[int, int, str]:
        """With its 95% error, and the nearest level."""
        scale, share = SCALES[self._preset], self._lost / self._stake
        rating = max(round(scale["flawless"] - scale["slope"] * share), LOWEST_RATING)
        error = scale["spread"] * (max(share, LEAST_SHARE) / self.choices) ** 0.5
        levels = scale["levels"]
        return rating, round(error), min(levels, key=lambda level: abs(levels[level] - rating))


def rated_form(preset: str, matches: list[Grade]) -> Form:
    return Form(preset, [match for match in matches if match["rated"] and preset in SCALES])


def costliest_habits(matches: list[Grade]) -> list[tuple[str, Habit]]:
    habits: dict[str, Habit] = {}
    for match in matches[-RECENT_HABITS:]:
        for idea, habit in match["habits"].items():
            total = habits.setdefault(idea, {"times": 0, "cost": 0})
            total["times"] += habit["times"]
            total["cost"] += habit["cost"]
    return sorted(habits.items(), key=lambda item: (-item[1]["cost"], item[0]))
