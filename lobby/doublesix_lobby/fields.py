"""Checks on the values in a client's messages."""

from doublesix import RecordError
from doublesix.errors import quote
from doublesix_table.players import checked_name
from doublesix_table.refusals import RefusalError

from . import english

GAMES = ("block-61", "draw-61", "all-fives", "matador")
AVATARS = (
    *("sun", "moon", "star", "leaf", "wave", "flame"),
    *("peak", "bolt", "fish", "bird", "cat", "crown"),
)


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
