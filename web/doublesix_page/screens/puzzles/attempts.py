"""How far the player has come: in the series, day by day, and with their own mistakes."""

from catalogue import PUZZLE_GAMES, PUZZLES
from doublesix_page.matches import coaching, daily
from doublesix_page.platform import browser
from doublesix_page.storage.days import count_of
from doublesix_page.storage.documents import fresh
from doublesix_page.storage.past import day_of
from doublesix_page.storage.types import Attempt, Choice
from doublesix_page.type_names import TYPE_CHECKING, Json
from doublesix_page.ui.app import App

if TYPE_CHECKING:
    from doublesix_page.messages import PuzzleSource

IN_SERIES = sum(PUZZLES)
DAYS_LATER = 3  # before a mistake comes back
MOST_DUE = 20  # mistakes that are offered at one time
KEPT_CHOICES = 7  # days
_UNTRIED: Attempt = {"wrong": 0, "shown": False, "solved": False}


def is_clean(attempt: Attempt) -> bool:
    return not (attempt["wrong"] or attempt["shown"])


class Attempts:
    """A puzzle is a kind, "series", "daily" or "mistake", and a key within that kind."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._read()

    def _read(self) -> None:
        self._attempts: Json = self._app.store.view("puzzles") or fresh("puzzles")

    def _save(self, field: str, value: object) -> None:
        self._attempts = self._attempts | {field: value}
        self._app.store.save("puzzles", self._attempts)

    def attempt(self, kind: str, key: str) -> Attempt:
        attempt: Attempt = self._attempts[kind].get(key, _UNTRIED)
        return attempt

    def solved(self, kind: str) -> list[str]:
        return [key for key, attempt in self._attempts[kind].items() if attempt["solved"]]

    def note(self, kind: str, key: str, event: str) -> None:
        """Counts a "wrong" try, or a move "shown", until the puzzle has been "solved" once."""
        self._read()  # another tab may have written meanwhile
        attempt: Json = dict(self.attempt(kind, key))
        if not attempt["solved"]:
            attempt[event] = attempt[event] + 1 if event == "wrong" else True
            self._save(kind, self._attempts[kind] | {key: attempt})

    def choice(self, day: str) -> Choice:
        """A day's puzzle is a step harder after a clean solution, and easier after a struggle."""
        chosen: list[Choice] = self._attempts["chosen"]
        for choice in chosen:
            if choice["day"] == day:
                return choice
        if chosen:
            last, difficulty = self.attempt("daily", chosen[-1]["day"]), chosen[-1]["difficulty"]
            if last["shown"] or last["wrong"] > int(last["solved"]):
                difficulty -= 1
            elif last["solved"] and is_clean(last):
                difficulty += 1
        else:
            difficulty = 1 + bool(self.solved("daily") or self.solved("series"))
        preset = PUZZLE_GAMES[daily.favourite(self._app)]
        return {"day": day, "preset": preset, "difficulty": min(max(difficulty, 1), len(PUZZLES))}

    def next_in_series(self, after: int = 0) -> str:
        """The next that is unsolved, going round; empty once all are solved."""
        keys = (str((after + step) % IN_SERIES + 1) for step in range(IN_SERIES))
        for key in keys:
            if not self.attempt("series", key)["solved"]:
                return key
        return ""

    def mistakes(self) -> tuple[list[str], int]:
        """Some that are due, the latest match's first, and how many more are to come."""
        app, today = self._app, count_of(browser.today())
        due: list[str] = []
        coming, recent = 0, True
        for line in coaching.ratings_of(app).mistakes()[::-1]:
            name, *slips = line.split(" ")
            keys = [slip + ":" + name.rpartition(":")[2] for slip in slips]
            keys = [key for key in keys if not self.attempt("mistake", key)["solved"]]
            if not keys or not app.store.text(name):
                continue
            recent = recent and bool(day_of(name)) and today - count_of(day_of(name)) < DAYS_LATER
            if recent:
                coming += len(keys)
            else:
                due += keys
            if len(due) >= MOST_DUE:
                break
        return due[:MOST_DUE], coming

    def open(self, kind: str, key: str) -> "PuzzleSource | None":
        """What the host needs to set a puzzle; None if its match is no longer kept."""
        if kind == "series":
            return {"kind": "series", "number": int(key)}
        if kind == "daily":
            choice, chosen = self.choice(key), self._attempts["chosen"]
            if choice not in chosen:  # from now on it is the day's, whatever else is played
                self._save("chosen", (chosen + [choice])[-KEPT_CHOICES:])
            preset, difficulty = choice["preset"], choice["difficulty"]
            return {
                "kind": "daily",
                "day": count_of(key),
                "preset": preset,
                "difficulty": difficulty,
            }
        place, _colon, match_id = key.rpartition(":")
        name, numbers = self._app.past.name_of(match_id), place.split(":")
        match = self._app.past.load(name) if name else None
        if not match or [number.isdigit() for number in numbers] != [True, True]:
            return None
        number, move = [int(part) for part in numbers]
        return {"kind": "mistake", "record": match["record"], "round": number, "move": move}
