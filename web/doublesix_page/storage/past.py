"""The last matches. Each has a key of its own, so that damage costs only one."""

from doublesix_page.platform import browser
from doublesix_page.type_names import TYPE_CHECKING, Any

from .documents import fresh
from .results import first_human, summary_of
from .store import PAST, Store

if TYPE_CHECKING:
    from .types import Past, Replayed, Summary

KEPT_MATCHES = 50
# What replaying found. It can be found again, so it stays out of backups, and an import resets it.
REPLAYED = "replayed"


def time_of(name: str) -> str:
    return name[len(PAST) :].rpartition(":")[0]


def day_of(name: str) -> str:
    """The local day on which a match was kept."""
    return browser.local_day(time_of(name))


class PastMatches:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.waiting: list[str] = []  # to be replayed
        self.grading = 0  # the ticket of the one that is being graded

    def names(self) -> list[str]:
        """Latest first."""
        return self._store.names(PAST)[::-1][:KEPT_MATCHES]

    def name_of(self, match_id: str) -> str | None:
        found = [name for name in self._store.names(PAST) if name.endswith(":" + match_id)]
        return found[0] if found else None

    def load(self, name: str) -> "Past | None":
        match: Past | None = self._store.load(name)
        return match

    def keep(
        self,
        match_id: str,
        summary: "Summary",
        record: str,
        seat: int,
        group: str = "",
        kind: str = "",
        aided: list[list[int]] | None = None,
    ) -> bool:
        """Keeps a match, or brings a kept one up to date. False if it is not stored yet."""
        name = self.name_of(match_id) or f"{PAST}{browser.timestamp()}:{match_id}"
        before: Any = self.load(name) or {}
        match = {"id": match_id, "summary": summary, "seat": seat, "group": group, "kind": kind}
        match["record"] = record or before.get("record", "")
        match["aided"] = aided or []
        stored = self._store.save(name, fresh(name, **(before | match)))
        if stored:
            for old in self._store.names(PAST)[:-KEPT_MATCHES]:
                self._store.remove(old)
        return stored

    def remove(self, name: str) -> None:
        self._store.remove(name)
        self._store.flush()

    def replayed(self) -> dict[str, "Replayed"]:
        found: dict[str, Replayed] = (self._store.load(REPLAYED) or fresh(REPLAYED))["matches"]
        return found

    def note_replayed(self, name: str, match: "Past", table: Any) -> None:
        """Takes the host's word on a match: `table` is its inspected record."""
        if not match["summary"]["players"]:
            seated = match["seat"] in range(len(table["players"]))
            match["summary"] = summary_of(table)
            match["seat"] = match["seat"] if seated else first_human(table)
            self._store.save(name, match)
        known, names = self.replayed(), self.names()
        known[name] = _found(match, table)
        self._store.save(REPLAYED, {"matches": {one: known[one] for one in names if one in known}})


def _found(match: "Past", table: Any) -> "Replayed":
    # Online, a computer plays on for whoever forfeits.
    levels = [player["level"] for player in table["players"]]
    taken = [seat for seat, level in enumerate(levels) if match["group"] and level != "human"]
    daily = (table["seed"] or "").startswith("daily-")
    return {
        "over": table["over"],
        "winner": match["summary"]["players"][match["seat"]]["side"] if taken else table["winner"],
        "resigned": table["resigned"],
        "forfeit": taken[0] if taken else None,
        "kind": ("daily" if daily else "try") if table["one_round"] else "",
    }


def with_result(match: "Past", found: "Replayed | None") -> "Past":
    """A match that was stored without its result takes the one that replaying found."""
    if match["summary"]["over"] is not None or not found:
        return match
    match["summary"]["over"], match["summary"]["winner"] = found["over"], found["winner"]
    match["summary"]["resigned"], match["summary"]["forfeit"] = found["resigned"], found["forfeit"]
    match["kind"] = found["kind"]
    return match
