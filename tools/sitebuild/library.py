"""The worker's standard library: micropip and whatever else can be imported, as bytecode."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate

from . import vendor
from .bytecode import Import, compile_modules
from .common import cached, unzipped, zipped

# The interpreter looks these up by name, so no import statement shows them.
CODECS = ("ascii", "cp437", "latin_1", "raw_unicode_escape", "unicode_escape", "utf_8_sig")
WIDE_CODECS = tuple(f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le"))
UNSEEN = ("_strptime", *(f"encodings.{codec}" for codec in CODECS + WIDE_CODECS))

# Functions of the library import these for things that a worker does not do. They are still
# kept if the game imports them, or if a kept module does so as it loads.
CONSOLE = (
    "_pyrepl",
    "argparse",
    "doctest",
    "pdb",
    "pydoc",
    "rlcompleter",
    "tracemalloc",
    "unittest",
)
NETWORK = ("ftplib", "http", "mimetypes", "pyodide._nodesock_transport", "urllib.request", "xmlrpc")
PROCESSES = ("concurrent.futures.interpreter", "concurrent.futures.process", "multiprocessing")
OTHER_SYSTEMS = ("ctypes", "plistlib")
OTHER_FORMATS = ("email.generator", "email.policy", "pickle", "py_compile")
SELF_TESTS = ("getopt", "statistics")
NOT_IN_A_WORKER = frozenset(
    CONSOLE + NETWORK + PROCESSES + OTHER_SYSTEMS + OTHER_FORMATS + SELF_TESTS
)
# Modules import these as they load, but only on another system or for want of a built-in one.
BRANCHES_NOT_TAKEN = frozenset(
    (
        "_pydatetime",
        "_pydecimal",
        "asyncio.windows_events",
        "importlib._bootstrap",
        "importlib._bootstrap_external",
        "micropip._compat._compat_not_in_pyodide",
    )
)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def with_parents(name: str) -> Iterator[str]:
    return accumulate(name.split("."), lambda parent, child: f"{parent}.{child}")


def reachable(roots: Iterable[str], imports: Mapping[str, list[Import]]) -> set[str]:
    """The paths of the modules that importing the roots, or calling into them, could load."""
    paths = {module_name(path): path for path in imports}
    kept: set[str] = set()
    waiting = list(roots)
    while waiting:
        for module in with_parents(waiting.pop()):
            if module in paths and paths[module] not in kept and module not in BRANCHES_NOT_TAKEN:
                kept.add(paths[module])
                waiting += [
                    name
                    for name, lazy in imports[paths[module]]
                    if not lazy or NOT_IN_A_WORKER.isdisjoint(with_parents(name))
                ]
    return kept


def standard_library(wanted: Iterable[str]) -> bytes:
    """The archive that Pyodide starts from, for a game that imports these names."""
    stock = unzipped(vendor.node_modules() / "pyodide/python_stdlib.zip")
    compiled = compile_modules("library", stock | vendor.micropip(), optimize=2)
    # sysconfig, which micropip uses, works out the name of its data module.
    settings = [module_name(path) for path in stock if path.startswith("_sysconfigdata")]
    kept = reachable([*compiled.started, "micropip", *UNSEEN, *settings, *wanted], compiled.imports)
    files = {f"{path}c": compiled.bytecode[path] for path in kept}
    # zipimport finds a package that has no __init__ only by an entry for its folder.
    folders = {
        "/".join(path.split("/")[:depth])
        for path in kept
        for depth in range(1, path.count("/") + 1)
    }
    files |= {f"{folder}/": b"" for folder in folders}
    folder = cached("archive", files, lambda draft: (draft / "zip").write_bytes(zipped(files)))
    return (folder / "zip").read_bytes()
