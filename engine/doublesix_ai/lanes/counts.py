"""Scoring in play, to an exact target: Fives and Threes."""

from .numbers import (
    Number,
    add,
    constant,
    greater,
    mapped,
    number_from,
    only,
    split,
    subtract,
)
from .rounds import ByNumber, Rounds

# A policy has a cell for each count from 0 to 24, and one for any count that wins the match.
WINS = 25
_SCORES_NOTHING = 7  # the cell of a count that would pass the target


def number_of(showing: ByNumber, doubled: int = 0) -> Number:
    """What a number counts. In the `doubled` lanes it is on a double that lies crosswise."""
    plain = number_from(enumerate(showing))
    return add(plain, only(plain, doubled))


def score(rounds: Rounds, seat: int, played: int) -> Number:
    """What the tiles just laid are paid. It ends the lanes in which they win the match."""
    counting, side = rounds.rules.counting, rounds.rules.side_of(seat)
    crosswise = rounds.crosswise if rounds.turns > 1 else (0, 0)  # a lead counts its pips
    count = add(*map(number_of, rounds.ends, crosswise))
    worth = mapped(count, played, counting.points)
    worth = add(worth, constant(counting.out, played & rounds.out[seat]))
    worth = only(worth, rounds.all ^ greater(worth, rounds.needs[side]))
    rounds.needs[side] = subtract(rounds.needs[side], worth)
    rounds.playing[0] &= greater(rounds.needs[side], [])
    return worth


def count_cells(rounds: Rounds, count: Number, lanes: int) -> list[int]:
    """Of a play by the seat to move, which would make this count."""
    cells, rules = [0] * (WINS + 1), rounds.rules
    need = rounds.needs[rules.side_of(rounds.turn)] if rounds.needs else None
    for value, part in split(count, lanes).items():
        if need and (points := constant(rules.counting.points(value), part)):
            short, over = part & greater(need, points), part & greater(points, need)
            cells[_SCORES_NOTHING] |= over
            cells[WINS] |= part ^ short ^ over
            part = short
        cells[value] |= part
    return cells
