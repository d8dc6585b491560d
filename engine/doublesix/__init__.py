"""The rules of dominoes. No I/O, no clock, no dependencies.

The names in `__all__` are the public surface; the submodules are not.
"""

from .errors import IllegalMoveError, RecordError, RulesError, UnreadableMoveError
from .match import Match, new_match
from .moves import Move
from .position import view_from
from .record import load_record, replay, to_record
from .rules import PRESETS, Rules
from .tiles import Tile
from .view import View

__all__ = [
    "PRESETS",
    "IllegalMoveError",
    "Match",
    "Move",
    "RecordError",
    "Rules",
    "RulesError",
    "Tile",
    "UnreadableMoveError",
    "View",
    "load_record",
    "new_match",
    "replay",
    "to_record",
    "view_from",
]
