"""The player's settings."""

from doublesix_page.type_names import Any, MatchPlan

from .documents import SHAPES, SLOTS, fresh
from .shapes import Field
from .store import Store
from .tables import card_of, first_table, fits
from .types import LEVEL, OPTIONS, PRESET

PAUSES = {"slow": 1800, "normal": 1000, "fast": 450}  # ms before a computer's play is shown
_TABLE = {
    "preset": PRESET,
    "players": [{"level": LEVEL, "name": Field(str, "")}],
    "options": OPTIONS,
}


def shaped(shape: Any, default: Any) -> Any:
    return Field(shape, default)


def one_of(*choices: str) -> str:
    """The first is the default."""
    chosen: str = shaped(choices, choices[0])
    return chosen


class Settings:
    """Each line below declares a setting. A plain value is its default, and gives its type."""

    marks = True
    passes = False
    odds = False
    quick = False
    quick_offered = False
    auto = False
    sound = True
    large = False  # "Easy to see"
    numerals = False  # in place of pips
    initials = False  # in place of the animals' faces
    calls = True
    unseen = False
    tints = False  # each laid tile shows who played it
    keys = True
    keeping_asked = False  # the browser has been asked never to clear the data
    lesson_opened = False
    language = ""  # empty follows the browser
    pace = one_of("normal", "slow", "fast")
    motion = one_of("system", "on", "off")
    theme = one_of("system", "light", "dark")
    tile_set = one_of("ivory", "rainbow", "ebony")
    cloth = one_of("green", "blue", "wine", "slate")
    sort = one_of("numbers", "pips", "doubles")
    slot = one_of(*SLOTS)
    table: MatchPlan = shaped(_TABLE, lambda _: first_table())  # that of the menu's large button
    # How the other cards were left, by their first preset.
    tables: dict[str, MatchPlan] = shaped({str: _TABLE}, {})

    def __init__(self, store: Store) -> None:
        self._store = store
        self.reload()

    def reload(self) -> None:
        self._values = self._store.load("settings") or fresh("settings")
        for name in SHAPES["settings"]:
            setattr(self, name, self._values[name])

    def __getitem__(self, name: str) -> Any:
        return getattr(self, name)

    def set(self, name: str, value: object) -> None:
        self._store.save("settings", self._values | {name: value})
        self.reload()

    def last_table(self) -> MatchPlan:
        return self.table if fits(self.table) else first_table()

    def table_of(self, game: str) -> MatchPlan | None:
        """How this game's card was left, if it has been touched."""
        forms = card_of(game)
        for table in (self.last_table(), self.tables.get(forms[0])):
            if table and table["preset"] in forms and fits(table):
                return table
        return None

    def keep_table(self, table: MatchPlan) -> None:
        """Keeps it with its card, which may be that of the large button."""
        forms = card_of(table["preset"])
        if self.last_table()["preset"] in forms:
            self.set("table", table)
        else:
            self.set("tables", self.tables | {forms[0]: table})

    def choose_table(self, table: MatchPlan) -> None:
        """Gives it the large button. The table that was there goes back to its card."""
        last = self.last_table()
        if table != last:
            self.set("table", table)
        if table["preset"] not in card_of(last["preset"]):
            self.keep_table(last)


SHAPES["settings"] = {
    name: value if isinstance(value, Field) else Field(type(value), value)
    for name, value in Settings.__dict__.items()
    if not name.startswith("_") and not callable(value)
}
