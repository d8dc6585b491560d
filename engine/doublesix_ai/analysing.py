"""The analysis of a view, for programs."""

from itertools import islice
from typing import TypedDict

from doublesix.view import View

from .coach.analysis import evaluations
from .coach.evaluation import Evaluation
from .layouts import can_grade

_EFFORT = 3  # evaluations, each on twice the deals of the one before


class Candidate(TypedDict):
    move: str
    value: float  # the round's final margin to be expected
    error: float  # its standard error


class Analysis(TypedDict):
    candidates: list[Candidate]


def analysis_of(view: View, seed: int) -> Analysis:
    return {
        "candidates": [
            {"move": str(each.move), "value": each.value, "error": each.error}
            for each in settled(view, seed).candidates
        ]
    }


def settled(view: View, seed: int) -> Evaluation:
    """The evaluation that a program waits for."""
    if not isinstance(view, View):
        raise TypeError(f"only a View can be analysed, not {type(view).__name__}")
    if not isinstance(seed, int):
        raise TypeError(f"the seed must be a whole number, not {type(seed).__name__}")
    if not can_grade(view.rules):
        raise ValueError("moves are not valued in this game")
    if view.turn != view.seat:
        raise ValueError(f"seat {view.seat} is not to move")
    *_, last = islice(filter(None, evaluations(view, seed)), _EFFORT)
    return last
