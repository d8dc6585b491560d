"""A scorepad's rows go to the worker, which says what they come to."""

from collections.abc import Mapping
from typing import Any, Literal, TypedDict

from .table import Ticketed


class PadRow(TypedDict):
    """What somebody wrote down.

    A "round" was won by `side`, and `points` has the pips, then the winner's own. A "tie" is a
    block that nobody won. "play" was scored in play, and "free" is added as it is. An "each" has
    points for every side, with None for those still to come.
    """

    kind: str
    side: int
    seat: int | None  # the winner, if named
    points: list[int | None]
    marks: list[str]  # the names of bonuses, "blocked", and "out" for a score that ends the round


class AskPad(Ticketed):
    type: Literal["scorepad"]
    preset: str  # empty for a plain pad, whose options are `target` and `lowest_wins`
    seats: int
    options: Mapping[str, Any]
    rows: list[PadRow]
    led: list[int]  # a round and its leader, if known, for where the lead goes round
    stopped: bool  # the players ended the match where it stood


class PadLine(TypedDict):
    round: int
    gains: list[int]  # by side
    bonuses: list[str]  # that were paid
    # Why the totals did not rise by what was written: "wiped", "not-in", "overshoot",
    # "cannot-win", or "late" for a row after the match's end.
    fate: str


class PadStanding(TypedDict):
    scores: list[int]
    over: bool
    winner: int | None  # a side
    round: int
    leaders: list[int]  # the seats of which one leads this round; none if not known
    forced: bool  # the highest tile leads
    double: int | None  # the number of the double that starts this round
    worth: int  # what this round is worth at least, where rounds are tallied


class PadSettled(Ticketed):
    type: Literal["scorepad"]
    lines: list[PadLine]
    standing: PadStanding
