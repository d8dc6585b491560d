"""Checks on the values in a client's messages."""

from typing import Any, NamedTuple

from doublesix import PRESETS, RecordError, Rules, RulesError
from doublesix.errors import quote
from doublesix.rules import house_rules, rules_for, whole_number
from doublesix_table.players import checked_name
from doublesix_table.refusals import RefusalError

from . import english
from .messages import Gather, Profile

Json = dict[str, Any]  # a stored document

GAMES = tuple(preset for preset, tables in PRESETS.items() if 2 in tables)  # one on one
AVATARS = (
    *("sun", "moon", "star", "leaf", "wave", "flame"),
    *("peak", "bolt", "fish", "bird", "cat", "crown"),
)
REACTIONS = ("hello", "well-played", "laugh", "wow", "oops", "thanks")


class Terms(NamedTuple):
    """What a table plays."""

    preset: str
    rules: Rules
    options: dict[str, int | str | bool]  # the house rules, which are in `rules` too

    @property
    def seats(self) -> int:
        return self.rules.seats


def id_of(key: str) -> str:
    """How other players name somebody. It lasts as long as their token."""
    return key[:12]


def read_terms(message: Gather) -> Terms:
    return terms_of(message["preset"], message["seats"], message["options"])


def terms_of(preset: object, seats: object, options: object = None) -> Terms:
    preset = one_of(preset, "preset", tuple(PRESETS))
    if not isinstance(options, dict | None):
        raise RefusalError("unreadable", english.OPTIONS_NOT_OBJECT())
    try:
        rules = rules_for(preset, whole_number(seats, '"seats"'), options)
    except RulesError as error:
        raise RefusalError("rules", error.phrase) from None
    return Terms(preset, rules, house_rules(preset, rules))


def read_seat(value: object, field: str, seats: int) -> int:
    if type(value) is not int or value not in range(seats):
        raise RefusalError("unreadable", english.NOT_A_SEAT(field=field, most=seats - 1))
    return value


def read_switch(value: object, field: str) -> bool:
    if not isinstance(value, bool):
        raise RefusalError("unreadable", english.NOT_TRUE_OR_FALSE(field=field))
    return value


def read_profile(message: Profile, otherwise: str = "") -> Profile:
    """`otherwise` stands in for a name that cannot be seen."""
    try:
        name = checked_name(message["name"]) or otherwise
    except RecordError as error:
        raise RefusalError("name", error.phrase) from None
    if not name:
        raise RefusalError("name", english.NO_NAME())
    return {"name": name, "avatar": one_of(message["avatar"], "avatar", AVATARS)}


def read_game(value: object) -> str:
    return one_of(value, "game", GAMES)


def read_id(value: object, field: str) -> str:
    if not isinstance(value, str) or not value.isascii():
        raise RefusalError("unreadable", english.NOT_AS_GIVEN(field=field, value=quote(value)))
    return value


def one_of(value: object, field: str, choices: tuple[str, ...]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise RefusalError("unreadable", english.NOT_A_CHOICE(field=field, choices=choices))
    return value
