"""`python build.py test`: installs the tools, then runs the linters and every test."""

import os
import shutil
import subprocess

from .chromium import SETTING, apt_install, can_use_apt, ensure_chromium
from .environment import pyproject, python_with
from .workshop import ROOT, BuildError, say

# Each Debian package, and the names of the program that it brings.
OTHER_BROWSERS = {
    "firefox-esr": ("firefox-esr", "firefox"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
}


def requirements(browsers: bool) -> list[str]:
    settings = pyproject()
    project, groups = settings["project"], settings["dependency-groups"]
    extras = [name for extra in project["optional-dependencies"].values() for name in extra]
    drivers = groups["browsers"] if browsers else []
    return [*project["dependencies"], *extras, *groups["test"], *drivers]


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
    python = python_with("test", requirements(browsers))
    environment = os.environ | {SETTING: ensure_chromium(python)}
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
    failed = []
    for name, (program, *options) in checks.items():
        say(f"\n== {name}")
        if subprocess.call([python.with_name(program), *options], cwd=ROOT, env=environment):
            failed.append(name)
    say(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed")
    return 1 if failed else 0
