"""A type for every message of the lobby's own. The page imports these under `TYPE_CHECKING`."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from doublesix_table.messages.parts import Seated
from doublesix_table.messages.table import FromSeat, Refused, State


class Profile(TypedDict):
    name: str
    avatar: str


class Hello(Profile):
    type: Literal["hello"]
    protocol: int
    token: NotRequired[str | None]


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


class ClaimSeat(TypedDict):
    type: Literal["claim"]
    code: str
    player: str


class Allow(TypedDict):
    type: Literal["allow"]
    player: str
    agree: bool


class AboutMatch(TypedDict):
    type: Literal["seen", "saved"]
    match: str


class Bare(TypedDict):
    type: Literal["uninvite", "leave", "ping", "resume"]


class Gather(TypedDict):
    type: Literal["gather", "change"]
    preset: str
    seats: int
    options: NotRequired[dict[str, int | str | bool]]


class Start(TypedDict):
    type: Literal["start"]
    level: NotRequired[str]


class Swap(TypedDict):
    type: Literal["swap"]
    seat: int
    other: int


class AboutPlayer(TypedDict):
    type: Literal["remove", "stand-in"]
    player: str


class Lock(TypedDict):
    type: Literal["lock"]
    locked: bool


class Vote(TypedDict):
    type: Literal["end", "rematch"]
    agree: NotRequired[bool]


class React(TypedDict):
    type: Literal["react"]
    reaction: str


class Share(TypedDict):
    type: Literal["share"]
    page: str


ToLobby = (
    Hello | SetProfile | PickGame | MakeChallenge | Answer | Follow | ClaimSeat | Gather | Bare
) | (Start | Swap | AboutPlayer | Lock | Vote | Allow | React | Share | AboutMatch | FromSeat)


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
    """How a match ended for one of its seats: what History needs."""

    match: str
    game: str
    options: Mapping[str, object]
    players: list[Seated]
    seat: int
    scores: list[int]
    finished_rounds: int
    over: bool  # False if it was ended early, or goes on without this player
    winner: int | None
    resigned: int | None
    forfeit: Forfeit | None
    record: str | None  # None while others play on


class NewResult(Result):
    type: Literal["result"]


class Welcome(TypedDict):
    type: Literal["welcome"]
    id: str
    token: str
    match: str | None
    result: Result | None  # the last of `results`, once its table has closed
    results: list[Result]  # those not yet `saved`
    table: str | None  # the code of the friends' table at which this token has a seat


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
    you: int  # says that the other people are at other devices


class Presence(TypedDict):
    type: Literal["presence"]
    online: Online


class Forfeited(TypedDict):
    type: Literal["forfeited"]
    seat: int
    online: Online


class Friend(Person):
    here: bool
    stand_in: bool  # the computer is playing for them
    waiting: bool  # for the round to end, to take this seat from the computer
    won: int  # matches at this table


class Winner(Profile):
    won: int


class TableStatus(TypedDict):
    type: Literal["gathering"]
    code: str
    preset: str
    options: dict[str, int | str | bool]
    level: str
    overloaded: bool  # the lobby has lowered `level` for this match
    seats: list[Friend | None]
    former: list[Winner]  # those who left with wins
    sides: list[int]
    seat: int  # the reader's
    may_start: bool  # the reader
    host: int
    locked: bool
    match: str | None  # the one in play, or else the last one finished
    playing: bool
    matches: int  # finished at this table
    ending: list[int]  # the seats that would end the match early
    rematch: list[int]
    undecided: list[int]  # the seats that either vote waits for
    late: list[int]  # the seats that hold up play, for which the computer may stand in
    claimed: list[int]  # the seats that somebody asks for
    patience: int  # seconds, after which whoever holds up play counts as away
    seconds: int  # that the table keeps once nobody is there


class Reacted(TypedDict):
    type: Literal["reaction"]
    player: str
    reaction: str


class Declined(TypedDict):
    type: Literal["declined"]
    vote: str  # "end" or "rematch"
    player: str


class Claimed(TypedDict):
    type: Literal["claimed"]
    player: str


class NoSeat(Refused):
    away: list[Person]  # whose seats may be claimed


class Link(TypedDict):
    type: Literal["link"]
    link: str
    qr: list[str]  # rows, with "1" for a dark square


class Signal(TypedDict):
    type: Literal["unseated", "pong"]


FromLobby = (
    (Welcome | WholeList | ListChanged | Challenged | ChallengeEnded)
    | (Invited | HostAway | InvitationEnded | TableStatus | Reacted | Declined | Claimed | Link)
    | (OnlineState | Presence | Forfeited | NewResult | Signal | Refused | NoSeat)
)
