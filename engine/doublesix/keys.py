"""Tells a misplaced or misspelt key, which would change the game if ignored, from a remark."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from . import english
from .errors import RecordError, RulesError, quote
from .rules import HOUSE_RULES

Keys = Mapping[str, type]  # an object's keys, each with its value's type

HEADING: Keys = {"format": int, "preset": str, "seats": int, "options": dict, "start": dict}
START: Keys = {"round": int, "scores": list}
ROUND: Keys = {"moves": list, "deal": list, "leader": int}
RECORD: Keys = {
    **HEADING,
    **{"seed": str, "rounds": list, "players": list, "ai_seed": int},
    **{"practice": bool, "one_round": bool, "resigned": int, "forfeit": int},
}
MAX_REMARKS = 100  # in one object
_NAMES_FOR_OPTIONS = ("house_rules", "houserules", "rules")
# How alike two keys must be: on their own, and when the value suits the key that may be meant.
_ALIKE, _SIMILAR = 0.9, 0.75


def remarks(holder: Mapping[str, object], own: Keys, elsewhere: Mapping[str, Keys]) -> list[str]:
    """The keys that may be ignored. `elsewhere` has other objects' keys; "" is the top's."""
    unknown = [key for key in holder if key not in own]
    if len(unknown) > MAX_REMARKS:
        raise RecordError(english.TOO_MANY_KEYS(most=MAX_REMARKS))
    for key in unknown:
        plain = "_".join(str(key)[:40].lower().replace("-", " ").split())
        if plain in own:
            raise RecordError(english.MISSPELT_KEY(key=quote(key), meant=plain))
        for place, keys in {"options": HOUSE_RULES, **elsewhere}.items():
            if plain in keys:
                raise RecordError(
                    english.MISPLACED_KEY(key=quote(key), place=place)
                    if place
                    else english.KEY_OF_RECORD(key=quote(key))
                )
        for meant in _meant(plain, holder[key], holder, own):
            wording = english.MISSPELT_KEY if meant in own else english.MISSPELT_RULE
            raise RecordError(wording(key=quote(key), meant=meant))
    return unknown


def _meant(key: str, value: object, holder: Mapping[str, object], own: Keys) -> Iterator[str]:
    holds_rules = isinstance(value, dict) and any(name in HOUSE_RULES for name in value)
    if "options" in own and (holds_rules or (key in _NAMES_FOR_OPTIONS and value)):
        yield "options"
    yield from _near(key, tuple(own), _ALIKE)
    for name in _near(key, tuple(own), _SIMILAR):
        if isinstance(value, own[name]) and (name not in holder or isinstance(value, dict)):
            yield name
    for name in _near(key, tuple(HOUSE_RULES), _SIMILAR):
        with suppress(RulesError):
            if HOUSE_RULES[name].fault(HOUSE_RULES[name].read(value)) is None:
                yield name


@lru_cache  # a remark is often repeated in every round
def _near(key: str, names: tuple[str, ...], cutoff: float) -> list[str]:
    from difflib import get_close_matches  # not at start-up: the game's own records need none

    return get_close_matches(key, names, cutoff=cutoff)
