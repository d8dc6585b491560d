"""Finds the Chromium that the browser tests drive, and installs one if there is none."""

import os
import shutil
import sys
from pathlib import Path

from .common import BuildError, run, say

SETTING = "DOUBLESIX_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
ASK_PLAYWRIGHT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def find_chromium(python: str | Path = sys.executable) -> str | None:
    """The one in the setting, else one on PATH, else the one that Playwright has downloaded."""
    if chosen := os.environ.get(SETTING):
        if program := shutil.which(chosen):
            return program
        raise BuildError(f"{SETTING} is {chosen}, which is not a program")
    on_path = next(filter(None, map(shutil.which, NAMES)), None)
    return on_path or shutil.which(run(python, "-c", ASK_PLAYWRIGHT).strip())


def can_use_apt() -> bool:
    return bool(shutil.which("apt-get")) and os.geteuid() == 0


def apt_install(*packages: str) -> None:
    say(f"Installing {', '.join(packages)} with apt-get")
    run("apt-get", "update")
    quietly = ("env", "DEBIAN_FRONTEND=noninteractive")
    run(*quietly, "apt-get", "install", "--yes", "--no-install-recommends", *packages)


def ensure_chromium(python: Path) -> str:
    """`python` has Playwright. As root, apt comes first: its package brings the libraries too."""

    def download() -> None:
        say("Installing Chromium with Playwright")
        run(python, "-m", "playwright", "install", "--no-shell", "chromium")

    def use_apt() -> None:
        apt_install("chromium", "fonts-noto-core")  # the layout tests measure text

    ways = [use_apt, download] if can_use_apt() else [download]
    while not (program := find_chromium(python)):
        if not ways:
            raise BuildError(f"the tests need Chromium; install it, or set {SETTING} to its path")
        try:
            ways.pop(0)()
        except BuildError as error:
            say(str(error))
    return program
