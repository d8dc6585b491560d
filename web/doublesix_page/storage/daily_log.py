"""Each day's deal and puzzle, and the streak that they make.

The menu reads `results` and `puzzles`, so those keep only the latest days. The rest move to
`earlier-days`, which only the calendar needs.
"""

from . import days
from .documents import fresh
from .store import Store
from .types import Attempt, Day, EarlierDays

KEPT_DAYS = 40


class DailyLog:
    def __init__(self, store: Store) -> None:
        self._store = store
        results, puzzles = [store.view(name) or fresh(name) for name in ("results", "puzzles")]
        self._latest: EarlierDays = {"deals": results["days"], "puzzles": puzzles["daily"]}
        self._until: str = results["moved_until"]
        self._streak_until: int = results["moved_streak"]
        self._earlier: EarlierDays | None = None

    def _all_earlier(self) -> EarlierDays:
        self._earlier = self._earlier or self._store.view("earlier-days") or fresh("earlier-days")
        return self._earlier

    def deal_finished(self, day: str) -> bool:
        deal: Day | None = self._latest["deals"].get(day)
        if not deal and day <= self._until:
            deal = self._all_earlier()["deals"].get(day)
        return bool(deal and deal["finished"])

    def puzzle_solved(self, day: str) -> bool:
        attempt: Attempt | None = self._latest["puzzles"].get(day)
        if not attempt and day <= self._until:
            attempt = self._all_earlier()["puzzles"].get(day)
        return bool(attempt and attempt["solved"])

    def _done(self, day: str) -> bool:
        return self.deal_finished(day) or self.puzzle_solved(day)

    def _run_to(self, day: str) -> int:
        run = 0
        while day != self._until and self._done(day):
            run, day = run + 1, days.day_before(day)
        return run + self._streak_until * (day == self._until)

    def streak(self, today: str) -> int:
        """It lasts until a whole day has been missed."""
        return self._run_to(today) or self._run_to(days.day_before(today))

    def longest_streak(self, today: str) -> int:
        known = _days_in(self._latest) | _days_in(self._all_earlier())
        done = {day for day in known if day <= today and self._done(day) and days.is_day(day)}
        ends = done - {days.day_before(day) for day in done}
        return max([0] + [self._run_to(end) for end in ends])

    def is_long(self) -> bool:
        return max(len(self._latest["deals"]), len(self._latest["puzzles"])) > 2 * KEPT_DAYS

    def move_earlier_days(self) -> None:
        latest = sorted(filter(days.is_day, _days_in(self._latest)))
        if len(latest) <= 2 * KEPT_DAYS:
            return
        store, until = self._store, latest[-KEPT_DAYS - 1]
        deals, puzzles = self._latest["deals"], self._latest["puzzles"]
        earlier = {
            "deals": self._all_earlier()["deals"] | deals,
            "puzzles": self._all_earlier()["puzzles"] | puzzles,
        }
        results = {
            "days": {day: deals[day] for day in deals if day > until},
            "moved_until": until,
            "moved_streak": self._run_to(until),
        }
        daily = {day: puzzles[day] for day in puzzles if day > until}
        if store.save("earlier-days", earlier):
            store.save("results", (store.view("results") or {}) | results)
            store.save("puzzles", (store.view("puzzles") or {}) | {"daily": daily})


def _days_in(log: EarlierDays) -> set[str]:
    return set(log["deals"]) | set(log["puzzles"])
