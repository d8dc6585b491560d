"""Exact values of one deal with every tile face up.

A solver burns `fuel` on each new position with a choice, and raises `OutOfFuel` when there is
none. One with a table keeps what it has proved, so asking again with more fuel carries on.
Each says what it `covers`, and raises `Uncovered` if it is made for anything else.
"""

from ..position import Position
from .block import Block
from .duel import Duel
from .general import OutOfFuel, Solver
from .sides import Sides
from .teams import Teams

__all__ = ["SOLVERS", "Block", "Duel", "OutOfFuel", "Sides", "Solver", "Teams", "solver_for"]
SOLVERS = (Block, Duel, Teams, Sides, Solver)  # the fastest first


def solver_for(position: Position) -> Solver | None:
    """The fastest solver that covers a position, if any does."""
    return next((solver(position) for solver in SOLVERS if solver.covers(position)), None)
