"""A player as the lobby knows them: a screen name, an avatar and a token. No account."""

import secrets
from dataclasses import dataclass, field
from hashlib import sha256

from doublesix import RecordError
from doublesix.errors import quote
from doublesix_table.players import checked_name
from doublesix_table.table import Message, RefusalError

from .connection import Connection

GAMES = ("block-61", "draw-61", "all-fives", "matador")
AVATARS = (
    *("sun", "moon", "star", "leaf", "wave", "flame"),
    *("peak", "bolt", "fish", "bird", "cat", "crown"),
)


def new_id() -> str:
    """128 random bits. In hex, because chat apps cut a link short at a trailing dash."""
    return secrets.token_hex(16)


def key_of(token: str) -> str:
    """What is kept of a token. It cannot be used to take the seat."""
    return sha256(token.encode()).hexdigest()


@dataclass(eq=False)
class Guest:
    key: str
    name: str
    avatar: str
    connection: Connection | None = None
    id: str = field(default_factory=lambda: secrets.token_urlsafe(9))  # what others see

    def send(self, message: Message) -> None:
        if self.connection:
            self.connection.send(message)

    def describe(self) -> Message:
        return {"id": self.id, "name": self.name, "avatar": self.avatar}


def read_profile(message: Message) -> tuple[str, str]:
    """The screen name and the avatar."""
    try:
        name = checked_name(message.get("name"))
    except RecordError as error:
        raise RefusalError("name", str(error)) from None
    if not name:
        raise RefusalError("name", "a name needs at least one character")
    return name, _one_of(message, "avatar", AVATARS)


def read_game(message: Message) -> str:
    return _one_of(message, "game", GAMES)


def read_id(message: Message, key: str) -> str:
    value = message.get(key)
    if not isinstance(value, str) or not value.isascii():
        raise RefusalError(
            "unreadable", f'"{key}" must be as the lobby gave it, not {quote(value)}'
        )
    return value


def _one_of(message: Message, key: str, choices: tuple[str, ...]) -> str:
    value = message.get(key)
    if not isinstance(value, str) or value not in choices:
        raise RefusalError("unreadable", f'"{key}" is one of {", ".join(choices)}')
    return value
