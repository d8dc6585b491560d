"""A net's file: one line of JSON that says what it was trained for, then its rows.

A row has a byte for each unit's weight, plus 128: the units that add, then those that take.
"""

import json
from pathlib import Path
from typing import NamedTuple

from doublesix.rules import Rules

from ..kernel.position import covers

FOLDER = Path(__file__).parent / "weights"
FORMAT = 1


class Header(NamedTuple):
    format: int
    units: int
    top: int  # these three decide what the rows mean
    joining: str
    divisors: list[int]  # of a count that scores
    tables: list[str]  # as in "draw 2"
    rounds: int  # of self-play

    @classmethod
    def of(cls, rules: Rules, units: int, tables: list[str], rounds: int) -> "Header":
        joining = type(rules.joining).__name__.lower()
        divisors = [divisor for divisor, _ in rules.counting.worths]
        return cls(FORMAT, units, rules.top, joining, divisors, tables, rounds)

    def covers(self, rules: Rules) -> bool:
        return self == Header.of(rules, self.units, self.tables, self.rounds)


def read(path: Path) -> tuple[Header, bytes]:
    line, _, weights = path.read_bytes().partition(b"\n")
    return Header(**json.loads(line)), weights


def write(path: Path, header: Header, weights: bytes) -> None:
    path.write_bytes(json.dumps(header._asdict()).encode() + b"\n" + weights)


# The blocks of rows, in order, with the number of values of each index. A value beyond the last
# counts as the last. "Next" is the seat that moves next, and "replies" the unseen tiles that fit
# and that it may hold. The trainer's rows.h lists the same.
BLOCKS: dict[str, tuple[int, ...]] = {
    "shape": (3, 5, 7, 3),  # for each suit: ends wanting it, held, unseen, its double
    "suit": (7, 3, 4),  # for each suit: which it is, ends wanting it, held
    "shown": (3, 3, 3, 5),  # for each suit and seat: how far on, ends, held, what it has shown
    "sizes": (8, 8),  # tiles held, and next's, less one
    "far_sizes": (6, 6),  # the two seats after next, less one
    "stock": (3, 15),  # seats less two, tiles to draw
    "pool": (22,),  # tiles that next may hold
    "weight": (2, 13),  # whether a block subtracts, mean pips of an unseen tile
    "tile": (29,),  # the tile played; the last is a draw
    "mobility": (2, 4, 12),  # whether it is a draw, own tiles that fit, replies
    "squeeze": (8, 6),  # replies, next's tiles less one
    "pips": (20,),  # pips held, in threes
    "race": (3, 17),  # unseen tiles that fit, pips held over the rivals' likely pips
    "far_replies": (6, 6),  # replies of the two seats after next
    "threats": (8, 4),  # tiles that would score: next's possible ones, own
    "stakes": (24,),  # how much next's possible tiles would score
    "count": (36,),  # the count of the ends
    "wild": (2, 5, 5, 3),  # whether it is a draw, matadors held, matadors unseen, blank ends
}


def nearest(rules: Rules) -> str | None:
    """The name of the net whose game is nearest to these rules, if they need one.

    Nets play the games with drawing, All Fives, and at two seats Block and Fives and Threes.
    """
    if not covers(rules) or rules.top != 6:
        return None
    size = "2" if rules.seats == 2 else "4"
    counts, draws = rules.counting.scores, rules.never_drawn < rules.boneyard
    if not rules.joining.crosswise:
        return None if counts else f"matador-{size}"
    if counts and rules.awarding.pays == "nothing":
        return "threes-2" if size == "2" else None
    if counts:
        return "fives-pairs" if rules.partners else f"fives-{size}"
    if draws:
        return "partners-4" if rules.partners else f"draw-{size}"
    by_pips_alone = rules.awarding.pays == "pips" and not rules.for_last_tile
    return "block-2" if size == "2" and by_pips_alone else None
