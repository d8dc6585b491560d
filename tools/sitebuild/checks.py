"""`python build.py test`: the linters and every test."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from .chromium import SETTING, apt_install, can_use_apt, ensure_chromium
from .common import ROOT, BuildError, say

# Each Debian package, and the names of the program that it brings.
OTHER_BROWSERS = {
    "firefox-esr": ("firefox-esr", "firefox"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
}


def ensure_other_browsers() -> None:
    missing = [
        name for name, programs in OTHER_BROWSERS.items() if not any(map(shutil.which, programs))
    ]
    if missing and not can_use_apt():
        raise BuildError(f"--browsers needs these, by their Debian names: {', '.join(missing)}")
    if missing:
        apt_install(*missing)


def run_checks(browsers: bool, pytest_options: list[str]) -> int:
    """Runs every check, even after one fails."""
    environment = os.environ | {SETTING: ensure_chromium(Path(sys.executable))}
    if browsers:
        ensure_other_browsers()
        pytest_options = ["--browsers", *pytest_options]
    checks = {
        "ruff check": ["ruff", "check"],
        "ruff format": ["ruff", "format", "--check"],
        "mypy": ["mypy"],
        "import-linter": ["lint-imports", "--no-logo"],
        "pytest": ["pytest", "-n", "2", "--dist", "worksteal", "--durations", "5", *pytest_options],
    }
    programs = Path(sysconfig.get_path("scripts"))
    failed = []
    for name, (program, *options) in checks.items():
        say(f"\n== {name}")
        if subprocess.call([programs / program, *options], cwd=ROOT, env=environment):
            failed.append(name)
    say(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed")
    return 1 if failed else 0
