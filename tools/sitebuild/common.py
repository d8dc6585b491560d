"""What every step of the build shares: the checkout, the cache and outside programs."""

import hashlib
import io
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".build"
TEXT = (".css", ".js", ".json", ".py", ".svg", ".txt", ".webmanifest")

Files = dict[str, bytes]  # contents by relative path


class BuildError(Exception):
    """Something that the person building can put right. Shown with no traceback."""


def say(news: str) -> None:
    print(news, file=sys.stderr, flush=True)


def run(*command: str | Path, cwd: Path = ROOT) -> str:
    """Runs a program quietly and returns its output, which is shown only if it fails."""
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise BuildError(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def digest(files: Mapping[str, bytes]) -> str:
    total = hashlib.sha256()
    for name, data in sorted(files.items()):
        total.update(name.encode() + hashlib.sha256(data).digest())
    return total.hexdigest()[:12]


@contextmanager
def lock(name: str) -> Iterator[None]:
    """Keeps other builds out. SQLite's lock works on every system and dies with its holder."""
    CACHE.mkdir(exist_ok=True)
    with closing(sqlite3.connect(CACHE / f"{name}.lock", timeout=1800)) as database:
        database.execute("BEGIN EXCLUSIVE")
        yield


def cached(name: str, inputs: Mapping[str, bytes], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills, made once for these inputs and never left half made."""
    folder = CACHE / f"{name}-{digest(inputs)}"
    if not folder.exists():
        with lock(name), tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            if not folder.exists():
                draft = Path(scratch, name)
                draft.mkdir()
                make(draft)
                draft.rename(folder)
    return folder


def read_source(path: Path) -> bytes:
    """A file of ours, the same whichever line ends the checkout gave it."""
    data = path.read_bytes()
    return data.replace(b"\r\n", b"\n") if path.suffix in TEXT else data


def read_tree(folder: Path, pattern: str = "*") -> Files:
    """A package's files, by their path from the folder above it."""
    return {
        path.relative_to(folder.parent).as_posix(): read_source(path)
        for path in sorted(folder.rglob(pattern))
        if path.is_file() and path.parent.name != "__pycache__" and not path.name.startswith(".")
    }


def write_tree(files: Mapping[str, bytes], folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def zipped(files: Mapping[str, bytes], compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """An archive with no dates in it, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, compression, compresslevel=9)
    return buffer.getvalue()


def unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def node_program(name: str = "node") -> str:
    """The path of node or npm, once Node is known to be new enough."""
    node, program = shutil.which("node"), shutil.which(name)
    if not node or not program:
        missing = name if node else "node"
        raise BuildError(f"building needs Node 20 or newer, and there is no {missing} on PATH")
    version = run(node, "--version").strip()
    if int(version.lstrip("v").split(".")[0]) < 20:
        raise BuildError(f"building needs Node 20 or newer, and this is {version}")
    return program
