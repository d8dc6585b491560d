"""What a house rule is. Each is declared once, as a field of `Rules` marked `House`."""

from typing import Any, Literal, NamedTuple, get_args, get_origin

from .. import english
from ..errors import RulesError, quote
from ..phrases import Phrase, Wording

MAX_TARGET = 10_000
_ANSWERS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class House(NamedTuple):
    """Marks a field as a house rule. The field's type gives its kind and its choices."""

    part: str  # only a table that has this among its `Rules.parts` takes the rule
    least: int = 0
    most: int | None = None  # None where the table's tiles set the limit
    step: int = 1  # between one number and the next, from the least
    outside: Wording | None = None  # refuses a value that is out of range, in its own words


class HouseRule(NamedTuple):
    """A field of `Rules` that a player may change."""

    name: str
    kind: Literal["number", "choice", "switch"]
    words: tuple[str, ...]  # the choices, or what may stand in place of a number
    part: str
    least: int
    most: int | None
    step: int
    outside: Wording | None

    @classmethod
    def of(cls, name: str, annotation: Any) -> "HouseRule":
        kind, house = get_args(annotation)
        if kind is bool:
            return cls(name, "switch", (), *house)
        if get_origin(kind) is Literal:
            return cls(name, "choice", get_args(kind), *house)
        words = tuple(word for option in get_args(kind) for word in get_args(option))
        return cls(name, "number", words, *house)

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
        if self.kind == "switch" or value in self.words:
            return None
        number = value if self.kind == "number" and isinstance(value, int) else None
        if number is not None and number in range(self.least, (self.most or number) + 1, self.step):
            return None
        usual = english.OUT_OF_RANGE if self.kind == "number" else english.NOT_A_CHOICE
        return (self.outside or usual)(
            name=self.name,
            value=quote(value),
            words=self.words,
            least=self.least,
            most=self.most or 0,
        )


def whole_number(value: object, name: str | Phrase) -> int:
    """A number as JSON or a link gives it."""
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    if isinstance(value, str) and len(value) < 20 and value.strip().isdecimal():
        return int(value)
    raise RulesError(english.NOT_WHOLE(name=name, value=quote(value)))
