"""The tab's history, as the router uses it. Each entry of ours knows how many lie below it."""

import json

import js

from doublesix_page.type_names import Bookmark

_MARK = "entry:"


class History:
    def __init__(self) -> None:
        js.history.scrollRestoration = "manual"  # an entry is a depth, not one screen's place
        entry = _entry() or (0, None)
        self.level: int = entry[0]
        self.bookmark: Bookmark = entry[1]
        self._write("replaceState", self.bookmark)

    def take_fields(self) -> list[list[str]]:
        """The link's fields, once: the fragment is cleared so that a reload does not repeat it."""
        fragment = js.location.hash[1:]
        if fragment:
            js.glue.history(
                "replaceState", js.history.state, js.location.pathname + js.location.search
            )
        return list(json.loads(js.glue.pairs(fragment)))

    def went_back(self) -> bool:
        """Call when the tab has moved to another entry. A link makes one that is not yet ours."""
        before = self.level
        self.level = (_entry() or (before + 1, None))[0]
        self._write("replaceState", self.bookmark)
        return self.level < before

    def go_back(self) -> None:
        js.history.back()

    def reach(self, depth: int, bookmark: Bookmark) -> None:
        """Leaves an entry for each press of Back to come, and the bookmark on the top one.

        They are made on the way in: Chrome skips an entry added since the last press of Back.
        Spare ones stay, since going back is asynchronous and could cancel a reload or a link.
        """
        if self.level < depth:
            self._write("replaceState", None)
        while self.level < depth:
            self.level += 1
            self._write("pushState", None)
        if bookmark != self.bookmark:
            self._write("replaceState", bookmark)

    def _write(self, how: str, bookmark: Bookmark) -> None:
        self.bookmark = bookmark
        js.glue.history(how, _MARK + json.dumps([self.level, bookmark]))


def _entry() -> tuple[int, Bookmark] | None:
    state = js.history.state
    if not (isinstance(state, str) and state.startswith(_MARK)):
        return None
    level, bookmark = json.loads(state[len(_MARK) :])
    return level, bookmark
