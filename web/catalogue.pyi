# The build writes this module from the rules and the levels: see tools/sitebuild/page.py.
from typing import Any, Literal, TypedDict

class HouseRule(TypedDict):
    name: str
    kind: Literal["number", "choice", "switch"]
    words: list[str]  # the choices, or what may stand in place of a number
    least: int
    most: int | None  # None where the table's tiles set the limit
    step: int

class Scale(TypedDict):
    seats: int
    flawless: int
    slope: int
    spread: int
    levels: dict[str, int]

PRESETS: dict[str, dict[int, dict[str, Any]]]
HOUSE_RULES: list[HouseRule]
VARIES: dict[str, list[str]]  # by preset, the house rules that the menu offers
GRADED: list[str]  # the presets whose moves Master can value
LEVELS: list[str]
LEVELS_FOR: dict[str, list[str]]  # by preset, those that differ, which the menu offers
SHELF: list[tuple[str, list[tuple[str, ...]]]]  # each family's cards, as the presets on them
REGIONS: dict[str, str]  # the game that is suggested in each
QUICK: dict[str, dict[str, Any]]  # by preset, the house rules of its short match
FIRST_LENGTH: dict[str, dict[str, Any]]  # the same, of the length that is offered first
SMALLEST_HAND: dict[str, int]  # that the set-up offers, where it is not one tile
USUAL_SEATS: dict[str, int]
MINUTES: dict[str, dict[int, tuple[int, int]]]  # by preset and seats: a quick match, a full one
SCALES: dict[str, Scale]  # by preset, of the games that are rated
LOWEST_RATING: int
LEAST_SHARE: float
PUZZLES: list[int]  # how many the series has of each difficulty
DRILLS_FOR: dict[str, list[str]]  # by preset
HARDEST_DRILL: int  # the levels start at 1
PUZZLE_GAMES: dict[str, str]  # by preset, the nearest game that has puzzles
MAX_TARGET: int
MAX_SEED: int
MAX_RECORD_BYTES: int
