"""This browser's storage: documents under one prefix. Nothing else writes to it."""

import json

import js

from doublesix_page.platform import browser, jsontext
from doublesix_page.type_names import Any, Text

from . import sentences
from .documents import format_of, is_outdated, opened

PREFIX = "doublesix:"
ASIDE = "aside:"
PAST = "past:"
# Blank space that History may not take, so that the match in progress always has space to grow.
RESERVE = "reserve"
RESERVED = 20_000  # characters: more than thirteen rounds of Mexican Train at eight seats
AMPLE = 200_000  # about a hundred more matches


class Store:
    def __init__(self) -> None:
        self.notices: list[Text] = []  # of data set aside; they stay until dismissed
        # What the browser refused to keep. Play goes on from here, and it is tried again.
        self._unsaved: dict[str, str] = {}
        self._retired: list[str] = []  # gone for this tab; stored until nothing is unsaved
        self._views: dict[str, tuple[object, Any]] = {}

    @property
    def failing(self) -> bool:
        """Whether more than History is waiting for space."""
        return any(not name.startswith(PAST) for name in self._unsaved)

    @property
    def history_full(self) -> bool:
        return any(name.startswith(PAST) for name in self._unsaved)

    def nearly_full(self) -> bool:
        """Found by trying, since browsers differ in their quotas and other sites may share one."""
        ample = _reserve(AMPLE) and _reserve(RESERVED)
        return not ample and bool(_stored(PAST)) and _accepts_writes()

    def text(self, name: str) -> str | None:
        return None if name in self._retired else self._unsaved.get(name) or _read(name)

    def names(self, start: str = "") -> list[str]:
        """Sorted."""
        names = _stored(start)
        waiting = [name for name in self._unsaved if name.startswith(start) and name not in names]
        if waiting:
            names = sorted(names + waiting)
        return [name for name in names if name not in self._retired] if self._retired else names

    def version(self, name: str) -> object:
        """Something that changes whenever the document does."""
        return name in self._retired, self._unsaved.get(name) or js.glue.version(PREFIX + name)

    def view(self, name: str) -> Any:
        """As `load`, but read again only when it has changed, so it must be left as it is."""
        if name not in self._views or self._views[name][0] != self.version(name):
            document = self.load(name)
            self._views[name] = self.version(name), document
        return self._views[name][1]

    def load(self, name: str) -> Any:
        """A document, or None. The text of one that is damaged at all is set aside."""
        text = self.text(name)
        if text is None:
            return None
        damage: list[str] = []
        try:
            stored = jsontext.loads(text)
            document = opened(name, stored, damage)
        except ValueError as error:
            self.set_aside(name, sentences.fault(error, name))
            return None
        if damage or is_outdated(name, stored):
            self.save(name, document)
        if damage:
            self._write(_aside(name), text)
            self.notices.append(lambda: sentences.mended(name, damage))
        return document

    def save(self, name: str, document: Any) -> bool:
        """False if for now it is kept only in memory."""
        self._unsaved[name] = jsontext.dumps(document | {"format": format_of(name)})
        self._retired = [other for other in self._retired if other != name]
        self.flush()
        return name not in self._unsaved

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        js.glue.remove(PREFIX + name)

    def retire(self, name: str) -> None:
        """Removes a document once all that was made from it is stored."""
        self._unsaved.pop(name, None)
        self._retired.append(name)
        self.flush()

    def flush(self) -> None:
        """Stores what is waiting, history last."""
        for name in sorted(self._unsaved, key=lambda name: (name.startswith(PAST), name)):
            if self._write(name, self._unsaved[name]):
                del self._unsaved[name]
        while self._retired and not self._unsaved:
            self.remove(self._retired.pop())

    def changed_elsewhere(self, name: str | None) -> None:
        """Another tab's word is the later one. With no name, it has cleared everything."""
        overruled = [one for one in list(self._unsaved) + self._retired if name in (one, None)]
        for one in overruled:
            self._unsaved.pop(one, None)
        if overruled:
            self._retired = []  # what was made from them may now never be stored

    def set_aside(self, name: str, cause: str, called: str = "") -> None:
        text = self.text(name)
        if text is None:
            return
        # The original goes first to make space, and comes back if its copy will not fit.
        self.remove(name)
        if not self._write(_aside(name), text) and not _put(name, text):
            self._unsaved[_aside(name)] = text
        self.notices.append(lambda: sentences.set_aside(name, cause, called))

    def erase(self) -> None:
        self._unsaved, self._retired, self.notices = {}, [], []
        for name in _stored(""):
            self.remove(name)

    def replace_all(self, texts: dict[str, str]) -> int | None:
        """Stores these alone, and returns how many of the oldest past matches found no space.

        If anything else will not fit, it changes nothing and returns None.
        """
        before = {name: self.text(name) or "" for name in self.names()}
        if not _accepts_writes():
            return None  # what was taken out could not be put back
        self.erase()
        past = sorted([name for name in texts if name.startswith(PAST)])
        if all(_put(name, texts[name]) for name in texts if not name.startswith(PAST)):
            ample = bool(past) and _reserve(RESERVED)
            while ample and past and _put(past[-1], texts[past[-1]]):
                past.pop()
            return len(past)
        self.erase()
        self._unsaved = {name: text for name, text in before.items() if not _put(name, text)}
        return None

    def _write(self, name: str, text: str) -> bool:
        """Takes the space of what is spare if it must, but none unless that is enough."""
        spare = list(self._retired)
        if not (name.startswith(PAST) or name.startswith(ASIDE)):
            spare.insert(0, RESERVE)
        taken: dict[str, str] = {}
        while not _put_clear_of_reserve(name, text):
            held = [(one, _read(one) or "") for one in spare if _read(one)]
            # A browser that refuses even what it already holds could not take it back.
            if not held or not _put(*held[0]):
                for other, other_text in taken.items():
                    _put(other, other_text)
                return False
            taken[held[0][0]] = held[0][1]
            js.glue.remove(PREFIX + held[0][0])
        return True


def _put_clear_of_reserve(name: str, text: str) -> bool:
    if not name.startswith(PAST) or _read(name) or _read(RESERVE):
        return _put(name, text)
    if _reserve(RESERVED) and _put(name, text):
        return True
    js.glue.remove(PREFIX + RESERVE)
    return False


def _accepts_writes() -> bool:
    """One that refuses even what it already holds is not merely full."""
    return all(_put(name, _read(name) or "") for name in _stored("")[:1])


def _reserve(size: int) -> bool:
    return _put(RESERVE, '{"format":1,"blank":"' + " " * size + '"}')


def _aside(name: str) -> str:
    return f"{ASIDE}{name}:{browser.timestamp()}"


def _read(name: str) -> str | None:
    pieces = js.glue.read(PREFIX + name)
    return None if pieces is None else "".join(pieces)


def _put(name: str, text: str) -> bool:
    return bool(js.glue.write(PREFIX + name, text))


def _stored(start: str) -> list[str]:
    skip = len(PREFIX)
    return [key[skip:] for key in json.loads(js.glue.keys(PREFIX + start) or "[]")]
