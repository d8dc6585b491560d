"""The page's own files: its Python, its catalogue of games and its stylesheet."""

import dataclasses
import json
from pathlib import Path

import doublesix
import doublesix_ai
from doublesix.match import MAX_SEED
from doublesix.record import MAX_BYTES
from doublesix.rules import MAX_TARGET

from .workshop import read_tree


def catalogue() -> str:
    """The module from which the menu learns the games before the engine is up."""
    values = {
        "PRESETS": {
            preset: {seats: dataclasses.asdict(rules) for seats, rules in by_seats.items()}
            for preset, by_seats in doublesix.PRESETS.items()
        },
        "LEVELS": list(doublesix_ai.LEVELS),
        "MAX_TARGET": MAX_TARGET,
        "MAX_SEED": MAX_SEED,
        "MAX_RECORD_BYTES": MAX_BYTES,
    }
    return "".join(f"{name} = {value!r}\n" for name, value in values.items())


def modules(root: Path, online: bool) -> bytes:
    """Every module of the page in one download: source by path, as JSON."""
    files = read_tree(root / "web/doublesix_page", "*.py")
    if online:
        files |= read_tree(root / "lobby/web/doublesix_online", "*.py")
    sources = {path: data.decode() for path, data in files.items()}
    return json.dumps(sources | {"catalogue.py": catalogue()}, ensure_ascii=False).encode()


def stylesheet(root: Path, online: bool) -> bytes:
    sheets = sorted((root / "web/style").glob("*.css"))
    if online:
        sheets += sorted((root / "lobby/web").glob("*.css"))
    return b"\n".join(sheet.read_bytes() for sheet in sheets)
