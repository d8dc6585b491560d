"""Every past match. Each has a key of its own, so that damage costs only one."""

from doublesix_page.platform import browser, jsontext
from doublesix_page.type_names import TYPE_CHECKING, Json

from .documents import fresh
from .results import first_human, summary_of
from .store import PAST, Store
from .types import Past, Summary

if TYPE_CHECKING:
    from doublesix_page import messages


def time_of(name: str) -> str:
    return name[len(PAST) :].rpartition(":")[0]


def day_of(name: str) -> str:
    """The local day on which a match was kept."""
    return browser.local_day(time_of(name))


class PastMatches:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.waiting: list[str] = []  # to be replayed
        self.replayed: set[str] = set()  # since the page was opened
        self.warned = False  # that there is little space left
        self.grading = 0  # the ticket of the one that is being graded

    def names(self) -> list[str]:
        """Latest first."""
        return self._store.names(PAST)[::-1]

    def name_of(self, match_id: str) -> str | None:
        end = ":" + match_id
        for name in self.names():
            if name.endswith(end):
                return name
        return None

    def has_record(self, record: str) -> bool:
        """Opens only the matches whose text has the record's start, which holds its seed."""
        start = jsontext.dumps(record[:120])[1:-1]
        alike = [self.load(one) for one in self.names() if start in (self._store.text(one) or "")]
        return any(match and match["record"] == record for match in alike)

    def load(self, name: str) -> "Past | None":
        match: Past | None = self._store.load(name)
        return match

    def keep(
        self,
        match_id: str,
        summary: Summary,
        record: str,
        seat: int,
        group: str = "",
        kind: str = "",
        aided: list[list[int]] | None = None,
    ) -> bool:
        """Keeps a match, or brings a kept one up to date. False if it is not stored yet."""
        name = self.name_of(match_id) or f"{PAST}{browser.timestamp()}:{match_id}"
        before: Json = self._store.load(name) or {}
        match = {"id": match_id, "summary": summary, "seat": seat, "group": group, "kind": kind}
        match["record"] = record or before.get("record", "")
        match["aided"] = aided or []
        return self._store.save(name, fresh(name, **(before | match)))

    def remove(self, names: list[str]) -> None:
        for name in names:
            self._store.remove(name)
        self._store.flush()

    def note_replayed(self, name: str, match: Past, table: "messages.Summary") -> None:
        """Takes the host's word for whatever a match was stored without."""
        stored, found = match["summary"], summary_of(table)
        if not stored["players"]:
            seated = match["seat"] in range(len(table["players"]))
            match["summary"], match["seat"] = found, match["seat"] if seated else first_human(table)
        elif stored["over"] is None:
            _take_result(match, table)
        elif table["one_round"] and stored["scores"] != found["scores"]:
            stored["scores"] = found["scores"]
        else:
            return
        self._store.save(name, match)


def _take_result(match: Past, table: "messages.Summary") -> None:
    """The first release stored no result."""
    summary = match["summary"]
    summary["over"], summary["winner"] = table["over"], table["winner"]
    summary["resigned"] = table["resigned"]
    # Online, a computer plays on for whoever forfeits.
    taken = [seat for seat, player in enumerate(table["players"]) if player["level"] != "human"]
    if match["group"] and taken:
        summary["forfeit"], summary["winner"] = taken[0], summary["players"][match["seat"]]["side"]
    if table["one_round"]:
        summary["scores"] = summary_of(table)["scores"]
        match["kind"] = "daily" if (table["seed"] or "").startswith("daily-") else "try"
