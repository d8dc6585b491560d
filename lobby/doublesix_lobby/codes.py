"""A table's code: short enough to read aloud, and too long to guess at the rate allowed."""

import secrets
import unicodedata

from doublesix_table.refusals import RefusalError

from . import english
from .limits import Limits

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


class Attempts:
    """Each address's wrong codes and claims. Past the limit a right code is refused too."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._times: dict[str, list[float]] = {}

    def check(self, source: str, now: float) -> None:
        if len(self._recent(source, now)) >= self._limits.wrong_codes:
            raise RefusalError("limit", english.TOO_MANY_CODES())

    def count(self, source: str, now: float) -> None:
        self._times[source] = [*self._recent(source, now), now]

    def sweep(self, now: float) -> None:
        self._times = {one: times for one, times in self._times.items() if self._recent(one, now)}

    def _recent(self, source: str, now: float) -> list[float]:
        return [when for when in self._times.get(source, ()) if now < when + self._limits.guessing]
