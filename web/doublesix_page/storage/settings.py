"""The player's settings."""

from doublesix_page.kinds import Any

from .documents import LEVEL, OPTIONS, PRESET, SHAPES, SLOTS, fresh
from .shapes import Field
from .store import Store

PAUSES = {"slow": 1800, "normal": 1000, "fast": 450}  # ms before a computer's play is shown
_TABLE = {
    "preset": PRESET,
    "players": [{"level": LEVEL, "name": Field(str, "")}],
    "options": OPTIONS,
}
FIRST_TABLE = {
    "preset": "draw",
    "players": [{"level": "human", "name": ""}, {"level": "casual", "name": ""}],
    "options": {},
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
    numerals = False  # there, in place of pips
    calls = True
    unseen = False
    keys = True
    keeping_asked = False  # the browser has been asked never to clear the data
    language = ""  # empty follows the browser
    pace = one_of("normal", "slow", "fast")
    motion = one_of("system", "on", "off")
    theme = one_of("system", "light", "dark")
    sort = one_of("numbers", "pips", "doubles")
    slot = one_of(*SLOTS)
    table: dict[str, Any] = shaped(_TABLE, FIRST_TABLE)

    def __init__(self, store: Store) -> None:
        self._store = store
        self.reload()

    def reload(self) -> None:
        self._values = self._store.load("settings") or fresh("settings")
        for name in SHAPES["settings"]:
            setattr(self, name, self._values[name])

    def __getitem__(self, name: str) -> Any:
        return getattr(self, name)

    def set(self, name: str, value: Any) -> None:
        self._store.save("settings", self._values | {name: value})
        self.reload()


SHAPES["settings"] = {
    name: value if isinstance(value, Field) else Field(type(value), value)
    for name, value in Settings.__dict__.items()
    if not name.startswith("_") and not callable(value)
}
