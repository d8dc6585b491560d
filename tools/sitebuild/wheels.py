"""The three small wheels that micropip installs in the worker."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from hatchling.builders.wheel import WheelBuilder

from .bytecode import compile_modules
from .common import Files, read_tree, write_tree
from .environment import pyproject
from .vendor import PYODIDE_PYTHON

# Each package's folder. Each requires the one before it.
PACKAGES = {"doublesix": "engine", "doublesix_ai": "engine", "doublesix_table": "worker"}


class Wheels(NamedTuple):
    files: Files
    imports: set[str]  # every name that their modules import, at any depth


def build_wheels(root: Path) -> Wheels:
    version = pyproject()["project"]["version"]
    wheels: Files = {}
    requires: list[str] = []
    packages = {name: read_tree(root / folder / name) for name, folder in PACKAGES.items()}
    sources = {path: data for files in packages.values() for path, data in files.items()}
    compiled = compile_modules("game", sources, optimize=0)
    for name, files in packages.items():
        # Bytecode takes the source's place, which would add half as much again to the download.
        code = {f"{path}c": compiled.bytecode[path] for path in files if path.endswith(".py")}
        data = {path: data for path, data in files.items() if not path.endswith(".py")}
        wheels |= wheel(name, version, code | data, requires)
        requires = [f"{name}=={version}"]
    imports = {made.name for module in compiled.imports.values() for made in module}
    return Wheels(wheels, imports)


def wheel(name: str, version: str, files: Files, requires: list[str]) -> Files:
    project = {
        "name": name,
        "version": version,
        "dependencies": requires,
        "requires-python": f"=={PYODIDE_PYTHON}.*",
    }
    build = {"packages": [name], "artifacts": ["*.pyc"], "ignore-vcs": True}
    with tempfile.TemporaryDirectory() as scratch:
        write_tree(files, Path(scratch))
        config = {"project": project, "tool": {"hatch": {"build": build}}}
        built = WheelBuilder(scratch, config=config).build(directory=scratch)
        return {path.name: path.read_bytes() for path in map(Path, built)}
