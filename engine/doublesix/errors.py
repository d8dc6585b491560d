"""What can be wrong with rules, a move or a record."""

import reprlib


class RulesError(ValueError):
    """The preset, the seat count and the house rules do not make a game."""


class UnreadableMoveError(ValueError):
    """The text is not a move at all."""


class IllegalMoveError(ValueError):
    """The move is well written, but the rules forbid it here."""


class RecordError(ValueError):
    """The record cannot be replayed. The message names the place and the cause."""


def quote(value: object) -> str:
    """Outside input as it may appear in a message: escaped, and cut short."""
    return reprlib.repr(value)
