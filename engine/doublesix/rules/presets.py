"""The games by name. Records name these, so a released preset never changes."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from .. import english
from ..errors import RulesError, quote
from ..phrases import Wording
from .rules import HOUSE_RULES, MOST_SEATS, Rules


class Game(NamedTuple):
    tables: Mapping[int, Rules]  # by seat count
    varies: tuple[str, ...]  # the house rules that people really change, which the menu offers
    fixed: Mapping[str, Wording]  # those that it does not take, each with the reason
    quick: Mapping[str, int | str]  # the house rules of a match of about five minutes
    seats: int  # the count that the menu offers first


_BLOCK: dict[str, Any] = {"lead": "highest", "reserve": "all", "subtract": False, "target": 100}
_NO_SPINNER = {"spinner": english.ONLY_FIVES_SPIN}
_NO_DRAWING = _NO_SPINNER | {"reserve": english.NOBODY_DRAWS}
_NO_AWARD = _NO_DRAWING | dict.fromkeys(("subtract", "blocked", "count"), english.NO_AWARD)
_USUAL = {2: 7, 3: 5, 4: 5}
_BASICS = "target hand lead reserve subtract"


def _game(
    hands: Mapping[int, int],
    varies: str,
    fixed: Mapping[str, Wording] = _NO_SPINNER,
    *,
    quick: int | Mapping[str, int | str],
    **values: Any,
) -> Game:
    """`hands` has the hand at each seat count. Unless `values` says otherwise, it is Block.

    A number for `quick` is a target. tools/benchmarks/lengths.py times it.
    """
    tables = {seats: Rules(seats, hand, **_BLOCK | values) for seats, hand in hands.items()}
    short = {"target": quick} if isinstance(quick, int) else quick
    return Game(tables, tuple(varies.split()), fixed, short, min(tables))


def _club(varies: str, hand: int = 7, partners: bool = True, **values: Any) -> Game:
    """Four seats and no drawing, with the turn passing to the right."""
    return _game(
        {4: hand}, f"{varies} clockwise", _NO_DRAWING, partners=partners, clockwise=False, **values
    )


def _family(top: int, hands: tuple[int, ...], varies: str, **values: Any) -> Game:
    """`hands` are from two seats up. There is a round for each double, and the fewest pips win."""
    return _game(
        dict(enumerate(hands, start=2)),
        f"rounds hand blank {varies}",
        fixed={},
        quick={"rounds": 3},
        top=top,
        most_seats=MOST_SEATS,
        starting_double=True,
        own_pips=True,
        lowest_wins=True,
        rounds=top + 1,
        lead="rotating",
        reserve=0,
        target=0,
        **values,
    )._replace(seats=4)


_SIX_LOVE: dict[str, Any] = {"blocked": "hand", "tally": "six-love", "key": True, "target": 6}

GAMES: Mapping[str, Game] = {
    "block": _game(_USUAL, f"{_BASICS} partners", quick=40),
    "draw": _game(_USUAL, f"{_BASICS} partners", reserve=0, quick=40),
    "block-61": _game(_USUAL, _BASICS, lead="rotating", subtract=True, target=61, quick=31),
    "draw-61": _game(
        {2: 7, 3: 6, 4: 6}, _BASICS, lead="rotating", reserve=2, subtract=True, target=61, quick=31
    ),
    "all-fives": _game(
        _USUAL,
        f"{_BASICS} partners spinner",
        fixed={},
        lead="rotating",
        reserve=0,
        target=200,
        spinner=True,
        ends_score="fives",
        quick=150,
    ),
    "matador": _game(
        {2: 7, 3: 7, 4: 7},
        _BASICS,
        lead="rotating",
        reserve=0,
        subtract=True,
        joins="sevens",
        quick=60,
    ),
    "partners": _game(
        {4: 7},
        f"{_BASICS} blocked count clockwise",
        lead="highest-then-rotating",
        partners=True,
        clockwise=False,
        quick=60,
    ),
    "federation": _club("target lead count", lead="rotating", count="all", target=200, quick=100),
    "dominican": _club(
        "target blocked count capicua corrido salida",
        lead="winner",
        blocked="blocker",
        count="all",
        capicua=25,
        corrido=25,
        salida=25,
        target=200,
        quick=125,
    ),
    "puerto-rican": _club(
        "target count capicua chuchazo premios",
        lead="winner",
        count="all",
        capicua=100,
        chuchazo=100,
        premios=True,
        target=500,
        quick=300,
    ),
    "cuban": _club(
        "target lead blocked count", 10, top=9, lead="winning-side", blocked="hand", quick=75
    ),
    "jamaican": _club(
        "target lead tally key finishes ties",
        lead="winning-side",
        quick={"tally": "rounds", "target": 4},
        **_SIX_LOVE,
    ),
    "cut-throat": _club(
        "target tally key finishes ties",
        partners=False,
        lead="winner",
        quick={"tally": "rounds", "target": 3},
        **_SIX_LOVE,
    ),
    "fives-and-threes": _game(
        _USUAL,
        "target hand lead partners",
        _NO_AWARD,
        lead="rotating",
        ends_score="fives-and-threes",
        target=61,
        quick=31,
    ),
    "brazilian": _club(
        "target hand blocked ties",
        6,
        lead="winner",
        blocked="hand",
        tally="rounds",
        finishes="graded",
        ties="multiply",
        target=6,
        quick=4,
    ),
    "bones": _game(
        {2: 7, 3: 7, 4: 7},
        "target hand partners entry",
        fixed={},
        lead="winner",
        reserve=0,
        target=150,
        spinner=True,
        ends_score="fives",
        entry=10,
        houses=True,
        quick=100,
    ),
    "mexican-train": _family(12, (15, 15, 15, 12, 12, 10, 10), "opening", layout="trains"),
    "mexican-train-9": _family(9, (12, 11, 10, 7, 7, 7, 6), "opening", layout="trains"),
    "chicken-foot": _family(9, (7, 7, 7, 7, 7, 6, 5), "arms", layout="tree", blank=50),
}
PRESETS: Mapping[str, Mapping[int, Rules]] = {name: game.tables for name, game in GAMES.items()}


def rules_for(
    preset: str, seats: int, options: Mapping[str, object] | None = None, begun: bool = False
) -> Rules:
    """A preset's rules at a seat count, with house rules applied.

    A match that has `begun` opens even if nobody can win it, since a player may have it saved.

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
    plain, fixed = tables[seats], GAMES[preset].fixed
    taken = [name for name, rule in HOUSE_RULES.items() if rule.part in plain.parts]
    taken = [name for name in taken if name not in fixed]
    changes: dict[str, Any] = {}
    for name, value in (options or {}).items():
        if name not in HOUSE_RULES:
            raise RulesError(english.NO_SUCH_RULE(value=quote(name), names=list(HOUSE_RULES)))
        changes[name] = HOUSE_RULES[name].read(value)
        if changes[name] == getattr(plain, name):
            continue
        if name in fixed:
            raise RulesError(fixed[name](name=name))
        if name not in taken:
            raise RulesError(english.NOT_TAKEN(name=name, names=taken))
    rules = replace(plain, **changes) if changes else plain
    if not begun and (fault := rules.endless):
        raise RulesError(fault)
    return rules


def house_rules(preset: str, rules: Rules) -> dict[str, int | str | bool]:
    """The house rules in which `rules` differs from its preset."""
    plain = PRESETS[preset][rules.seats]
    return {
        name: getattr(rules, name)
        for name in HOUSE_RULES
        if getattr(rules, name) != getattr(plain, name)
    }
