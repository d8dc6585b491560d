"""Gets a command the packages that it needs, on a machine that may have only Python."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any, NoReturn

from .common import CACHE, ROOT, digest, lock, run, say


def pyproject() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def source_folders() -> list[str]:
    return [str(ROOT / folder) for folder in pyproject()["tool"]["mypy"]["mypy_path"]]


def requirements(command: str, browsers: bool = False) -> list[str]:
    settings = pyproject()
    project, groups = settings["project"], settings["dependency-groups"]
    needed: list[str] = settings["build-system"]["requires"]
    if command != "build":
        needed += project["dependencies"]
    if command == "test":
        needed += [name for extra in project["optional-dependencies"].values() for name in extra]
        needed += groups["test"] + (groups["browsers"] if browsers else [])
    return needed


def installed(needed: list[str]) -> bool:
    """Whether this Python has the packages. With no index, pip succeeds only if it has."""
    ask = [sys.executable, "-m", "pip", "install", "--dry-run", "--no-index", *needed]
    return subprocess.run(ask, capture_output=True).returncode == 0


def hand_over(python: str | Path, *arguments: str | Path) -> NoReturn:
    if os.name == "posix":
        os.execv(python, (python, *arguments))  # so that ending this process ends that one
    sys.exit(subprocess.call([python, *arguments]))


def ensure_packages(name: str, needed: list[str]) -> None:
    """Returns if this Python has them. Otherwise runs the command again in one that has."""
    recipe = "\n".join([sys.version, *needed, *source_folders()]).encode()
    folder = CACHE / f"{name}-{digest({'recipe': recipe})}"
    if Path(sys.prefix) == folder or installed(needed):
        return
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    finished = folder / "finished"  # an environment cannot be moved, so it is made in place
    with lock(name):
        if not finished.exists():
            say(f"Installing the {name} tools into {folder.relative_to(ROOT)}")
            run(sys.executable, "-m", "venv", "--clear", folder)
            run(python, "-m", "pip", "install", *needed)
            packages = run(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))")
            Path(packages.strip(), "checkout.pth").write_text("\n".join(source_folders()))
            finished.touch()
    hand_over(python, *sys.argv)
