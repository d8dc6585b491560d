"""`python build.py test`: the linters and the tests."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from .chromium import find_chromium
from .common import ROOT, run, say

LINTERS = {
    "ruff check": ["ruff", "check"],
    "ruff format": ["ruff", "format", "--check"],
    "mypy": ["mypy"],
    "import-linter": ["lint-imports", "--no-logo"],
}
PYTEST = ["pytest", "--numprocesses", "logical", "--dist", "worksteal", "--durations", "5"]
# Each Debian package, and the program that it brings.
OTHER_BROWSERS = {"firefox-esr": "firefox", "webkit2gtk-driver": "WebKitWebDriver", "xvfb": "Xvfb"}


def install_browsers(others: bool) -> None:
    """Debian's, as root in a CI container. Elsewhere, Playwright's own Chromium."""
    missing = [] if find_chromium() else ["chromium", "fonts-noto-core"]  # tests measure text
    if others:
        missing += [name for name, program in OTHER_BROWSERS.items() if not shutil.which(program)]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        say(f"Installing {', '.join(missing)} with apt-get")
        run("apt-get", "update")
        quietly = ("env", "DEBIAN_FRONTEND=noninteractive")
        run(*quietly, "apt-get", "install", "--yes", "--no-install-recommends", *missing)
    elif "chromium" in missing:
        say("Installing Playwright's Chromium")
        run(sys.executable, "-m", "playwright", "install", "chromium")


def names_a_test(pytest_options: list[str]) -> bool:
    return any(
        one.startswith("-k") or (ROOT / one.split("::")[0]).exists() for one in pytest_options
    )


def run_checks(pytest_options: list[str]) -> int:
    """Runs every check, even after one fails."""
    checks = {} if names_a_test(pytest_options) else LINTERS
    programs = Path(sysconfig.get_path("scripts"))
    failed = []
    for name, (program, *options) in (checks | {"pytest": PYTEST + pytest_options}).items():
        say(f"\n== {name}")
        if subprocess.call([programs / program, *options], cwd=ROOT):
            failed.append(name)
    say(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed")
    return 1 if failed else 0
