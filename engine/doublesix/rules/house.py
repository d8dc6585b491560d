"""The house rules, each declared once. Records, links, arena flags and the menu follow."""

from typing import Literal, NamedTuple, get_args

from .. import english
from ..errors import RulesError, quote
from ..phrases import Phrase, Wording
from .award import Blocked, Count
from .lead import LEADS
from .tally import TALLIES

MAX_TARGET = 10_000
MAX_ROUNDS = 1_000  # that a match may be set to last
Opening = Literal["chain", "single"]
_ANSWERS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class HouseRule(NamedTuple):
    """A field of `Rules` that a player may change."""

    name: str
    kind: Literal["number", "choice", "switch"]
    outside: Wording | None = None  # refuses a value that is out of range
    words: tuple[str, ...] = ()  # the choices, or what may stand in place of a number
    least: int = 0
    most: int | None = None  # None where the table's tiles set the limit
    trains: bool | None = False  # whether it is for trains or for a line; None for both

    def suits(self, trains: bool) -> bool:
        return self.trains in (None, trains)

    def read(self, value: object) -> object:
        """A value as JSON, a link or a flag gives it."""
        word = value.strip().lower() if isinstance(value, str) else None
        if self.kind == "choice" or word in self.words:
            return word or value
        if self.kind == "number":
            return whole_number(value, self.name)
        if isinstance(value, bool):
            return value
        if word not in _ANSWERS:
            raise RulesError(english.NOT_A_SWITCH(name=self.name, value=quote(value)))
        return _ANSWERS[word]

    def fault(self, value: object) -> Phrase | None:
        """Why a value is out of range at any table."""
        if self.outside is None or value in self.words:
            return None
        number = value if self.kind == "number" and isinstance(value, int | float) else None
        if number is not None and self.least <= number <= (self.most or number):
            return None
        return self.outside(
            name=self.name,
            value=quote(value),
            words=self.words,
            least=self.least,
            most=self.most or 0,
        )


HOUSE_RULES = {
    rule.name: rule
    for rule in (
        HouseRule("target", "number", english.TARGET, least=1, most=MAX_TARGET),
        HouseRule("hand", "number", english.EMPTY_HAND, least=1, trains=None),
        HouseRule("lead", "choice", english.LEAD, tuple(LEADS)),
        HouseRule("reserve", "number", words=("all",)),
        HouseRule("subtract", "switch"),
        HouseRule("blocked", "choice", english.NOT_A_CHOICE, get_args(Blocked)),
        HouseRule("count", "choice", english.NOT_A_CHOICE, get_args(Count)),
        HouseRule("tally", "choice", english.NOT_A_CHOICE, tuple(TALLIES)),
        HouseRule("capicua", "number", english.OUT_OF_RANGE, most=MAX_TARGET),
        HouseRule("chuchazo", "number", english.OUT_OF_RANGE, most=MAX_TARGET),
        HouseRule("corrido", "number", english.OUT_OF_RANGE, most=MAX_TARGET),
        HouseRule("salida", "number", english.OUT_OF_RANGE, most=MAX_TARGET),
        HouseRule("premios", "switch"),
        HouseRule("key", "switch"),
        HouseRule("partners", "switch"),
        HouseRule("spinner", "switch"),
        HouseRule("rounds", "number", english.OUT_OF_RANGE, least=1, most=MAX_ROUNDS, trains=True),
        HouseRule("blank", "number", english.OUT_OF_RANGE, most=MAX_TARGET, trains=True),
        HouseRule("opening", "choice", english.NOT_A_CHOICE, get_args(Opening), trains=True),
    )
}


def whole_number(value: object, name: str | Phrase) -> int:
    """A number as JSON or a link gives it."""
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    if isinstance(value, str) and len(value) < 20 and value.strip().isdecimal():
        return int(value)
    raise RulesError(english.NOT_WHOLE(name=name, value=quote(value)))
