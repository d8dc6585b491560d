"""The games by name. Records name these, so a released preset never changes."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from .. import english
from ..errors import RulesError, quote
from .house import HOUSE_RULES
from .table import Rules


class Game(NamedTuple):
    tables: Mapping[int, Rules]  # by seat count
    varies: tuple[str, ...]  # the house rules that people really change, which the menu offers


_BLOCK: dict[str, Any] = {"lead": "highest", "reserve": "all", "subtract": False, "target": 100}


def _game(hands: Mapping[int, int], varies: str, **values: Any) -> Game:
    """`hands` has the hand at each seat count. Unless `values` says otherwise, it is Block."""
    tables = {seats: Rules(seats, hand, **_BLOCK | values) for seats, hand in hands.items()}
    return Game(tables, tuple(varies.split()))


_USUAL = {2: 7, 3: 5, 4: 5}
_BASICS = "target hand lead reserve subtract"

GAMES: Mapping[str, Game] = {
    "block": _game(_USUAL, _BASICS),
    "draw": _game(_USUAL, _BASICS, reserve=0),
    "block-61": _game(_USUAL, _BASICS, lead="rotating", subtract=True, target=61),
    "draw-61": _game(
        {2: 7, 3: 6, 4: 6}, _BASICS, lead="rotating", reserve=2, subtract=True, target=61
    ),
    "all-fives": _game(
        _USUAL, _BASICS, lead="rotating", reserve=0, target=200, spinner=True, fives=True
    ),
    "matador": _game(
        {2: 7, 3: 7, 4: 7}, _BASICS, lead="rotating", reserve=0, subtract=True, matadors=True
    ),
    "partners": _game({4: 7}, _BASICS, lead="highest-then-rotating", partners=True),
}
PRESETS: Mapping[str, Mapping[int, Rules]] = {name: game.tables for name, game in GAMES.items()}


def rules_for(preset: str, seats: int, options: Mapping[str, object] | None = None) -> Rules:
    """A preset's rules at a seat count, with house rules applied.

    >>> rules_for("draw", 3, {"target": 50}).hand
    5
    """
    if preset not in PRESETS:
        raise RulesError(english.NO_SUCH_GAME(value=quote(preset), presets=list(PRESETS)))
    tables = PRESETS[preset]
    if seats not in tables:
        raise RulesError(
            english.NOT_AT_THESE_SEATS(preset=preset, counts=list(tables), value=quote(seats))
        )
    changes: dict[str, Any] = {}
    for name, value in (options or {}).items():
        if name not in HOUSE_RULES:
            raise RulesError(english.NO_SUCH_RULE(value=quote(name), names=list(HOUSE_RULES)))
        changes[name] = HOUSE_RULES[name].read(value)
    return replace(tables[seats], **changes) if changes else tables[seats]


def house_rules(preset: str, rules: Rules) -> dict[str, int | str | bool]:
    """The house rules in which `rules` differs from its preset."""
    plain = PRESETS[preset][rules.seats]
    return {
        name: getattr(rules, name)
        for name in HOUSE_RULES
        if getattr(rules, name) != getattr(plain, name)
    }
