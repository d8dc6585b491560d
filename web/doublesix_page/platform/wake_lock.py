"""Keeps the screen on. A browser lets the lock go when the page is hidden, and may refuse it."""

import js

from doublesix_page.type_names import Any

from . import browser

PATIENCE = 600_000  # ms, after which a phone that was left lying may sleep


class _WakeLock:
    def __init__(self) -> None:
        self._until = 0.0
        self._lock: Any = None
        self._asking = False
        browser.listen(js.document, "visibilitychange", lambda _: self._follow())

    def hold(self, wanted: bool, patience: int) -> None:
        """Each call starts the patience anew."""
        self._until = browser.now() + patience if wanted else 0
        if wanted:
            browser.later(patience + 1000, self._follow)
        self._follow()

    def _follow(self) -> None:
        wanted, held = browser.now() < self._until, self._lock and not self._lock.released
        if held and not wanted:
            self._lock.release()
            self._lock = None
        elif wanted and not (held or self._asking) and browser.is_shown():
            # It is missing over plain http, as at a lobby on a home network.
            self._asking = hasattr(js.navigator, "wakeLock")
            if self._asking:
                js.navigator.wakeLock.request("screen").then(self._granted, self._refused)

    def _granted(self, lock: Any) -> None:
        self._lock, self._asking = lock, False
        if browser.now() >= self._until:
            self._follow()

    def _refused(self, _error: object) -> None:
        self._asking = False


_screen: "_WakeLock | None" = None  # made at first use, since importing must not touch the page


def keep_screen_on(wanted: bool, patience: int = PATIENCE) -> None:
    global _screen
    _screen = _screen or _WakeLock()
    _screen.hold(wanted, patience)
