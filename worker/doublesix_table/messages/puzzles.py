"""The messages of a puzzle. The host keeps nothing between them: each carries the play so far."""

from typing import Literal, NotRequired, TypedDict

from doublesix.phrases import SentPhrase

from .parts import MoveParts
from .table import MakeMove, State, Ticketed


class InSeries(TypedDict):
    kind: Literal["series"]
    number: int  # from 1


class Daily(TypedDict):
    kind: Literal["daily"]
    day: int  # counted from 1970-01-01
    preset: str
    difficulty: int


class OwnMistake(TypedDict):
    kind: Literal["mistake"]
    record: str
    round: int
    move: int  # from 1, draws and passes included


PuzzleSource = InSeries | Daily | OwnMistake


class AskPuzzle(Ticketed):
    type: Literal["puzzle"]
    source: PuzzleSource
    moves: list[str]  # every seat's, since the puzzle's position
    then: NotRequired[MakeMove]  # what the player does now


class WrongTry(TypedDict):
    place: int  # in `moves`
    played: MoveParts
    loss: float
    phrase: SentPhrase | None  # Master's reason, where nothing is proved


class Puzzled(Ticketed):
    type: Literal["puzzled"]
    state: State
    moves: list[str]
    difficulty: int | None
    deals: int  # that fit at the start; 0 if nothing is proved
    aim: int  # the margin of best play from the start, if that is proved
    may_hold: list[list[str]]  # by seat, the tiles that its passes leave open to it
    best: MoveParts | None  # of the player's moves now
    reply: str | None  # the move to be made next, if it is not the player's to make
    wrong: WrongTry | None
    solved: bool
