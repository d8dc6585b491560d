"""Moves that lock the ends: the count that would follow, and whether locking is clearly right."""

from collections.abc import Generator
from math import hypot
from typing import NamedTuple

from doublesix.moves import Move
from doublesix.view import View

from ..inference.beliefs import odds
from ..stakes import POINT, point_worth
from .evaluation import Candidate, evaluate, locks

_BEYOND_DOUBT = 4  # standard errors
_LEAST_GAP = 2  # points of Block, or a tenth of a round: less is no lesson, however sure


class LockVerdict(NamedTuple):
    should_lock: bool
    locking: Candidate  # the best of each kind
    other: Candidate


def locking_moves(view: View) -> list[Move]:
    """The plays after which the round is blocked, and a count decides it."""
    if view.rules.awarding.pays == "nothing":
        return []
    return [move for move in view.legal_moves() if locks(view, move)]


def pips_after(view: View, lock: Move) -> list[float]:
    """What each seat can be expected to hold at the count. The next seat draws all that it may."""
    rules, chances = view.rules, odds(view)
    held = [
        sum(tile.pips * row[seat] for tile, row in chances.items()) for seat in range(rules.seats)
    ]
    if drawn := view.boneyard - rules.never_drawn:
        face_down = sum(tile.pips for tile in chances) - sum(held)
        held[(view.seat + 1) % rules.seats] += face_down * drawn / view.boneyard
    held[view.seat] = sum(tile.pips for tile in view.hand) - lock.tile.pips
    return held


def lock_verdict(view: View) -> Generator[None, None, LockVerdict | None]:
    """None unless the seat may lock or not, and one of the two is better beyond doubt."""
    plays = locking_moves(view)
    if not plays or len(plays) == len(view.legal_moves()):
        return None
    for found in evaluate(view):
        if found:
            break
        yield
    assert found is not None
    locking = next(each for each in found.candidates if each.move in plays)
    other = next(each for each in found.candidates if each.move not in plays)
    gap = locking.value - other.value
    doubt = _BEYOND_DOUBT * hypot(locking.error, other.error)
    if abs(gap) <= max(doubt, _LEAST_GAP * POINT / point_worth(view.rules)):
        return None
    return LockVerdict(gap > 0, locking, other)
