"""Rules as data: one validated type, the presets, and the house rules that adjust them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from .errors import RulesError, quote
from .tiles import TILES

Lead = Literal["highest", "rotating", "highest-then-rotating"]
LEADS: tuple[Lead, ...] = get_args(Lead)
HOUSE_RULES = ("target", "hand", "lead", "reserve", "subtract")
MAX_TARGET = 10_000


@dataclass(frozen=True, slots=True)
class Rules:
    """Everything that tells one table from another. Nothing branches on a game's name."""

    seats: int
    hand: int
    lead: Lead
    reserve: int | Literal["all"]  # tiles that are never drawn
    subtract: bool  # a blocked round pays the others' pips less the winner's own
    target: int
    spinner: bool = False
    fives: bool = False  # the ends score in play, and awards are rounded to five
    matadors: bool = False  # halves join to seven, and a seat may draw by choice
    partners: bool = False

    def __post_init__(self) -> None:
        if not 2 <= self.seats <= 4:
            raise RulesError(f"a table has 2 to 4 seats, not {quote(self.seats)}")
        if self.partners and self.seats != 4:
            raise RulesError("partners need 4 seats")
        if self.spinner and self.matadors:
            raise RulesError("doubles lie in line when halves join to seven, so none can spin")
        if not 1 <= self.target <= MAX_TARGET:
            raise RulesError(f"the target must be 1 to {MAX_TARGET}, not {quote(self.target)}")
        if self.hand < 1:
            raise RulesError("a hand needs at least one tile")
        if self.boneyard < 0:
            raise RulesError(
                f"{self.seats} hands of {quote(self.hand)} need more than the set's 28 tiles"
            )
        if self.lead not in LEADS:
            raise RulesError(f"the lead must be one of {', '.join(LEADS)}; not {quote(self.lead)}")
        if self.reserve != "all" and not 0 <= self.reserve <= self.boneyard:
            raise RulesError(
                f"{quote(self.reserve)} tiles cannot be held back in a boneyard of {self.boneyard}"
            )

    @property
    def boneyard(self) -> int:
        """How many tiles the deal leaves face down."""
        return len(TILES) - self.seats * self.hand

    @property
    def never_drawn(self) -> int:
        return self.boneyard if self.reserve == "all" else self.reserve

    @property
    def sides(self) -> int:
        return 2 if self.partners else self.seats

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def forces_lead(self, round_number: int) -> bool:
        """Whether this round must open with the highest tile dealt."""
        return self.lead == "highest" or (self.lead != "rotating" and round_number == 1)


def _by_seats(hands: tuple[int, int, int], **shared: Any) -> dict[int, Rules]:
    return {seats: Rules(seats, hand, **shared) for seats, hand in enumerate(hands, start=2)}


# Records name these, so a released preset never changes.
PRESETS: Mapping[str, Mapping[int, Rules]] = {
    "block": _by_seats((7, 5, 5), lead="highest", reserve="all", subtract=False, target=100),
    "draw": _by_seats((7, 5, 5), lead="highest", reserve=0, subtract=False, target=100),
    "block-61": _by_seats((7, 5, 5), lead="rotating", reserve="all", subtract=True, target=61),
    "draw-61": _by_seats((7, 6, 6), lead="rotating", reserve=2, subtract=True, target=61),
    "all-fives": _by_seats(
        (7, 5, 5), lead="rotating", reserve=0, subtract=False, target=200, spinner=True, fives=True
    ),
    "matador": _by_seats(
        (7, 7, 7), lead="rotating", reserve=0, subtract=True, target=100, matadors=True
    ),
    "partners": {
        4: Rules(
            4, 7, "highest-then-rotating", reserve="all", subtract=False, target=100, partners=True
        )
    },
}

_ANSWERS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def whole_number(value: object, name: str) -> int:
    """A number as JSON or a link gives it."""
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    if isinstance(value, str) and len(value) < 20 and value.strip().isdecimal():
        return int(value)
    raise RulesError(f"{name} must be a whole number, not {quote(value)}")


def _house_rule(name: str, value: object) -> object:
    word = value.strip().lower() if isinstance(value, str) else None
    if name not in HOUSE_RULES:
        raise RulesError(f"{quote(name)} is not a house rule; they are {', '.join(HOUSE_RULES)}")
    if name == "lead":
        return word or value
    if name == "subtract":
        if isinstance(value, bool):
            return value
        if word not in _ANSWERS:
            raise RulesError(f"subtract must be true or false, not {quote(value)}")
        return _ANSWERS[word]
    if name == "reserve" and word == "all":
        return word
    return whole_number(value, name)


def rules_for(preset: str, seats: int, options: Mapping[str, object] | None = None) -> Rules:
    """A preset's rules at a seat count, with house rules applied.

    >>> rules_for("draw", 3, {"target": 50}).hand
    5
    """
    if preset not in PRESETS:
        raise RulesError(f"{quote(preset)} is not a game; the presets are {', '.join(PRESETS)}")
    if seats not in PRESETS[preset]:
        counts = " or ".join(map(str, PRESETS[preset]))
        raise RulesError(f"{preset} is played at {counts} seats, not {quote(seats)}")
    changes: dict[str, Any] = {
        name: _house_rule(name, value) for name, value in (options or {}).items()
    }
    return replace(PRESETS[preset][seats], **changes)


def house_rules(preset: str, rules: Rules) -> dict[str, object]:
    """The house rules in which `rules` differs from its preset."""
    plain = PRESETS[preset][rules.seats]
    return {
        name: getattr(rules, name)
        for name in HOUSE_RULES
        if getattr(rules, name) != getattr(plain, name)
    }
