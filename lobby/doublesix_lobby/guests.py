"""A player as the lobby knows them: a screen name, an avatar and a token. No account."""

import secrets
from dataclasses import dataclass, field
from hashlib import sha256

from .messages import FromLobby, Person
from .transport.connection import Connection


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
    reports_seen: bool = False  # otherwise, a table that was sent has been seen
    id: str = field(default_factory=lambda: secrets.token_urlsafe(9))  # what others see

    def send(self, message: FromLobby) -> None:
        if self.connection:
            self.connection.send(message)

    def describe(self) -> Person:
        return {"id": self.id, "name": self.name, "avatar": self.avatar}
