"""The player's settings."""

from doublesix_page.kinds import Any

from .defaults import defaults
from .store import Store

PAUSES = {"slow": 1800, "normal": 1000, "fast": 450}  # ms before a computer's play is shown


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
