"""Virtual environments for the commands that need more than the standard library."""

import os
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from .workshop import CACHE, ROOT, digest, lock, run, say


def pyproject() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def python_with(name: str, requirements: Sequence[str]) -> Path:
    """A Python that has these packages and can import the checkout's own."""
    folders = [str(ROOT / folder) for folder in pyproject()["tool"]["mypy"]["mypy_path"]]
    recipe = "\n".join([sys.version, *requirements, *folders]).encode()
    folder = CACHE / f"{name}-{digest({'recipe': recipe})}"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    finished = folder / "finished"  # an environment cannot be moved, so it is made in place
    with lock(name):
        if not finished.exists():
            say(f"Installing the {name} tools into {folder.relative_to(ROOT)}")
            run(sys.executable, "-m", "venv", "--clear", folder)
            if requirements:
                run(python, "-m", "pip", "install", *requirements)
            packages = run(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))")
            Path(packages.strip(), "checkout.pth").write_text("\n".join(folders))
            finished.touch()
    return python
