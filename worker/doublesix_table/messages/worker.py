"""The messages between the page and its own worker. A `record` is a record's text."""

from typing import Any, Literal, NotRequired, TypedDict

from doublesix.phrases import SentPhrase

from .analysis import Analysed, AskOfBoard, Known
from .drills import AskDrill, Drilled
from .parts import Ending, Ends, Halves, Heading, LogEntry, MoveParts
from .puzzles import AskPuzzle, Puzzled
from .scorepad import AskPad, PadSettled
from .table import FromSeat, Ticketed, ToSeat


class Opening(Ticketed):
    pause: NotRequired[int]  # milliseconds before each of the computer's moves


class Start(Opening):
    type: Literal["start"]
    record: dict[str, Any]


class Resume(Opening):
    type: Literal["resume"]
    record: str


class Branch(Opening):
    type: Literal["branch"]
    record: str
    round: int
    moves: int
    seat: int


class Leave(Ticketed):
    type: Literal["leave"]


class Pace(Ticketed):
    type: Literal["pace"]
    pause: int


class Cancel(Ticketed):
    type: Literal["cancel"]
    job: Literal["hint", "grade", "drill", "analysis"]


class Inspect(Ticketed):
    type: Literal["inspect"]
    records: list[str]


class AskFrames(Ticketed):
    type: Literal["frames"]
    record: str
    round: int | None  # None for the first


class AskGrades(Ticketed):
    type: Literal["grade"]
    record: str
    seat: int
    round: NotRequired[int | None]  # without it, the whole match
    aided: NotRequired[list[list[int]]]  # the round and move of each choice made with help


class AskRating(Ticketed):
    """Answered only while no round is in play and there is nothing else to do."""

    type: Literal["rate"]
    record: str
    seat: int
    aided: list[list[int]]


class AskMotives(Ticketed):
    type: Literal["motives"]
    record: str
    round: int
    seat: int


class AskPar(Ticketed):
    type: Literal["par"]
    record: str


class AtTable(Ticketed):
    type: Literal["look", "take-back", "hint", "odds", "longest"]
    revision: int


ToWorker = (
    (Start | Resume | Branch | Leave | Pace | Cancel)
    | (Inspect | AskFrames | AskGrades | AskRating | AskMotives | AskPar | AskPuzzle)
    | (AskDrill | AskPad | AtTable | FromSeat)
    | AskOfBoard
)


class Hint(Ticketed):
    type: Literal["hint"]
    revision: int
    move: str
    parts: MoveParts
    reason: str
    phrase: SentPhrase


class Longest(Ticketed):
    type: Literal["longest"]
    revision: int
    tiles: list[str]  # in order from the end of the seat's own train
    sure: bool  # the search finished within its budget


class Odds(Ticketed):
    type: Literal["odds"]
    revision: int
    odds: dict[str, list[float]]  # for each unseen tile, by seat
    halves: dict[str, Halves]


class Summary(Heading):
    scores: list[int]
    gains: list[int]  # in the last round
    over: bool
    winner: int | None
    resigned: int | None
    rounds: list[int]  # those that may be shown face up
    record: str


class Inspected(Ticketed):
    type: Literal["inspected"]
    matches: list[Summary]


class Frame(Ends):
    hands: list[list[str]]
    hands_halves: list[list[Halves]]
    boneyard: int
    scores: list[int]


class Frames(Heading, Ticketed):
    type: Literal["frames"]
    round: int
    rounds: list[int]
    seal: str | None
    ending: Ending
    resigned: int | None  # the seat, whether in this round or after it
    log: list[LogEntry]
    frames: list[Frame]
    graded: bool  # whether this game's choices can be graded


class Motive(TypedDict):
    move: int  # from 1, draws and passes included
    reason: str
    phrase: SentPhrase


class Motives(Ticketed):
    type: Literal["motives"]
    motives: list[Motive]


class Par(Ticketed):
    type: Literal["par"]
    points: list[int]


class Grading(Ticketed):
    type: Literal["grading"]
    total: int


class Valued(TypedDict):
    move: str
    name: SentPhrase  # the same for plays that are the same
    value: float  # the round's final margin to be expected


class GradedMove(TypedDict):
    round: int
    move: int  # from 1, draws and passes included
    seat: int
    played: str
    played_parts: MoveParts
    best: str
    best_parts: MoveParts
    loss: float
    verdict: str
    reason: str
    phrase: SentPhrase
    idea: str | None  # what the reason is about
    expected: float
    exact: bool
    hint: str | None  # if it is known not to be `best`
    hint_parts: MoveParts | None
    aside: str | None  # why it is not, or may not be: "match", "deeper" or "close"
    counted: bool  # towards accuracy, what was given away, and the rating
    candidates: list[Valued]  # every legal move, the best first


class Grade(GradedMove, Ticketed):
    type: Literal["grade"]


class GradedRound(Ticketed):
    type: Literal["graded-round"]
    round: int
    seat: int
    decisions: list[GradedMove]  # empty: each has come as a `grade`
    swing: list[tuple[int, float]]
    margin: float
    luck: float
    deal_luck: float
    draw_luck: float
    lost: float


class Graded(Ticketed):
    type: Literal["graded"]
    accuracy: float | None
    choices: int  # that counted
    share: float  # of a guesser's loss, that was lost
    rated: bool  # whether this table has a rating
    rating: tuple[int, int, str] | None  # with its 95% error, and the nearest level
    costliest: list[GradedMove]


class Rated(Ticketed):
    type: Literal["rated"]
    rated: bool
    choices: int
    lost: float
    stake: float  # what a guesser would have lost
    habits: dict[str, list[float]]  # by idea: how many slips, and their cost in points of Block
    costliest: list[GradedMove]


Grades = Grading | Grade | GradedRound | Graded
FromWorker = (
    ToSeat
    | Hint
    | Longest
    | Odds
    | Inspected
    | Frames
    | Motives
    | PadSettled
    | Par
    | Grades
    | Rated
    | Puzzled
    | Drilled
    | Known
    | Analysed
)
