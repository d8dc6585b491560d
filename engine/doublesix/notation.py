"""Reads moves as people type them."""

import re
from collections.abc import Sequence

from . import english
from .errors import UnreadableMoveError, quote
from .layouts import layout_of
from .moves import DRAW, PASS, Move
from .rules import Rules

_NUMBER = "(0|[1-9][0-9]?)"
# Word processors turn a typed hyphen into a dash.
_PLAY = re.compile(rf"{_NUMBER} ?[-|:\u2010-\u2014\u2212] ?{_NUMBER} ?([a-z][0-9]?)?")


def parse_move(text: object, rules: Rules) -> Move:
    """A move that can be written at this table, without asking whether it is legal."""
    layout = layout_of(rules)
    move = read_move(text, rules.top, layout.arms(rules))
    if move is None:
        examples = layout.examples(rules)
        raise UnreadableMoveError(english.NOT_A_MOVE(value=quote(text), examples=examples))
    return move


def read_move(text: object, top: int, arms: Sequence[str]) -> Move | None:
    """None unless the text is a move with numbers up to `top`, on one of these arms or on none.

    >>> str(read_move(" 6|3  w", 6, ["W", "E"])), str(read_move("12-7 t0", 12, ["T0", "M"]))
    ('6-3 W', '12-7 T0')
    """
    words = " ".join(text.lower().split()) if isinstance(text, str) else ""
    for move in (DRAW, PASS):
        if words == move.kind:
            return move
    found = _PLAY.fullmatch(words)
    if not found:
        return None
    inner, outer, arm = int(found[1]), int(found[2]), (found[3] or "").upper()
    known = inner <= top and outer <= top and (not arm or arm in arms)
    return Move("play", inner, outer, arm) if known else None
