"""Keeps the page in the language that the player has chosen, or else the browser's."""

import json

import js

from doublesix_page.type_names import Handler
from doublesix_page.words import language

from . import browser


def languages() -> list[tuple[str, str]]:
    """Each one's code, and its name for itself."""
    return [(code, name) for code, name in json.loads(js.launch.languages.names)]


class LanguageChoice:
    def __init__(self, changed: Handler) -> None:
        """`changed` is given True after a change, or False if a catalogue would not load."""
        self._changed = changed
        self._setting: str | None = None
        self._adopt()
        browser.listen(js.window, "languagechange", lambda _event: self.ask(self._setting or ""))

    def follow(self, setting: str) -> None:
        """Called at each render, since a backup or another tab may change the setting too."""
        if setting != self._setting:
            self.ask(setting)

    def ask(self, setting: str) -> None:
        self._setting = setting
        js.launch.languages.follow(setting, self._loaded)

    def _loaded(self, arrived: bool) -> None:
        if arrived:
            self._adopt()
        self._changed(arrived)

    def _adopt(self) -> None:
        current = js.launch.languages.current
        language.speak(json.loads(current.catalogue), current.intl)
