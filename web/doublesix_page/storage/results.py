"""Each table's record, and the daily deals."""

from catalogue import LEVELS, PRESETS
from doublesix_page.messages import Seating
from doublesix_page.type_names import TYPE_CHECKING, Json, MatchPlan

from .days import is_day
from .documents import fresh
from .shapes import fit
from .store import Store
from .tables import fits, opposition, plan_for
from .types import Day, Line, Summary, Tally

if TYPE_CHECKING:
    from doublesix_page import messages


KEPT_IDS = 200  # far more than can be open in tabs or kept for review
SHOWN_DAYS = 14  # daily deals that are listed, beside Master's scores
DRAWN_ONLY = ("clockwise",)  # house rules that change nothing but how a table looks
_SUMS = ("played", "won", "lost", "points", "against")


def summary_of(table: "messages.State | messages.Summary") -> Summary:
    """What lists need to know of a match, from a `state` or an inspected record."""
    return {
        "preset": table["preset"],
        "options": table["options"],
        "players": list(table["players"]),
        "scores": _round_scores(table) if table["one_round"] else table["scores"],
        "finished_rounds": table["finished_rounds"],
        "over": table["over"],
        "winner": table["winner"],
        "resigned": table["resigned"],
        "forfeit": None,
    }


def _round_scores(table: "messages.State | messages.Summary") -> list[int]:
    """A try goes on from the scores of its match, but is won or lost on its own."""
    told: Json = dict(table)
    return list((told.get("ending") or told).get("gains") or told["in_round"])


def humans(table: Seating) -> list[int]:
    return [seat for seat, player in enumerate(table["players"]) if player["level"] == "human"]


def here(state: Seating) -> list[int]:
    """The seats played from this device."""
    own = state.get("you")
    return [own] if isinstance(own, int) else humans(state)


def first_human(table: Seating) -> int:
    return (humans(table) or [0])[0]


def _lowest_wins(preset: str) -> bool:
    return any(rules["lowest_wins"] for rules in PRESETS[preset].values())


def _best_other(preset: str, points: list[int], side: int) -> int:
    return (min if _lowest_wins(preset) else max)(points[:side] + points[side + 1 :])


def margin(preset: str, points: list[int], side: int) -> int:
    """How far a side is ahead of the best of the others."""
    lead = points[side] - _best_other(preset, points, side)
    return -lead if _lowest_wins(preset) else lead


class Results:
    """Read afresh for each change, since another tab may have written meanwhile."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def load(self) -> Tally:
        """To be read, not changed."""
        results: Tally = self._store.view("results") or fresh("results")
        return results

    def _to_change(self) -> Tally:
        results: Tally = self._store.load("results") or fresh("results")
        return results

    def count(
        self, match_id: str, summary: Summary, seat: int, won: bool | None, group: str = ""
    ) -> bool:
        """Counts a match, and is False if it already has. With `won` None it is only played."""
        results = self._to_change()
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
            line["against"] += _best_other(summary["preset"], scores, side)
        self._store.save("results", results)
        return True

    def played(self, latest: str = "") -> list[str]:
        """The games that have been played, the most played first. `latest` wins a tie."""
        counts: dict[str, int] = {}
        for line in self.load()["tables"].values():
            counts[line["preset"]] = counts.get(line["preset"], 0) + line["played"]
        return sorted(counts, key=lambda preset: (-counts[preset], preset != latest, preset))

    def lines(self, preset: str) -> list[Line]:
        """A game's tables, the most played first."""
        tables = self.load()["tables"]
        keys = [key for key in tables if tables[key]["preset"] == preset]
        lines: dict[str, Json] = {}
        # Online tables were once told apart by the order of their seats.
        for key in sorted(keys, key=lambda key: (-tables[key]["played"], key)):
            line: Json = dict(tables[key])
            first = lines.setdefault(_key(tables[key]), line)
            if first is not line:
                first |= {name: first[name] + line[name] for name in _SUMS}
        order = sorted(lines, key=lambda key: (-lines[key]["played"], key))
        return [fit(lines[key], Line, key, []) for key in order]

    def beaten(self, preset: str) -> list[str]:
        """The levels that have lost a counted match of this game to the player, lowest first."""
        lines = [line for line in self.load()["tables"].values() if line["preset"] == preset]
        tables = [_table_of(line) for line in lines if line["won"] and not line["group"]]
        levels = [opposition(table) for table in tables if table]
        return [level for level in LEVELS if level in levels]

    def run(self) -> tuple[int, MatchPlan | None]:
        """The wins in a row against one level, or minus the losses, and the last table of them."""
        results = self.load()
        table = _latest_table(results)
        return (results["run"], table) if table else (0, None)

    def end_run(self) -> None:
        self._store.save("results", self.load() | {"run": 0})

    def latest_days(self) -> list[tuple[str, Day]]:
        days = self.load()["days"]
        latest: list[str] = []
        for day in days:  # MicroPython is slow to sort years of them
            if (len(latest) < SHOWN_DAYS or day > latest[0]) and is_day(day):
                latest = sorted(latest + [day])[-SHOWN_DAYS:]
        return [(day, days[day]) for day in latest[::-1]]

    def days_without_par(self) -> list[str]:
        if all(first["par"] is not None for first in self.load()["days"].values()):
            return []
        return [day for day, first in self.latest_days() if first["par"] is None]

    def note_day(self, day: str, preset: str, first: Day) -> None:
        """A daily deal's first try stands, however it ended."""
        results = self._to_change()
        if day not in results["days"]:
            results["days"][day] = first
            games = results["day_games"] | {day: preset}
            results["day_games"] = {one: games[one] for one in sorted(games)[-SHOWN_DAYS:]}
            self._store.save("results", results)

    def note_par(self, day: str, par: int) -> None:
        """Master's margin comes later, by when the day may have been erased."""
        results = self._to_change()
        if day in results["days"]:
            results["days"][day]["par"] = par
            self._store.save("results", results)


def _extended(streak: int, won: bool) -> int:
    return max(streak, 0) + 1 if won else min(streak, 0) - 1


def _latest_table(results: Tally) -> MatchPlan | None:
    line = results["tables"].get(results["latest"])
    return _table_of(line) if line else None


def _table_of(line: Line) -> MatchPlan | None:
    table = plan_for(line["preset"], line["levels"], dict(line["options"]))
    return table if fits(table) else None


def _extend_run(results: Tally, line: Line, won: bool) -> None:
    before = _latest_table(results)
    results["latest"] = next(key for key, one in results["tables"].items() if one is line)
    now = _latest_table(results)
    same = before and now and opposition(before) == opposition(now)
    results["run"] = _extended(results["run"] if same else 0, won)


def _key(line: Line) -> str:
    options, levels = line["options"], line["levels"]
    rules = [f"{name}={options[name]}" for name in sorted(options) if name not in DRAWN_ONLY]
    seats = levels[:1] + sorted(levels[1:]) if line["group"] else levels
    return "|".join([line["group"], line["preset"], ",".join(rules), ",".join(seats)])


def _line(results: Tally, summary: Summary, seat: int, group: str) -> Line:
    players = summary["players"]
    levels = [player["level"] for player in players[seat:] + players[:seat]]
    table = {"group": group, "preset": summary["preset"], "options": summary["options"]}
    new: Line = fit(table | {"levels": levels}, Line, "", [])
    line = results["tables"].setdefault(_key(new), new)
    line["options"] = new["options"]  # so that the next level is offered as this one was drawn
    return line
