"""notices.txt: whose work the site carries, with each part's own notice."""

import json
import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from . import vendor
from .common import Files, read_source, unzipped

RULE = "\n\n" + "-" * 72 + "\n"
OPENING_COMMENTS = re.compile(rb"(?:#.*\n|\n)*")


def bundled() -> list[str]:
    """The npm packages inside PyScript's files, which its source maps name."""
    folder = vendor.node_modules() / "@pyscript/core/dist"
    maps = [folder / f"{name}.map" for name in vendor.pyscript() if name.endswith(".js")]
    sources = "\n".join(one for path in maps for one in json.loads(path.read_bytes())["sources"])
    return sorted(set(re.findall(r"node_modules/((?:@[\w-]+/)?[\w-]+)", sources)))


def _of_npm_package(package: str) -> bytes:
    folder = vendor.node_modules() / package
    if own := next(folder.glob("LICENSE*"), None):
        return own.read_bytes()
    about = json.loads((folder / "package.json").read_bytes())
    said = f"By {about['author']}, under the {about['license']} licence. It has no licence file."
    return said.encode()


def _of_micropip() -> Files:
    files = vendor.micropip()
    (own,) = (data for path, data in files.items() if path.endswith("licenses/LICENSE"))
    return {"micropip": own, "packaging": files["micropip/_vendored/packaging/LICENSE.BSD"]}


def _of_modules(library: bytes) -> Files:
    """The notices that open the standard library's modules. Bytecode has no comments."""
    shipped = set(ZipFile(BytesIO(library)).namelist())
    sources = unzipped(vendor.node_modules() / "pyodide/python_stdlib.zip")
    return {
        f"CPython's {path}": opening[0]
        for path, source in sorted(sources.items())
        if f"{path}c" in shipped
        and (opening := OPENING_COMMENTS.match(source))
        and b"copyright" in opening[0].lower()
    }


def notices(root: Path, library: bytes) -> bytes:
    """`web/notices/` has the notices of parts that arrive compiled, with none beside them."""
    texts = {name: _of_npm_package(name) for name in ("morphdom", "@pyscript/core", *bundled())}
    texts |= {path.stem: read_source(path) for path in sorted(root.glob("web/notices/*.txt"))}
    texts |= _of_micropip() | _of_modules(library)
    sections = [f"{title}\n\n{text.decode().strip()}" for title, text in texts.items()]
    listing = read_source(root / "web/notices.txt").decode().strip()
    return RULE.join([listing, *sections]).replace("\r\n", "\n").encode() + b"\n"
