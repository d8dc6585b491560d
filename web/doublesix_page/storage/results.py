"""Each table's record, the daily deals, and the last matches."""

from doublesix_page.kinds import Json
from doublesix_page.platform import browser

from .store import Store

KEPT_MATCHES = 50
KEPT_IDS = 200  # far more than can be open in tabs or kept for review
_COUNTS = ("played", "won", "lost", "streak", "points", "against", "graded", "accuracy")


def summary_of(table: Json) -> Json:
    """What lists need to know of a match, from a `state` or an inspected record."""
    summary = {key: table[key] for key in ("preset", "options", "players", "scores")}
    return summary | {"finished_rounds": table["finished_rounds"]}


def humans(table: Json) -> list[int]:
    return [seat for seat, player in enumerate(table["players"]) if player["level"] == "human"]


def here(state: Json) -> list[int]:
    """The seats played from this device."""
    return [state["you"]] if "you" in state else humans(state)


def margin(points: list[int], side: int) -> int:
    return points[side] - max(points[:side] + points[side + 1 :])


class Results:
    """Read afresh for each change, since another tab may have written meanwhile."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def load(self) -> Json:
        return self._store.load("results") or {
            "counted": [],
            "graded": [],
            "days": {},
            "tables": {},
        }

    def count(
        self, match_id: str, summary: Json, seat: int, won: bool | None, group: str = ""
    ) -> None:
        """Counts a match, once. With `won` None it is played, but neither won nor lost."""
        results = self.load()
        if match_id in results["counted"]:
            return
        results["counted"] = results["counted"][-KEPT_IDS:] + [match_id]
        line = _line(results, summary, seat, group)
        line["played"] += 1
        if won is not None:
            line["won" if won else "lost"] += 1
            line["streak"] = max(line["streak"], 0) + 1 if won else min(line["streak"], 0) - 1
            scores, side = summary["scores"], summary["players"][seat]["side"]
            line["points"] += scores[side]
            line["against"] += scores[side] - margin(scores, side)
        self._store.save("results", results)

    def note_accuracy(
        self, match_id: str, summary: Json, seat: int, accuracy: float, group: str = ""
    ) -> None:
        """Adds a counted match's accuracy to its table's mean, once."""
        results = self.load()
        if match_id in results["graded"] or match_id not in results["counted"]:
            return
        results["graded"] = results["graded"][-KEPT_IDS:] + [match_id]
        line = _line(results, summary, seat, group)
        line["graded"] += 1
        line["accuracy"] += (accuracy - line["accuracy"]) / line["graded"]
        self._store.save("results", results)

    def note_day(self, day: str, made: int, par: int | None = None) -> None:
        """A daily deal's first attempt stands; its par may follow later."""
        results = self.load()
        entry = results["days"].setdefault(day, {"margin": made, "par": None})
        if par is not None:
            entry["par"] = par
        self._store.save("results", results)

    def keep(self, match_id: str, summary: Json, record: str, seat: int, group: str = "") -> None:
        """Keeps a match for review. Each has a key of its own, so damage costs only one."""
        names = self._store.names("past:")
        if any(name.endswith(":" + match_id) for name in names):
            return
        for name in names[: max(0, len(names) + 1 - KEPT_MATCHES)]:
            self._store.remove(name)
        kept = {"id": match_id, "record": record, "summary": summary, "seat": seat, "group": group}
        self._store.save(f"past:{browser.timestamp()}:{match_id}", kept)

    def past(self) -> list[Json]:
        """The kept matches, latest first."""
        found = [(name, self._store.load(name)) for name in reversed(self._store.names("past:"))]
        return [match | {"date": name[5:15]} for name, match in found if match]


def _line(results: Json, summary: Json, seat: int, group: str) -> Json:
    players, options = summary["players"], summary["options"]
    levels = [player["level"] for player in players[seat:] + players[:seat]]
    rules = [f"{name}={options[name]}" for name in sorted(options)]
    key = "|".join([group, summary["preset"], ",".join(rules), ",".join(levels)])
    fresh = {"group": group, "preset": summary["preset"], "options": options, "levels": levels}
    line: Json = results["tables"].setdefault(key, fresh | dict.fromkeys(_COUNTS, 0))
    return line
