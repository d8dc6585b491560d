"""The menu's tables of words, and its longer labels."""

from doublesix_page.storage import tables
from doublesix_page.type_names import Json
from doublesix_page.words import N_, Worded, _, characters, ngettext
from doublesix_page.words.names import DIFFICULTIES, GAME_NAMES

FORMS = Worded(
    {
        "block": N_("Classic"),
        "draw": N_("Classic"),
        "block-61": N_("To 61"),
        "draw-61": N_("To 61"),
        "mexican-train": N_("Double twelve"),
        "mexican-train-9": N_("Double nine"),
    }
)
FAMILIES = Worded(
    {
        "classic": N_("The classics"),
        "trains": N_("For the whole family"),
        "counting": N_("With a little counting"),
        "caribbean": N_("Caribbean tables, for four"),
    }
)
LENGTHS = Worded({"quick": N_("Quick", "length"), "full": N_("Full", "length")})


def resume(slot: str, preset: str) -> str:
    if slot == "apart":
        return _("Continue the shared deal: {game}", game=GAME_NAMES[preset])
    if slot == "try":
        return _("Continue the replay: {game}", game=GAME_NAMES[preset])
    if slot == "daily":
        return _("Continue the daily deal: {game}", game=GAME_NAMES[preset])
    return _("Continue {game}", game=GAME_NAMES[preset])


def terms(table: Json) -> str:
    """Who plays, how hard it is and how long it takes."""
    count, rivals = len(table["players"]), tables.rivals(table)
    rival = characters.character(table, rivals[0]) if rivals else None
    if rival and count == 2:
        who = _("Against {name}", name=rival.name)
    else:
        who = ngettext("{count} player", "{count} players", count) if rival else _("With friends")
    difficulty = DIFFICULTIES[tables.opposition(table)] if rival else ""
    length = (time(table) or goal(table)).replace(" ", "\u00a0")
    return " · ".join([part for part in (who, difficulty, length) if part])


def time(table: Json) -> str:
    minutes = tables.minutes(table)
    return ngettext("about {count} min", "about {count} min", minutes) if minutes else ""


def goal(table: Json) -> str:
    """Empty if what was typed is no number."""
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


def seat_label(seat: int, partners: bool) -> str:
    if partners:
        return _("Seat {number} · side {letter}", number=seat + 1, letter="AB"[seat % 2])
    return _("Seat {number}", number=seat + 1)


def house_rules(changed: int) -> str:
    if not changed:
        return _("House rules")
    return ngettext("House rules ({count} changed)", "House rules ({count} changed)", changed)
