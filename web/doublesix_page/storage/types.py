"""The stored documents, for the type checker alone. `documents.py` has their defaults."""

from collections.abc import Mapping
from typing import Any, TypedDict


class Player(TypedDict):
    level: str
    name: str
    typed: str
    side: int


class Summary(TypedDict):
    """What lists need to know of a match. With no players, it is yet to be worked out again."""

    preset: str
    options: Mapping[str, Any]
    players: list[Player]
    scores: list[int]
    finished_rounds: int
    over: bool | None  # None if it was stored without its result
    winner: int | None  # a side
    resigned: int | None  # a seat
    forfeit: int | None  # a seat


class Save(TypedDict):
    id: str
    record: str
    summary: Summary
    started: bool  # a person has made a move
    rated: bool
    assisted: bool  # a hint was given, or a move taken back
    coached: bool  # its choices count towards the rating
    aided: list[list[int]]  # the round and move of each choice made with help
    pace: str
    day: str
    orders: dict[str, list[str]]  # how each seat has arranged its hand in this round


class Past(TypedDict):
    id: str
    record: str  # empty if the lobby sent only the result
    summary: Summary
    seat: int
    group: str
    kind: str
    aided: list[list[int]]


class Habit(TypedDict):
    times: int
    cost: float  # in points of Block


class Slip(TypedDict):
    round: int
    move: int
    best: str
    loss: float
    exact: bool
    idea: str


class GradedMatch(TypedDict):
    kept: str  # when it went into History
    preset: str
    rated: bool  # its table has a rating
    choices: int
    lost: float
    stake: float  # what a guesser would have lost
    habits: dict[str, Habit]  # by idea
    slips: list[Slip]  # the costliest, while History may still hold the record


class Day(TypedDict):
    margin: int
    par: int | None
    finished: bool
    assisted: bool


class Attempt(TypedDict):
    """At a puzzle, until it was first solved."""

    wrong: int
    shown: bool  # a move was given away
    solved: bool


class Line(TypedDict):
    group: str
    preset: str
    options: Mapping[str, Any]
    levels: list[str]
    played: int
    won: int
    lost: int
    streak: int
    points: int
    against: int
    graded: int  # these two are on the first release's scale, and are no longer added to
    accuracy: float


class Tally(TypedDict):
    counted: list[str]
    graded: list[str]
    days: dict[str, Day]
    tables: dict[str, Line]
    latest: str  # the key of the last table at which the computer was beaten, or won
    run: int  # wins in a row against that level, in any game; losses if below 0


class Replayed(TypedDict):
    """What the host found on replaying a past match."""

    over: bool
    winner: int | None
    resigned: int | None
    forfeit: int | None
    kind: str
