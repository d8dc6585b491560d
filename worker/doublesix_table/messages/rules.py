"""The fields of `doublesix.Rules`, as written by tools/write_rules_type.py."""

from typing import Literal, TypedDict


class RuleValues(TypedDict):
    capicua: int
    chuchazo: int
    corrido: int
    salida: int
    premios: bool
    key: bool
    seats: int
    hand: int
    lead: Literal["highest", "rotating", "highest-then-rotating", "winner", "winning-side"]
    reserve: int | Literal["all"]
    subtract: bool
    target: int
    blocked: Literal["side", "hand", "blocker"]
    count: Literal["others", "all"]
    tally: Literal["points", "rounds", "six-love"]
    partners: bool
    spinner: bool
    rounds: int
    blank: int
    opening: Literal["chain", "single"]
    arms: int
    finishes: Literal["plain", "both-ends", "graded"]
    ties: Literal["double", "multiply", "ignore"]
    entry: int
    clockwise: bool
    houses: bool
    layout: Literal["line", "trains", "tree"]
    top: int
    most_seats: int
    joins: Literal["equal", "sevens"]
    ends_score: Literal["nothing", "fives", "fives-and-threes"]
    starting_double: bool
    own_pips: bool
    lowest_wins: bool
