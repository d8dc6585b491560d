"""The player's settings."""

from .kinds import Any, Json
from .store import Store

PAUSES = {"slow": 1800, "normal": 1000, "fast": 450}  # ms before a computer's play is shown


def defaults() -> Json:
    return {
        "marks": True,
        "passes": False,
        "odds": False,
        "quick": False,
        "quick_offered": False,
        "auto": False,
        "sound": True,
        "large": False,
        "keys": True,
        "pace": "normal",
        "motion": "system",
        "theme": "system",
        "sort": "numbers",
        "slot": "match",
        "table": {
            "preset": "draw",
            "players": [{"level": "human", "name": ""}, {"level": "casual", "name": ""}],
            "options": {},
        },
    }


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.reload()

    def reload(self) -> None:
        self._values = self._store.load("settings") or defaults()

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def set(self, name: str, value: Any) -> None:
        self._values[name] = value
        self._store.save("settings", self._values)
