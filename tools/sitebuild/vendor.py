"""Other people's files, fetched once and checked against the hashes in the lock files."""

import platform
import sys
import sysconfig
from pathlib import Path

from .common import ROOT, Files, cached, node_program, run, say, unzipped

PYODIDE_PYTHON = "3.14"
# The other chunks of PyScript are editors, terminals and parsers that the page never asks for.
PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
MICROPYTHON_FILES = ("micropython.mjs", "micropython.wasm")


def node_modules() -> Path:
    pins = {
        name: (ROOT / "tools" / name).read_bytes() for name in ("package.json", "package-lock.json")
    }

    def install(folder: Path) -> None:
        npm = node_program("npm")
        say("Fetching Pyodide, PyScript and MicroPython")
        for name, data in pins.items():
            (folder / name).write_bytes(data)
        run(npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)

    return cached("npm", pins, install) / "node_modules"


def _download(requirements: Path, folder: Path, *options: str) -> None:
    pinned = ("--only-binary", ":all:", "--no-deps", "--require-hashes", "-r", requirements)
    run(sys.executable, "-m", "pip", "download", *options, *pinned, "--dest", folder)


def pyodide_wheels(requirements: Path) -> list[Path]:
    """The pinned pure-Python wheels that a requirements file names."""

    def download(folder: Path) -> None:
        _download(requirements, folder, "--python-version", PYODIDE_PYTHON)

    folder = cached("wheels", {"pins": requirements.read_bytes()}, download)
    return sorted(folder.glob("*.whl"))


def mpy_cross() -> Path | None:
    """MicroPython's compiler, on the systems for which it is published."""
    system = sysconfig.get_platform()
    glibc = system in ("linux-x86_64", "linux-aarch64") and platform.libc_ver()[0] == "glibc"
    if not (glibc or system.startswith(("macosx", "win-amd64"))):
        return None
    requirements = ROOT / "tools/mpy-cross.txt"
    name = "mpy-cross.exe" if sys.platform == "win32" else "mpy-cross"

    def unpack(folder: Path) -> None:
        _download(requirements, folder)
        files = unzipped(next(folder.glob("*.whl")))
        (program,) = (data for path, data in files.items() if path.endswith(f"mpy_cross/{name}"))
        (folder / name).write_bytes(program)
        (folder / name).chmod(0o755)

    return cached("mpy-cross", {system: requirements.read_bytes()}, unpack) / name


def micropip() -> Files:
    (wheel,) = pyodide_wheels(ROOT / "tools" / "micropip.txt")
    return unzipped(wheel)


def _files(package: str, patterns: tuple[str, ...]) -> Files:
    folder = node_modules() / package
    return {path.name: path.read_bytes() for pattern in patterns for path in folder.glob(pattern)}


def pyodide() -> Files:
    return _files("pyodide", PYODIDE_FILES)


def pyscript() -> Files:
    micropython = _files("@micropython/micropython-webassembly-pyscript", MICROPYTHON_FILES)
    return _files("@pyscript/core/dist", PYSCRIPT_FILES) | micropython


def morphdom() -> bytes:
    return (node_modules() / "morphdom/dist/morphdom-esm.js").read_bytes()
