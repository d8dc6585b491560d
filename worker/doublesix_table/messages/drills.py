"""The messages of a drill. A question follows from its seed, so the host keeps nothing."""

from typing import Literal, NotRequired, TypedDict

from .parts import Ends, Heading, LogEntry, MoveParts
from .table import Ticketed

DrillKind = Literal["count", "read", "weigh", "lock"]


class AskDrill(Ticketed):
    type: Literal["drill"]
    kind: DrillKind
    preset: str
    seats: int
    seed: str
    level: int  # from 1


class Miss(TypedDict):
    """A pass or a draw, which showed that a seat had none of a suit."""

    seat: int
    suit: int
    drew: bool


class Choice(TypedDict):
    """One of the two moves that a lock is a choice between."""

    move: MoveParts
    value: float  # the round's margin


class Question(TypedDict):
    """Its form says what `answers` are, and which of the optional fields it has.

    count: of tiles of `suit`. weigh: pips. lacks: the seat with none of `suit`. missing: the suit
    that the other seat has none of. holds: the seat that has `tile`. lock: 1 to lock, 0 not to.
    """

    form: Literal["count", "weigh", "lacks", "missing", "holds", "lock"]
    answers: list[int]
    right: int
    marked: list[str]  # the tiles, in the hand and on the board, that the working points to
    suit: NotRequired[int]
    tile: NotRequired[str]
    sum: NotRequired[list[int]]  # the whole set's, the board's and the hand's
    out: NotRequired[list[str]]  # the tiles that make up the rest
    misses: NotRequired[list[Miss]]
    counted: NotRequired[bool]  # the misses are not enough without the hands' sizes
    locking: NotRequired[Choice]
    other: NotRequired[Choice]
    lacks: NotRequired[list[list[int]]]  # by seat, the suits that it has shown it has none of
    won: NotRequired[float]  # the share of deals in which the lock wins


class DrillFrame(Ends):
    hand: list[str]
    tiles: list[int]  # how many each seat holds


class Drilled(Heading, Ticketed):
    type: Literal["drilled"]
    seat: int  # the player's
    log: list[LogEntry]
    frames: list[DrillFrame]  # one for each move to watch, ending with the question's position
    question: Question
