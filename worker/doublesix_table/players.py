"""Who sits where."""

import unicodedata
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from doublesix import RecordError
from doublesix.errors import quote
from doublesix_ai import LEVELS

from . import english

HUMAN = "human"
MAX_NAME = 20
# Letters and symbols that are drawn as nothing: the Hangul fillers, and blank Braille and music.
BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"


class Player(NamedTuple):
    level: str  # "human", or the computer's level
    name: str = ""

    @property
    def is_human(self) -> bool:
        return self.level == HUMAN


def checked_name(name: object) -> str:
    """A typed name with its spacing tidied, or none if it cannot be seen. Any script will do."""
    if not isinstance(name, str):
        raise RecordError(english.NAME_NOT_TEXT(value=quote(name)))
    name = " ".join(name.split())
    if len(name) > MAX_NAME:
        raise RecordError(english.NAME_TOO_LONG(limit=MAX_NAME))
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise RecordError(english.NAME_WITH_CONTROLS())
    return name if any(map(_is_seen, name)) else ""


def _is_seen(character: str) -> bool:
    """Joiners, spaces and marks have a place in a name, but do not make one."""
    category = unicodedata.category(character)
    return category not in ("Cf", "Zs", "Mn", "Me") and character not in BLANKS


def read_players(written: object, seats: int) -> tuple[Player, ...]:
    if not isinstance(written, list) or len(written) != seats:
        raise RecordError(english.PLAYERS_MISCOUNTED(seats=seats))
    players = []
    for entry in written:
        level = entry.get("level") if isinstance(entry, dict) else None
        if level not in (HUMAN, *LEVELS):
            raise RecordError(english.UNKNOWN_LEVEL(levels=(HUMAN, *LEVELS)))
        players.append(Player(level, checked_name(entry.get("name", ""))))
    return tuple(players)


def write_players(players: Sequence[Player]) -> list[dict[str, str]]:
    return [{"level": level, "name": name} if name else {"level": level} for level, name in players]


def default_name(seat: int) -> str:
    return f"Player {seat + 1}"


def shown_names(players: Sequence[Player]) -> list[str]:
    """A name of its own for every seat. Namesakes are numbered: letters would read as sides."""
    plain = [
        player.name or (default_name(seat) if player.is_human else player.level.capitalize())
        for seat, player in enumerate(players)
    ]
    names: list[str] = []
    for name in plain:
        numbered = (f"{name} {number}" for number in count(1))
        free = (each for each in numbered if each not in plain + names)
        names.append(next(free) if plain.count(name) > 1 else name)
    return names
