"""Writes down what a seat knows, as a position."""

from collections.abc import Sequence
from typing import Any

from ..match import Match
from ..moves import NOBODY, Move
from ..record import FORMAT
from ..rules import house_rules
from ..view import View


def to_position(match: Match, view: View) -> dict[str, Any]:
    """The position of a view. `match` begins with the view's round."""
    rules, outset = view.rules, view.outset
    position: dict[str, Any] = {"format": FORMAT, "preset": match.preset, "seats": rules.seats}
    if options := house_rules(match.preset, rules):
        position["options"] = options
    if match.first_round != 1 or any(match.opening_scores):
        position["start"] = {"round": match.first_round, "scores": list(match.opening_scores)}
    if view.ties:
        position["after_ties"] = view.ties
    steps = [step for step in view.history if step.seat != NOBODY]
    laid = (step.move.tile for step in steps if step.seat == view.seat and step.move.kind == "play")
    hand = sorted({*view.hand, *laid} - {*view.drawn}, reverse=True)
    position |= {"seat": view.seat, "hand": _written(hand), "drawn": _written(view.drawn)}
    moves = _written([step.move for step in steps])
    if outset:
        return position | {
            "chain": _west_to_east([step.move for step in view.history[: outset.laid]]),
            "holds": list(outset.holds),
            "lacks": [sorted(numbers) for numbers in outset.lacks],
            "then": moves,
        }
    leader = steps[0].seat if steps else view.turn
    return position | {"leader": leader, "forced_lead": view.forced_lead, "moves": moves}


def _written(items: Sequence[object]) -> list[str]:
    return [str(item) for item in items]


def _west_to_east(plays: Sequence[Move]) -> list[str]:
    west = [play.turned for play in reversed(plays) if play.arm == "W"]
    east = [play for play in plays if play.arm != "W"]
    return [f"{play.inner}-{play.outer}" for play in (*west, *east)]
