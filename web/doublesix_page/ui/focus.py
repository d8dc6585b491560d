"""Keeps the focus somewhere useful as the page is redrawn."""

import js

from doublesix_page.platform import browser

from .screen import Screen


class Focus:
    def __init__(self) -> None:
        self._wanted = ""

    def place(self, screen: Screen, in_dialog: bool, visibly: bool) -> None:
        """Moves it to what the screen newly wants, or home if the focused element has gone."""
        before, self._wanted = self._wanted, screen.wants_focus()
        if self._wanted and not before:
            _focus_first(self._wanted, visibly)
        elif js.document.activeElement.tagName == "BODY":
            _focus_first("#dialog-title" if in_dialog else screen.home(), visibly)


def _focus_first(selectors: str, visibly: bool) -> None:
    for selector in selectors.split(","):
        element = browser.find(selector)
        if element:
            browser.focus(element, visibly)
            return
