"""A table's code: short enough to read aloud, and too long to guess at the rate allowed."""

import secrets
import time
import unicodedata

from doublesix_table.refusals import RefusalError

from .. import english
from ..limits import Limits

# No vowels, so no words; nothing that looks like 0 or 1; and no V, which Spanish says as B.
ALPHABET = "23456789BCDFGHJKMNPQRSTWXZ"
LENGTH = 9


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def code_in(typed: object) -> str | None:
    """A code in any case and spacing; None for what has not a code's length.

    >>> code_in(" kpx 7m4-q2d.")
    'KPX7M4Q2D'
    """
    text = unicodedata.normalize("NFKC", typed).upper() if isinstance(typed, str) else ""
    code = "".join(filter(str.isalnum, text))
    return code if len(code) == LENGTH else None


class Guesses:
    """Each address's wrong codes. Past the limit a right one is refused too, or it would tell."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._wrong: dict[str, list[float]] = {}

    def check(self, source: str) -> None:
        if len(self._recent(source)) >= self._limits.wrong_codes:
            raise RefusalError("limit", english.TOO_MANY_CODES())

    def missed(self, source: str) -> None:
        self._wrong[source] = [*self._recent(source), time.time()]

    def sweep(self) -> None:
        self._wrong = {source: self._wrong[source] for source in filter(self._recent, self._wrong)}

    def _recent(self, source: str) -> list[float]:
        cutoff = time.time() - self._limits.guessing
        return [when for when in self._wrong.get(source, ()) if when > cutoff]
