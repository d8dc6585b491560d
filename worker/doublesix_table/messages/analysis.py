"""The analysis board's messages. A `position` is in the format that `view_from` reads."""

from typing import Any, Literal, NotRequired, TypedDict

from doublesix.phrases import SentPhrase

from .parts import Ends, LogEntry, MoveParts, TableRules
from .table import Ticketed

Position = dict[str, Any]


class AskBoard(Ticketed):
    """For a position, or one that has been entered only as far as `stage`."""

    type: Literal["board"]
    position: Position
    stage: str  # "hand", "leader", "chain", or any other for a whole position


class AskPosition(Ticketed):
    """For what the seat to move knew, after this many moves of a finished round."""

    type: Literal["position"]
    record: str
    round: int
    moves: int


class AskAnalysis(Ticketed):
    type: Literal["analyse"]
    position: Position
    effort: int  # from 1; each step doubles the deals


class Offered(TypedDict):
    parts: MoveParts
    name: SentPhrase
    end: SentPhrase | None  # the end that it goes on; the same for ends that are alike


class Known(Ends, Ticketed):
    """A position as the board shows it."""

    type: Literal["board"]
    position: Position  # tidied, once it is whole
    rules: TableRules
    sides: list[int]  # by seat
    log: list[LogEntry]
    hand: list[str]
    holds: list[int]  # while the chain is being laid, a first guess
    lacks: list[list[int]]
    boneyard: int
    turn: int | None
    leaders: list[int]  # the seats that can have led, if that is the question
    offers: list[Offered]  # all that can happen next
    draws: list[str]  # the tiles that the seat's own draw can bring


class Locking(TypedDict):
    won: float  # the chance of winning the count
    lost: float
    gain: float  # the mean points, if it is won
    cost: float
    pips: list[float]  # to be expected in each hand


class Weighed(TypedDict):
    parts: MoveParts
    name: SentPhrase
    value: float
    error: float
    level: bool  # with the best
    phrase: SentPhrase
    lock: NotRequired[Locking]


class Analysed(Ticketed):
    type: Literal["analysed"]
    candidates: list[Weighed]  # the best first; plays that are the same come once
    deals: int
    exact: bool
    odds: dict[str, list[float]]


AskOfBoard = AskBoard | AskPosition | AskAnalysis
