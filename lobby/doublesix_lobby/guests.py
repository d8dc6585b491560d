"""A connected player: a screen name, an avatar and a token. There are no accounts."""

import secrets
from dataclasses import dataclass
from hashlib import sha256

from .fields import id_of
from .messages import FromLobby, Person, Profile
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
    profile: Profile
    connection: Connection

    @property
    def id(self) -> str:
        return id_of(self.key)

    def send(self, message: FromLobby) -> None:
        self.connection.send(message)

    def describe(self) -> Person:
        return {"id": self.id, **self.profile}
