"""A type for every message of the lobby's own. The page imports these under `TYPE_CHECKING`."""

from typing import Literal, NotRequired, TypedDict

from doublesix_table.messages.table import FromSeat, Refused, State


class Profile(TypedDict):
    name: str
    avatar: str


class Hello(Profile):
    type: Literal["hello"]
    protocol: int
    token: NotRequired[str | None]
    reports_seen: NotRequired[bool]  # it will send `seen` once its player has seen a table


class SetProfile(Profile):
    type: Literal["profile"]


class PickGame(TypedDict):
    type: Literal["join", "invite"]
    game: str


class MakeChallenge(TypedDict):
    type: Literal["challenge"]
    to: str
    game: str


class Answer(TypedDict):
    type: Literal["accept", "decline"]
    challenge: str


class Follow(TypedDict):
    type: Literal["follow"]
    code: str


class Seen(TypedDict):
    type: Literal["seen"]
    match: str


class Bare(TypedDict):
    type: Literal["uninvite", "rematch", "leave", "ping"]


ToLobby = Hello | SetProfile | PickGame | MakeChallenge | Answer | Follow | Seen | Bare | FromSeat


class Person(Profile):
    id: str


class Listed(Person):
    game: str


class Clock(TypedDict):
    seat: int
    why: str  # "away" or "idle"
    seconds: int


class Forfeit(TypedDict):
    seat: int
    why: str  # "left", "away" or "idle"
    scores: list[int]


class Online(TypedDict):
    match: str
    game: str
    players: list[Profile]
    seats: list[str]  # "here", "away" or "left"
    countdown: Clock | None
    forfeit: Forfeit | None
    winner: int | None
    rematch: list[int]
    unseen: list[int]  # the seats that have not seen the table yet


class Result(TypedDict):
    """A match that has been deleted, for one of its seats."""

    match: str
    game: str
    seat: int
    winner: int
    scores: list[int]
    forfeit: Forfeit | None


class Welcome(TypedDict):
    type: Literal["welcome"]
    id: str
    token: str
    match: str | None
    result: Result | None


class WholeList(TypedDict):
    type: Literal["list"]
    players: list[Listed]


class ListChanged(TypedDict):
    type: Literal["list-changed"]
    players: list[Listed]
    gone: list[str]


Challenged = TypedDict(
    "Challenged",
    {
        "type": Literal["challenge"],
        "challenge": str,
        "from": Person,
        "to": Person,
        "game": str,
        "seconds": float,
    },
)


class ChallengeEnded(TypedDict):
    type: Literal["challenge-ended"]
    challenge: str
    why: str


class Invited(TypedDict):
    type: Literal["invitation"]
    code: str
    game: str
    seconds: int


class HostAway(TypedDict):
    type: Literal["host-away"]
    host: Person
    game: str


class InvitationEnded(TypedDict):
    type: Literal["invitation-ended"]
    code: str
    why: str


class OnlineState(State):
    online: Online


class Presence(TypedDict):
    type: Literal["presence"]
    online: Online


class Forfeited(TypedDict):
    type: Literal["forfeited"]
    seat: int
    online: Online


class Signal(TypedDict):
    type: Literal["unseated", "pong"]


FromLobby = (
    (Welcome | WholeList | ListChanged | Challenged | ChallengeEnded)
    | (Invited | HostAway | InvitationEnded)
    | (OnlineState | Presence | Forfeited | Signal | Refused)
)
