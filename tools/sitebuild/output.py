"""Puts a release on disk, where a server may be reading the one before."""

import re
import shutil
from pathlib import Path

from .common import BuildError, Files, lock

PART = re.compile(r"(pyscript|pyodide|library|wheels|page)-[0-9a-f]{12}")
MARK = b'<script type="application/json" id="release">'


def write_site(site: Files, folder: Path) -> None:
    """Writes the site and removes the folders of earlier releases. Other files are left alone."""
    index = folder / "index.html"
    with lock("output"):
        if index.exists() and MARK not in index.read_bytes():
            raise BuildError(f"{folder} holds another site; choose an empty folder")
        # The files at the top name the others, so they go last.
        for name in sorted(site, key=lambda name: ("/" not in name, name)):
            path = folder / name
            if not path.exists() or path.read_bytes() != site[name]:
                path.parent.mkdir(parents=True, exist_ok=True)
                draft = path.with_name(f".{path.name}.part")
                draft.write_bytes(site[name])
                draft.replace(path)
        attributes = folder / ".gitattributes"
        if (folder / ".git").exists() and not attributes.exists():
            attributes.write_bytes(b"* -text\n")  # other line ends would not match the hashes
        current = {name.split("/")[0] for name in site}
        for old in folder.iterdir():
            if PART.fullmatch(old.name) and old.name not in current:
                shutil.rmtree(old)
