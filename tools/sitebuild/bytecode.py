"""Bytecode for Pyodide. Compiling in the browser would take about half of every start."""

import json
import zipfile
from pathlib import Path
from typing import NamedTuple

from . import vendor
from .common import Files, cached, node_program, run, say, unzipped, zipped

COMPILER = Path(__file__).with_name("precompile.mjs")


class Import(NamedTuple):
    name: str  # a module, or a name inside one
    lazy: bool  # made by a function, so perhaps never


class Compiled(NamedTuple):
    bytecode: Files  # by the source's path
    imports: dict[str, list[Import]]  # by the source's path
    started: list[str]  # the modules that Pyodide imports as it starts


def compile_modules(name: str, files: Files, optimize: int) -> Compiled:
    sources = {path: data for path, data in files.items() if path.endswith(".py")}
    pyodide = vendor.node_modules() / "pyodide"

    def compile_in(folder: Path) -> None:
        say(f"Compiling the {name}")
        (folder / "source.zip").write_bytes(zipped(sources, zipfile.ZIP_STORED))
        run(node_program(), COMPILER, pyodide, folder, str(optimize))
        (folder / "source.zip").unlink()

    recipe = {
        "compiler": COMPILER.read_bytes() + COMPILER.with_suffix(".py").read_bytes(),
        "pyodide": (pyodide / "package.json").read_bytes(),
        "optimize": bytes([optimize]),
    }
    folder = cached(name, sources | recipe, compile_in)
    report = json.loads((folder / "imports.json").read_bytes())
    imports = {path: [Import(*each) for each in made] for path, made in report["imports"].items()}
    return Compiled(unzipped(folder / "bytecode.zip"), imports, report["started"])
