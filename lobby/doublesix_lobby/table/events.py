"""Everything that can happen to a table. A person is named by their key."""

from typing import NamedTuple

from doublesix import Move

from ..messages import Profile, ToLobby


class Join(NamedTuple):
    key: str
    profile: Profile


class Claim(NamedTuple):
    key: str
    profile: Profile
    player: str  # the id of the person who is away


class Connect(NamedTuple):
    key: str
    profile: Profile


class Disconnect(NamedTuple):
    key: str


class Leave(NamedTuple):
    key: str


class Say(NamedTuple):
    key: str
    message: ToLobby


class ComputerMove(NamedTuple):
    move: Move
    overloaded: bool = False  # the lobby has no time for the table's level


class Tick(NamedTuple):
    """Time has passed."""


class Close(NamedTuple):
    """The lobby needs the space."""


Event = Join | Claim | Connect | Disconnect | Leave | Say | ComputerMove | Tick | Close
