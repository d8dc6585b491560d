"""Who sits where."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from doublesix import RecordError
from doublesix.errors import quote
from doublesix_ai import LEVELS

HUMAN = "human"
MAX_NAME = 20


class Player(NamedTuple):
    level: str  # "human", or the computer's level
    name: str = ""

    @property
    def is_human(self) -> bool:
        return self.level == HUMAN


def checked_name(name: object) -> str:
    """A typed name with its spacing tidied. Any script will do."""
    if not isinstance(name, str):
        raise RecordError(f"a name must be text, not {quote(name)}")
    name = " ".join(name.split())
    if len(name) > MAX_NAME:
        raise RecordError(f"a name may have at most {MAX_NAME} characters")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise RecordError("a name may not hold control characters")
    return name


def read_players(written: object, seats: int) -> tuple[Player, ...]:
    if not isinstance(written, list) or len(written) != seats:
        raise RecordError(f'"players" must list one player for each of the {seats} seats')
    players = []
    for entry in written:
        level = entry.get("level") if isinstance(entry, dict) else None
        if level not in (HUMAN, *LEVELS):
            raise RecordError(f"a player's level is one of {', '.join((HUMAN, *LEVELS))}")
        players.append(Player(level, checked_name(entry.get("name", ""))))
    return tuple(players)


def write_players(players: Sequence[Player]) -> list[dict[str, str]]:
    return [{"level": level, "name": name} if name else {"level": level} for level, name in players]


def shown_names(players: Sequence[Player]) -> list[str]:
    """A name for every seat, lettered where two would be the same."""
    names = [
        player.name or (f"Player {seat + 1}" if player.is_human else player.level.capitalize())
        for seat, player in enumerate(players)
    ]
    return [
        f"{name} {'ABCD'[names[:seat].count(name)]}" if names.count(name) > 1 else name
        for seat, name in enumerate(names)
    ]
