"""The page's own files: its Python, its catalogue of games and its stylesheet."""

import json
import tempfile
from pathlib import Path

import doublesix
import doublesix_ai
from doublesix.match import MAX_SEED
from doublesix.record import MAX_BYTES
from doublesix.rules import GAMES, HOUSE_RULES
from doublesix.rules.house import MAX_TARGET
from doublesix_ai.coach import rating
from doublesix_ai.layouts import can_grade
from doublesix_ai.players import levels_for
from doublesix_ai.puzzles.series import counts_by_difficulty, nearest_game
from doublesix_table.drills import drills_for
from doublesix_table.drills.asking import HARDEST
from doublesix_table.state import describe_rules

from . import vendor
from .common import Files, read_source, read_tree, run, write_tree
from .shelf import shelf_values


def catalogue() -> str:
    """The module from which the menu learns the games before the engine is up."""
    values = {
        "PRESETS": {
            preset: {seats: describe_rules(rules) for seats, rules in by_seats.items()}
            for preset, by_seats in doublesix.PRESETS.items()
        },
        "HOUSE_RULES": [
            {
                "name": rule.name,
                "kind": rule.kind,
                "words": list(rule.words),
                "least": rule.least,
                "most": rule.most,
                "step": rule.step,
            }
            for rule in HOUSE_RULES.values()
        ],
        "VARIES": {preset: list(game.varies) for preset, game in GAMES.items()},
        "GRADED": [name for name, game in GAMES.items() if can_grade(game.tables[game.seats])],
        "LEVELS": list(doublesix_ai.LEVELS),
        "LEVELS_FOR": {
            preset: levels_for(next(iter(by_seats.values())))
            for preset, by_seats in doublesix.PRESETS.items()
        },
        "SCALES": rating.scales(),
        "LOWEST_RATING": rating.LOWEST,
        "LEAST_SHARE": rating.LEAST_SHARE,
        "PUZZLES": counts_by_difficulty(),
        "DRILLS_FOR": {
            preset: drills_for(next(iter(by_seats.values())))
            for preset, by_seats in doublesix.PRESETS.items()
        },
        "HARDEST_DRILL": HARDEST,
        "PUZZLE_GAMES": {
            preset: nearest_game(next(iter(by_seats.values())))
            for preset, by_seats in doublesix.PRESETS.items()
        },
        "MAX_TARGET": MAX_TARGET,
        "MAX_SEED": MAX_SEED,
        "MAX_RECORD_BYTES": MAX_BYTES,
    } | shelf_values()
    return "".join(f"{name} = {value!r}\n" for name, value in values.items())


def modules(root: Path, online: bool, first_lesson: bytes) -> bytes:
    files = read_tree(root / "web/doublesix_page", "*.py")
    if online:
        files |= read_tree(root / "lobby/web/doublesix_online", "*.py")
    return bundle(
        compiled(files | {"catalogue.py": catalogue().encode(), "first_lesson.py": first_lesson})
    )


def compiled(sources: Files) -> Files:
    """Bytecode, which brings the menu up sooner. With no compiler, the browser does the work."""
    compiler = vendor.mpy_cross()
    if compiler is None:
        return sources
    bytecode = {}
    with tempfile.TemporaryDirectory() as scratch:
        write_tree(sources, Path(scratch))
        for path in sources:
            run(compiler, "-s", path, path, cwd=Path(scratch))
            made = path.removesuffix("py") + "mpy"
            bytecode[made] = Path(scratch, made).read_bytes()
    return bytecode


def bundle(files: Files) -> bytes:
    """Many files as one download: a line of JSON with their paths and sizes, then their bytes."""
    contents = json.dumps([[path, len(data)] for path, data in files.items()])
    return b"".join([contents.encode(), b"\n", *files.values()])


def stylesheet(root: Path, online: bool) -> bytes:
    sheets = sorted((root / "web/style").glob("*.css"))
    if online:
        sheets += sorted((root / "lobby/web").glob("*.css"))
    return b"\n".join(read_source(sheet) for sheet in sheets)
