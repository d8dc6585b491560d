"""Marks the body with the settings that the stylesheets follow."""

import js

from doublesix_page.platform import browser
from doublesix_page.storage.settings import Settings
from doublesix_page.type_names import Action


class Appearance:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._dark = js.matchMedia("(prefers-color-scheme: dark)")

    def listen(self, changed: Action) -> None:
        for query in (self._reduced_motion, self._dark):
            browser.listen(query, "change", lambda _: changed())

    def apply(self, instant: bool) -> None:
        settings = self._settings
        theme, motion = settings.theme, settings.motion
        if theme == "system":
            theme = "dark" if self._dark.matches else "light"
        if motion == "system":
            motion = "off" if self._reduced_motion.matches else "on"
        browser.mark_body("theme", theme)
        browser.mark_body("motion", "off" if instant else motion)
        browser.mark_body("tiles", "large" if settings.large else "plain")
        browser.mark_body("tile-set", settings.tile_set)
        browser.mark_body("cloth", settings.cloth)
        browser.mark_body("marks", "numerals" if settings.numerals else "pips")
        browser.mark_body("faces", "initials" if settings.initials else "animals")
