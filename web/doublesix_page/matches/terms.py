"""A table's opponents and length, in a few words for a button."""

from doublesix_page.storage import tables
from doublesix_page.type_names import MatchPlan
from doublesix_page.words import _, characters, ngettext
from doublesix_page.words.names import LEVEL_NAMES, titled

MOST_NAMED = 3


def terms(table: MatchPlan) -> str:
    """Who plays, and how long it takes."""
    seated = [characters.character(table, seat) for seat in tables.rivals(table)]
    rivals = [rival for rival in seated if rival]
    if not rivals:
        who = _("With friends")
    elif len(rivals) <= MOST_NAMED:
        who = _("Against {name}", name=titled(rivals))
    else:
        players = ngettext("{count} player", "{count} players", len(table["players"]))
        who = f"{players} · {LEVEL_NAMES[tables.opposition(table)]}"
    minutes = time(table).replace(" ", "\u00a0")
    length = goal(table) if not minutes or _drops_six_love(table) else ""
    return " · ".join([part for part in (who, length, minutes) if part])


def _drops_six_love(table: MatchPlan) -> bool:
    return bool(tables.usual(table)["tally"] == "six-love" != tables.value_of(table, "tally"))


def time(table: MatchPlan) -> str:
    minutes = tables.minutes(table)
    return ngettext("about {count} min", "about {count} min", minutes) if minutes else ""


def goal(table: MatchPlan) -> str:
    """Empty if what was typed is no number."""
    length = _length(table)
    return _("{goal}, not six-love", goal=length) if length and _drops_six_love(table) else length


def _length(table: MatchPlan) -> str:
    rounds = tables.value_of(table, "rounds")
    if rounds and isinstance(rounds, int):
        return ngettext("{count} round", "{count} rounds", rounds)
    target, tally = tables.value_of(table, "target"), tables.value_of(table, "tally")
    if not (target and isinstance(target, int)):
        return ""
    if tally == "six-love":
        return ngettext("{count} round to love", "{count} rounds to love", target)
    if tally == "rounds" and tables.value_of(table, "finishes") == "plain":
        return ngettext("to {count} round won", "to {count} rounds won", target)
    return ngettext("to {count} point", "to {count} points", target)
