"""Messages that cannot be trusted, and saying no to them."""

from collections import defaultdict
from typing import Any

from doublesix.phrases import Phrase

from .messages.table import Refused


class RefusalError(Exception):
    """A message that changed nothing, and why."""

    def __init__(self, code: str, phrase: Phrase) -> None:
        super().__init__(str(phrase))
        self.message = refused(code, phrase)


def refused(code: str, phrase: Phrase) -> Refused:
    return {"type": "refused", "code": code, "reason": str(phrase), "phrase": phrase.sent()}


def as_received(fields: dict[str, object]) -> Any:
    """A message to be read by its type, which vouches for its keys and never for its values.

    A missing field reads as None, and so is refused like any other wrong value.
    """
    return defaultdict(lambda: None, fields)
