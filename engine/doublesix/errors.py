"""What can be wrong with rules, a move or a record."""

import reprlib

from .phrases import Phrase, Wording

MAX_QUOTED = 80
AS_GIVEN = Wording("as-given", "{text}")


class PhrasedError(ValueError):
    """Reads as English, and carries the `phrase` from which any language can word it."""

    def __init__(self, cause: object = "", *more: object) -> None:
        self.phrase = cause if isinstance(cause, Phrase) else AS_GIVEN(text=str(cause))
        super().__init__(str(cause), *more)


class RulesError(PhrasedError):
    """The preset, the seat count and the house rules do not make a game."""


class UnreadableMoveError(PhrasedError):
    """The text is not a move at all."""


class IllegalMoveError(PhrasedError):
    """The move is well written, but the rules forbid it here."""


class RecordError(PhrasedError):
    """The record cannot be replayed. The message names the place and the cause."""


def quote(value: object) -> str:
    """Outside input as it may appear in a message: escaped, and cut short."""
    text = reprlib.repr(value)  # it shortens each part, but a value can have many
    return text if len(text) <= MAX_QUOTED else f"{text[: MAX_QUOTED - 3]}..."
