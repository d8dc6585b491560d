"""The three small wheels that micropip installs in the worker."""

import base64
import hashlib
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from .bytecode import CACHE_TAG, compile_modules
from .environment import pyproject
from .workshop import Files, read_tree, zipped

# Each package's folder. Each requires the one before it.
PACKAGES = {"doublesix": "engine", "doublesix_ai": "engine", "doublesix_table": "worker"}
TAG = "py3-none-any"


class Wheels(NamedTuple):
    files: Files
    imports: set[str]  # every name that their modules import, at any depth


def build_wheels(root: Path) -> Wheels:
    version = pyproject()["project"]["version"]
    packages = {name: read_tree(root / folder / name) for name, folder in PACKAGES.items()}
    sources = {path: data for files in packages.values() for path, data in files.items()}
    compiled = compile_modules("game", sources, optimize=0)
    wheels: Files = {}
    requires: list[str] = []
    for name, files in packages.items():
        bytecode = {
            _cache_path(path): code for path, code in compiled.bytecode.items() if path in files
        }
        wheels[f"{name}-{version}-{TAG}.whl"] = wheel(name, version, files | bytecode, requires)
        requires = [f"{name}=={version}"]
    return Wheels(wheels, {made.name for module in compiled.imports.values() for made in module})


def _cache_path(source: str) -> str:
    path = PurePosixPath(source)
    return f"{path.parent}/__pycache__/{path.stem}.{CACHE_TAG}.pyc"


def wheel(name: str, version: str, files: Files, requires: list[str]) -> bytes:
    info = f"{name}-{version}.dist-info"
    metadata = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    metadata += [f"Requires-Dist: {requirement}" for requirement in requires]
    layout = ["Wheel-Version: 1.0", "Generator: sitebuild", "Root-Is-Purelib: true", f"Tag: {TAG}"]
    files = files | {f"{info}/METADATA": _lines(metadata), f"{info}/WHEEL": _lines(layout)}
    record = [f"{path},sha256={_hash(data)},{len(data)}" for path, data in sorted(files.items())]
    return zipped(files | {f"{info}/RECORD": _lines([*record, f"{info}/RECORD,,"])})


def _lines(lines: list[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
