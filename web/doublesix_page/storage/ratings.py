"""What each graded match showed, and the ratings and habits that follow from that."""

from catalogue import LEAST_SHARE, LOWEST_RATING, SCALES
from doublesix_page.messages import Rated
from doublesix_page.type_names import TYPE_CHECKING

from .documents import fresh
from .past import KEPT_MATCHES
from .store import Store

if TYPE_CHECKING:
    from .types import GradedMatch, Habit

KEPT_GRADES = 150  # matches of each game
RECENT = 400  # choices behind a rating: about a hundred rounds
FEWEST = 12  # choices, before a rating is shown
RECENT_HABITS = 30  # matches


class Ratings:
    """Read afresh for each change, since another tab may have written meanwhile."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def waiting(self) -> list[str]:
        """The ids of the matches that have yet to be graded."""
        ids: list[str] = (self._store.load("ungraded") or fresh("ungraded"))["matches"]
        return ids

    def expect(self, match_id: str) -> None:
        others = [one for one in self.waiting() if one != match_id]
        self._store.save("ungraded", {"matches": others[-KEPT_MATCHES:] + [match_id]})

    def forget(self, match_id: str) -> None:
        others = [one for one in self.waiting() if one != match_id]
        if others:
            self._store.save("ungraded", {"matches": others})
        else:
            self._store.retire("ungraded")

    def by_id(self) -> dict[str, "GradedMatch"]:
        matches: dict[str, GradedMatch] = (self._store.load("rating") or fresh("rating"))["matches"]
        return matches

    def matches(self) -> list["GradedMatch"]:
        """Oldest first."""
        return sorted(self.by_id().values(), key=lambda match: match["kept"])

    def note(self, match_id: str, kept: str, preset: str, found: Rated) -> None:
        document = self._store.load("rating") or fresh("rating")
        matches: dict[str, GradedMatch] = document["matches"]
        matches[match_id] = {
            "kept": kept,
            "preset": preset,
            "rated": found["rated"],
            "choices": found["choices"],
            "lost": found["lost"],
            "stake": found["stake"],
            "habits": {
                idea: {"times": int(times), "cost": cost}
                for idea, (times, cost) in found["habits"].items()
            },
            "slips": [
                {
                    "round": slip["round"],
                    "move": slip["move"],
                    "best": slip["best"],
                    "loss": slip["loss"],
                    "exact": slip["exact"],
                    "idea": slip["idea"] or "",
                }
                for slip in found["costliest"]
            ],
        }
        ids = sorted(matches, key=lambda one: matches[one]["kept"])
        for old in ids[:-KEPT_MATCHES]:
            matches[old]["slips"] = []
        for old in [one for one in ids if matches[one]["preset"] == preset][:-KEPT_GRADES]:
            del matches[old]
        self._store.save("rating", document)


class Form:
    """A player's latest choices in one game. The sums are those of `doublesix_ai.coach.rating`."""

    def __init__(self) -> None:
        self._matches: list[GradedMatch] = []
        self.choices, self._lost, self._stake = 0, 0.0, 0.0

    def add(self, match: "GradedMatch") -> None:
        if match["choices"] > 0 and match["stake"] > 0:
            self._matches.append(match)
            self._count(match, 1)
            while self.choices - self._matches[0]["choices"] >= RECENT:
                self._count(self._matches.pop(0), -1)

    def _count(self, match: "GradedMatch", sign: int) -> None:
        self.choices += sign * match["choices"]
        self._lost += sign * match["lost"]
        self._stake += sign * match["stake"]

    def accuracy(self) -> float:
        """From 0 to 1."""
        return min(max(1 - self._lost / self._stake, 0), 1)

    def rating(self, preset: str) -> tuple[int, int, str]:
        """With its 95% error, and the nearest level."""
        scale, share = SCALES[preset], self._lost / self._stake
        rating = max(round(scale["flawless"] - scale["slope"] * share), LOWEST_RATING)
        error = scale["spread"] * (max(share, LEAST_SHARE) / self.choices) ** 0.5
        levels = scale["levels"]
        return rating, round(error), min(levels, key=lambda level: abs(levels[level] - rating))


def costliest_habits(matches: list["GradedMatch"]) -> list[tuple[str, "Habit"]]:
    habits: dict[str, Habit] = {}
    for match in matches[-RECENT_HABITS:]:
        for idea, habit in match["habits"].items():
            total = habits.setdefault(idea, {"times": 0, "cost": 0})
            total["times"] += habit["times"]
            total["cost"] += habit["cost"]
    return sorted(habits.items(), key=lambda item: (-item[1]["cost"], item[0]))
