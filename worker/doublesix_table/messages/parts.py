"""What messages are made of. Beside each tile or move in notation is the same thing in parts."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from .rules import RuleValues

Halves = tuple[int, int]  # of a tile, high first


class MoveParts(TypedDict):
    text: str  # the notation, to send back
    kind: Literal["play", "draw", "pass"]
    tile: str  # high half first; empty for a draw or a pass
    inner: int  # the half that touches the chain
    outer: int
    arm: str  # empty for a lead, a draw or a pass
    owner: NotRequired[int | None]  # of the train that it goes on; None for the Mexican train


class TableRules(RuleValues):
    """The rules' own values, and what follows from them."""

    pays: str  # what the end of a round adds: "pips", "round", "nothing" or "own pips"
    boneyard: int  # the tiles that the deal leaves face down
    never_drawn: int
    tiles: int  # in the set
    fives: bool
    threes: bool
    matadors: bool
    trains: bool  # for other programs; the page reads `layout`


class Seated(TypedDict):
    level: str  # "human", or the computer's level
    name: str  # as typed, or a default in English
    typed: str
    side: int


class Heading(TypedDict):
    """Which game this is, and who plays it."""

    preset: str
    options: Mapping[str, object]
    rules: TableRules
    layout: str  # "line", "trains" or "tree"
    lowest_wins: bool
    has_odds: bool
    players: list[Seated]
    practice: bool
    one_round: bool
    finished_rounds: int
    seed: str | None


class Train(TypedDict):
    arm: str
    owner: int | None  # None for the Mexican train
    number: int
    marked: bool
    double: bool  # it ends on a double that has yet to be covered
    open: bool  # to the reader, as things stand


class Hub(TypedDict):
    engine: int
    trains: list[Train]
    opening: bool  # some seat has yet to finish its first turn
    binding: str | None  # the train whose double the seat to move must cover
    may_stop: bool  # its pass would only end its opening, and leave no marker


class Tree(TypedDict):
    """A tile is named by its place: 0 for the starting double, then each play in order."""

    start: int  # the starting double's number
    parents: list[int]  # for each play, the tile that it touches
    tips: list[tuple[int, int]]  # each open end's tile and number, oldest first
    foot: tuple[int, int] | None  # the double that binds, likewise
    needed: int  # the tiles that it still needs


class Ends(TypedDict):
    ends: list[tuple[str, int]]  # arm and number
    count: list[int]
    hub: NotRequired[Hub]  # at trains
    tree: NotRequired[Tree]  # at Chicken Foot


class NamedBonus(TypedDict):
    name: str
    side: int
    points: int  # 0 if it was earned, but would have won the match


class LogEntry(TypedDict):
    seat: int
    move: str
    parts: MoveParts
    points: NotRequired[int]
    overshoot: NotRequired[int]  # what the play was worth, and did not score
    lost: NotRequired[int]  # what the play was worth, which was too little to get in
    bonuses: NotRequired[list[NamedBonus]]
    on: NotRequired[list[int]]  # the open numbers that a pass was on
    lead_passed: NotRequired[bool]  # a pass that only hands the lead to the partner
    stopped: NotRequired[bool]  # a pass that only ends a turn in which the seat has played
    tile: NotRequired[str]  # drawn, if the reader may know it
    halves: NotRequired[Halves]


class HeldTile(TypedDict):
    tile: str
    halves: Halves
    moves: list[str]
    moves_parts: list[MoveParts]
    points: list[int]  # what each of the moves would score as it is laid
    same: NotRequired[bool]
    best: NotRequired[str]
    best_parts: NotRequired[MoveParts]


class Lack(TypedDict):
    """Tiles that a seat is known not to hold."""

    numbers: list[int]
    matadors: bool
    above: str | None
    above_halves: Halves | None
    except_drawn: int


class SheetLine(TypedDict):
    round: int
    points: list[int]
    blocked: bool
    wiped: list[int] | None  # the scores that this round sent back to 0


class AwardSum(TypedDict):
    out: int | None
    side: int | None
    pips: list[int]
    subtracted: int
    unrounded: int
    points: int
    lost: int  # what the award was worth, if that was too little to get in
    winner: int | None  # the seat
    blocker: int | None  # the seat that laid a blocked round's last tile
    held: list[int]  # pips, by seat
    counted: list[int]  # the seats whose pips are paid


class Ending(TypedDict):
    award: AwardSum | None
    gains: list[int]  # by side, over the whole round
    wiped: list[int] | None  # as on the sheet
    next_worth: int  # of a plain finish of the next round, if this one was tied; otherwise 1
    hands: list[list[str]]
    hands_halves: list[list[Halves]]
    deal: list[str]
    deal_halves: list[Halves]
    key: str | None
    engine: NotRequired[str]  # the starting double, which the deal leaves out
