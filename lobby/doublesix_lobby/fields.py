"""Checks on the values in a client's messages."""

from typing import NamedTuple

from doublesix import RecordError, Rules, RulesError
from doublesix.errors import quote
from doublesix.rules import GAMES as PRESETS
from doublesix.rules import house_rules, rules_for, whole_number
from doublesix_ai import LEVELS
from doublesix_table.players import checked_name
from doublesix_table.refusals import RefusalError

from . import english

GAMES = ("block-61", "draw-61", "all-fives", "matador")
AVATARS = (
    *("sun", "moon", "star", "leaf", "wave", "flame"),
    *("peak", "bolt", "fish", "bird", "cat", "crown"),
)
REACTIONS = ("hello", "well-played", "laugh", "wow", "oops", "thanks")


class Terms(NamedTuple):
    """What a friends' table plays."""

    preset: str
    rules: Rules

    @property
    def seats(self) -> int:
        return self.rules.seats

    @property
    def options(self) -> dict[str, int | str | bool]:
        return house_rules(self.preset, self.rules)


def read_terms(preset: object, seats: object, options: object) -> Terms:
    preset = _one_of(preset, "preset", tuple(PRESETS))
    if not isinstance(options, dict | None):
        raise RefusalError("unreadable", english.OPTIONS_NOT_OBJECT())
    try:
        return Terms(preset, rules_for(preset, whole_number(seats, '"seats"'), options))
    except RulesError as error:
        raise RefusalError("rules", error.phrase) from None


def read_level(value: object) -> str:
    return _one_of(value, "level", LEVELS)


def read_reaction(value: object) -> str:
    return _one_of(value, "reaction", REACTIONS)


def read_seat(value: object, field: str, seats: int) -> int:
    if type(value) is not int or value not in range(seats):
        raise RefusalError("unreadable", english.NOT_A_SEAT(field=field, most=seats - 1))
    return value


def read_switch(value: object, field: str) -> bool:
    if not isinstance(value, bool):
        raise RefusalError("unreadable", english.NOT_TRUE_OR_FALSE(field=field))
    return value


def read_name(value: object, otherwise: str = "") -> str:
    """`otherwise` stands in for a name that cannot be seen."""
    try:
        name = checked_name(value) or otherwise
    except RecordError as error:
        raise RefusalError("name", error.phrase) from None
    if not name:
        raise RefusalError("name", english.NO_NAME())
    return name


def read_avatar(value: object) -> str:
    return _one_of(value, "avatar", AVATARS)


def read_game(value: object) -> str:
    return _one_of(value, "game", GAMES)


def read_id(value: object, field: str) -> str:
    if not isinstance(value, str) or not value.isascii():
        raise RefusalError("unreadable", english.NOT_AS_GIVEN(field=field, value=quote(value)))
    return value


def _one_of(value: object, field: str, choices: tuple[str, ...]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise RefusalError("unreadable", english.NOT_A_CHOICE(field=field, choices=choices))
    return value
