"""The messages between a seat and its table, in the worker and in the lobby alike."""

from typing import Literal, NotRequired, TypedDict

from doublesix.phrases import SentPhrase

from .parts import Ending, Ends, Heading, HeldTile, Lack, LogEntry, SheetLine


class Ticketed(TypedDict):
    """The worker echoes a ticket, so that the page can drop replies that it has outlived."""

    ticket: NotRequired[int | None]


class MakeMove(Ticketed):
    type: Literal["move", "why"]
    revision: int
    move: str
    arm: NotRequired[str]  # where a `move` that is a bare tile is to go
    then: NotRequired[list[str]]  # more moves of this turn, written as `move` is; all or none


class Next(Ticketed):
    type: Literal["next"]
    revision: int


class Resign(Ticketed):
    type: Literal["resign"]
    seat: NotRequired[int]  # at one device, who


FromSeat = MakeMove | Next | Resign


class Refused(Ticketed):
    type: Literal["refused"]
    code: str
    reason: str
    phrase: SentPhrase


class State(Heading, Ends, Ticketed):
    type: Literal["state"]
    revision: int
    seat: int | None
    round: int
    seal: str | None
    turn: int | None
    tiles: list[int]
    boneyard: int
    scores: list[int]
    log: list[LogEntry]
    hand: list[HeldTile]
    unseen: list[int]  # by number, the tiles that bear it and are neither laid nor in this hand
    actions: list[str]
    plainly_forced: bool  # the table will see that the one action was no choice
    may_pass_lead: bool  # `pass` is a choice, which hands the lead to the partner
    notes: list[list[Lack]]
    sheet: list[SheetLine]
    ties_before: int  # the rounds tied in a row before this one
    worth: int  # what a plain finish of this round is worth, under a tally of rounds
    in_round: list[int]
    started: bool
    ready: list[int]
    ending: Ending | None
    over: bool
    winner: int | None
    resigned: int | None
    take_back: bool
    record: str | None


ToSeat = State | Refused
