"""A table's opponents and length, in a few words for a button."""

from doublesix_page.storage import tables
from doublesix_page.type_names import Json
from doublesix_page.words import _, characters, ngettext
from doublesix_page.words.names import DIFFICULTIES


def terms(table: Json) -> str:
    """Who plays, how hard it is and how long it takes."""
    count, rivals = len(table["players"]), tables.rivals(table)
    rival = characters.character(table, rivals[0]) if rivals else None
    if rival and count == 2:
        who = _("Against {name}", name=rival.name)
    else:
        who = ngettext("{count} player", "{count} players", count) if rival else _("With friends")
    difficulty = DIFFICULTIES[tables.opposition(table)] if rival else ""
    minutes = time(table).replace(" ", "\u00a0")
    length = goal(table) if not minutes or _drops_six_love(table) else ""
    return " · ".join([part for part in (who, difficulty, length, minutes) if part])


def _drops_six_love(table: Json) -> bool:
    return bool(tables.usual(table)["tally"] == "six-love" != tables.value_of(table, "tally"))


def time(table: Json) -> str:
    minutes = tables.minutes(table)
    return ngettext("about {count} min", "about {count} min", minutes) if minutes else ""


def goal(table: Json) -> str:
    """Empty if what was typed is no number."""
    length = _length(table)
    return _("{goal}, not six-love", goal=length) if length and _drops_six_love(table) else length


def _length(table: Json) -> str:
    rounds = tables.value_of(table, "rounds")
    if rounds and isinstance(rounds, int):
        return ngettext("{count} round", "{count} rounds", rounds)
    target, tally = tables.value_of(table, "target"), tables.value_of(table, "tally")
    if not (target and isinstance(target, int)):
        return ""
    if tally == "six-love":
        return ngettext("{count} round to love", "{count} rounds to love", target)
    if tally == "rounds":
        return ngettext("to {count} round won", "to {count} rounds won", target)
    return ngettext("to {count} point", "to {count} points", target)
