"""Exact values of one deal with every tile face up.

A solver burns `fuel` on each new position with a choice, and raises `OutOfFuel` when there is
none. One with a table keeps what it has proved, so asking again with more fuel carries on.
"""

from ..position import Position
from .block import Block
from .duel import Duel
from .general import OutOfFuel, Solver
from .teams import Teams

__all__ = ["Block", "Duel", "OutOfFuel", "Solver", "Teams", "solver_for"]


def solver_for(position: Position) -> Solver | None:
    """The fastest solver for a position.

    None while a seat may draw by choice: a solver would draw because it knew the next tile.
    """
    rules = position.rules
    if rules.matadors and position.stock:
        return None
    if rules.seats == 2:
        return Duel(rules) if rules.fives or position.stock else Block(rules)
    if rules.partners and not rules.fives and not position.stock:
        return Teams(rules)
    return Solver(rules)
