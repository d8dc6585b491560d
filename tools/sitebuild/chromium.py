"""Finds the Chromium that the browser tests drive."""

import os
import shutil

SETTING = "DOUBLESIX_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_chromium() -> str | None:
    """The one in the setting, or else one on PATH. Given None, Playwright takes its own."""
    return os.environ.get(SETTING) or next(filter(None, map(shutil.which, NAMES)), None)
