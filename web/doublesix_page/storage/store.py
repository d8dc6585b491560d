"""This browser's storage: versioned documents under one prefix."""

import json

import js

from doublesix_page.kinds import Handler, Json
from doublesix_page.platform import browser

from . import sentences
from .shapes import FORMAT, fault

PREFIX = "doublesix:"
ASIDE = "aside:"


class Store:
    def __init__(self, tell: Handler) -> None:
        self._tell = tell
        # What the browser refused to keep, so that play can go on without it.
        self._unsaved: dict[str, str] = {}

    @property
    def failing(self) -> bool:
        return bool(self._unsaved)

    def text(self, name: str) -> str | None:
        return self._unsaved.get(name) or js.glue.read(PREFIX + name)

    def put_text(self, name: str, text: str) -> None:
        if js.glue.write(PREFIX + name, text):
            self._unsaved.pop(name, None)
        else:
            self._unsaved[name] = text

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        js.glue.remove(PREFIX + name)

    def changed_elsewhere(self, name: str) -> None:
        self._unsaved.pop(name, None)

    def names(self, start: str = "") -> list[str]:
        keys = json.loads(js.glue.keys() or "[]")
        stored = [key[len(PREFIX) :] for key in keys if key.startswith(PREFIX)]
        return sorted({name for name in stored + list(self._unsaved) if name.startswith(start)})

    def load(self, name: str) -> Json | None:
        """A document, if it is there and sound. An unsound one is set aside."""
        text = self.text(name)
        if text is None:
            return None
        try:
            document: Json = browser.parse_json(text)
            found = fault(name, document)
        except ValueError:
            found = name
        if not found:
            return document
        self.set_aside(name, sentences.fault(found))
        return None

    def save(self, name: str, document: Json) -> str:
        text = json.dumps(document | {"format": FORMAT})
        self.put_text(name, text)
        return text

    def set_aside(self, name: str, cause: str) -> None:
        text = self.text(name)
        if text is None:
            return
        # The original goes first to make room, and comes back if its copy will not fit.
        self.remove(name)
        if not js.glue.write(f"{PREFIX}{ASIDE}{name}:{browser.timestamp()}", text):
            self.put_text(name, text)
        self._tell(sentences.set_aside(name.split(":")[0], cause))

    def erase(self) -> None:
        for name in self.names():
            self.remove(name)

    def replace_all(self, texts: dict[str, str]) -> bool:
        """Stores exactly these, or if they do not all fit, changes nothing."""
        before = {name: self.text(name) or "" for name in self.names()}
        if self._fill(texts):
            return True
        self._fill(before)
        return False

    def _fill(self, texts: dict[str, str]) -> bool:
        self.erase()
        for name, text in texts.items():
            self.put_text(name, text)
        return not self.failing
