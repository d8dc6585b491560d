"""Each table's record, and the daily deals."""

from catalogue import PRESETS
from doublesix_page.messages import Seating
from doublesix_page.platform import browser
from doublesix_page.type_names import TYPE_CHECKING, Json

from .documents import fresh
from .shapes import fit
from .store import Store
from .tables import fits, opposition
from .types import Day, Line, Summary, Tally

if TYPE_CHECKING:
    from doublesix_page import messages


KEPT_IDS = 200  # far more than can be open in tabs or kept for review


def summary_of(table: "messages.State | messages.Summary") -> "Summary":
    """What lists need to know of a match, from a `state` or an inspected record."""
    return {
        "preset": table["preset"],
        "options": table["options"],
        "players": list(table["players"]),
        "scores": table["scores"],
        "finished_rounds": table["finished_rounds"],
        "over": table["over"],
        "winner": table["winner"],
        "resigned": table["resigned"],
        "forfeit": None,
    }


def humans(table: Seating) -> list[int]:
    return [seat for seat, player in enumerate(table["players"]) if player["level"] == "human"]


def here(state: Seating) -> list[int]:
    """The seats played from this device."""
    own = state.get("you")
    return [own] if isinstance(own, int) else humans(state)


def first_human(table: Seating) -> int:
    return (humans(table) or [0])[0]


def margin(points: list[int], side: int) -> int:
    return points[side] - max(points[:side] + points[side + 1 :])


class Results:
    """Read afresh for each change, since another tab may have written meanwhile."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def load(self) -> "Tally":
        results: Tally = self._store.load("results") or fresh("results")
        return results

    def count(
        self, match_id: str, summary: "Summary", seat: int, won: bool | None, group: str = ""
    ) -> bool:
        """Counts a match, and is False if it already has. With `won` None it is only played."""
        results = self.load()
        if match_id in results["counted"]:
            return False
        results["counted"] = results["counted"][-KEPT_IDS:] + [match_id]
        line = _line(results, summary, seat, group)
        line["played"] += 1
        if won is not None:
            line["won"] += int(won)
            line["lost"] += int(not won)
            line["streak"] = _extended(line["streak"], won)
            if not group:
                _extend_run(results, line, won)
            scores, side = summary["scores"], summary["players"][seat]["side"]
            line["points"] += scores[side]
            lowest_wins = PRESETS[summary["preset"]][len(summary["players"])]["trains"]
            line["against"] += (min if lowest_wins else max)(scores[:side] + scores[side + 1 :])
        self._store.save("results", results)
        return True

    def run(self) -> tuple[int, Json]:
        """The wins in a row against one level, or minus the losses, and the last table of them."""
        results = self.load()
        table = _latest_table(results)
        return (results["run"], table) if table else (0, {})

    def end_run(self) -> None:
        self._store.save("results", self.load() | {"run": 0})

    def latest_days(self, count: int) -> list[tuple[str, "Day"]]:
        days = self.load()["days"]
        latest = sorted(days, reverse=True)[:count]
        return [(day, days[day]) for day in latest if browser.local_day(day + "T12:00") == day]

    def note_day(self, day: str, first: "Day") -> None:
        """A daily deal's first try stands, however it ended."""
        results = self.load()
        if day not in results["days"]:
            results["days"][day] = first
            self._store.save("results", results)

    def note_par(self, day: str, par: int) -> None:
        """Master's margin comes later, by when the day may have been erased."""
        results = self.load()
        if day in results["days"]:
            results["days"][day]["par"] = par
            self._store.save("results", results)


def _extended(streak: int, won: bool) -> int:
    return max(streak, 0) + 1 if won else min(streak, 0) - 1


def _latest_table(results: "Tally") -> Json | None:
    line = results["tables"].get(results["latest"])
    if not line:
        return None
    players = [{"level": level, "name": ""} for level in line["levels"]]
    table = {"preset": line["preset"], "players": players, "options": line["options"]}
    return table if fits(table) else None


def _extend_run(results: "Tally", line: "Line", won: bool) -> None:
    before = _latest_table(results)
    results["latest"] = next(key for key, one in results["tables"].items() if one is line)
    now = _latest_table(results)
    same = before and now and opposition(before) == opposition(now)
    results["run"] = _extended(results["run"] if same else 0, won)


def _line(results: "Tally", summary: "Summary", seat: int, group: str) -> "Line":
    players, options = summary["players"], summary["options"]
    levels = [player["level"] for player in players[seat:] + players[:seat]]
    rules = [f"{name}={options[name]}" for name in sorted(options)]
    key = "|".join([group, summary["preset"], ",".join(rules), ",".join(levels)])
    new = {"group": group, "preset": summary["preset"], "options": options, "levels": levels}
    return results["tables"].setdefault(key, fit(new, Line, key, []))
