"""How far the player has come: in the series, day by day, and with their own mistakes."""

from catalogue import PUZZLES
from doublesix_page.platform import browser
from doublesix_page.storage.documents import fresh
from doublesix_page.storage.ratings import Ratings
from doublesix_page.type_names import TYPE_CHECKING, Any
from doublesix_page.ui.app import App

from .days import count_of

if TYPE_CHECKING:
    from doublesix_page.messages import Listed, OwnMistake
    from doublesix_page.storage.types import Attempt

IN_SERIES = sum(PUZZLES)
DAYS_LATER = 3  # before a mistake comes back


def is_clean(attempt: "Attempt") -> bool:
    return not (attempt["wrong"] or attempt["shown"])


class Progress:
    """A puzzle is a kind, "series", "daily" or "mistake", and a key within that kind."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._read()

    def _read(self) -> None:
        self._attempts: Any = self._app.store.load("puzzles") or fresh("puzzles")

    def attempt(self, kind: str, key: str) -> "Attempt":
        untried: Attempt = {"wrong": 0, "shown": False, "solved": False}
        attempt: Attempt = self._attempts[kind].get(key, untried)
        return attempt

    def solved(self, kind: str) -> list[str]:
        return [key for key, attempt in self._attempts[kind].items() if attempt["solved"]]

    def note(self, kind: str, key: str, event: str) -> None:
        """Counts a "wrong" try, or a move "shown", until the puzzle has been "solved" once."""
        self._read()  # another tab may have written meanwhile
        attempt: Any = self.attempt(kind, key)
        if attempt["solved"]:
            return
        attempt[event] = attempt[event] + 1 if event == "wrong" else True
        if kind == "mistake":  # one whose match has left History can never come back
            tried = self._attempts[kind]
            self._attempts[kind] = {one: tried[one] for one in tried if self._match_of(one)}
        self._attempts[kind][key] = attempt
        self._app.store.save("puzzles", self._attempts)

    def next_in_series(self, after: int = 0) -> str:
        """The next that is unsolved, going round; empty once all are solved."""
        keys = (str((after + step) % IN_SERIES + 1) for step in range(IN_SERIES))
        for key in keys:
            if not self.attempt("series", key)["solved"]:
                return key
        return ""

    def mistakes(self) -> tuple[list[str], int]:
        """Those that are due, the latest match's first, and how many more are to come."""
        due, coming, today = [], 0, count_of(browser.today())
        kept = {name.rpartition(":")[2] for name in self._app.past.names()}
        graded = Ratings(self._app.store).by_id()
        for match_id in sorted(graded, key=lambda one: graded[one]["kept"], reverse=True):
            day = match_id in kept and browser.local_day(graded[match_id]["kept"])
            for slip in graded[match_id]["slips"] if day else ():
                key = f"{slip['round']}:{slip['move']}:{match_id}"
                if day and today - count_of(day) < DAYS_LATER:
                    coming += 1
                elif not self.attempt("mistake", key)["solved"]:
                    due.append(key)
        return due, coming

    def source(self, kind: str, key: str) -> "Listed | OwnMistake | None":
        """What the host needs to set a puzzle; None if its match is no longer kept."""
        if kind == "series":
            return {"kind": "series", "number": int(key)}
        if kind == "daily":
            return {"kind": "daily", "number": count_of(key)}
        name = self._match_of(key)
        match = self._app.past.load(name) if name else None
        if not match:
            return None
        number, move = [int(part) for part in key.split(":")[:2]]
        return {"kind": "mistake", "record": match["record"], "round": number, "move": move}

    def _match_of(self, key: str) -> str | None:
        return self._app.past.name_of(key.rpartition(":")[2])
