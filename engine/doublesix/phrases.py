"""Refusals and reasons as a key with arguments, so that whoever shows one can word it.

A placeholder may name the form of its argument, which each language then gives in its own way:

| `{limit:,}`         | a number, in groups of digits |
| `{seat:seat}`       | a seat, by its player's name  |
| `{names:list}`      | `a, b, c`                     |
| `{numbers:or}`      | `3 or 4`                      |
| `{numbers:suits}`   | `blanks, 3s and 4s`           |
"""

from collections.abc import Mapping, Sequence
from string import Formatter
from typing import Any, NamedTuple, TypedDict, Union

Argument = Union[int, str, Sequence[int], Sequence[str], "Phrase"]


class SentPhrase(TypedDict):
    """A phrase in a message. An argument is a number, text, a list of either, or a phrase."""

    key: str
    args: dict[str, Any]


class Wording(NamedTuple):
    """A key and its English. With a `plural`, the argument `count` chooses between the two.

    >>> str(Wording("left", "{count} tile is left", "{count} tiles are left")(count=2))
    '2 tiles are left'
    """

    key: str
    english: str
    plural: str = ""

    def __call__(self, **args: Argument) -> "Phrase":
        return Phrase(self, args)


class Phrase(NamedTuple):
    wording: Wording
    args: Mapping[str, Argument]

    @property
    def key(self) -> str:
        return self.wording.key

    def sent(self) -> SentPhrase:
        args = self.args.items()
        return {
            "key": self.key,
            "args": {name: arg.sent() if isinstance(arg, Phrase) else arg for name, arg in args},
        }

    def english(self, names: Sequence[str] = ()) -> str:
        """`names` has each seat's player."""
        _, singular, plural = self.wording
        text = plural if plural and self.args["count"] != 1 else singular
        return _English(names).vformat(text, (), self.args)

    def __str__(self) -> str:
        return self.english()


class _English(Formatter):
    def __init__(self, names: Sequence[str]) -> None:
        self._names = names

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Phrase):
            return value.english(self._names)
        match format_spec:
            case "seat":
                return self._names[value] if self._names else f"seat {value}"
            case "list":
                return ", ".join(map(str, value))
            case "or":
                return " or ".join(map(str, value))
            case "suits":
                *most, last = (f"{number}s" if number else "blanks" for number in value)
                return f"{', '.join(most)} and {last}" if most else last
        return format(value, format_spec)
