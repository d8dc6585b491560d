"""The menu's tables of words, and its longer labels."""

from doublesix_page.kinds import Json
from doublesix_page.words import N_, Worded, _, ngettext
from doublesix_page.words.names import GAME_NAMES, LEVEL_NAMES

FORMS = Worded(
    {
        "block": N_("Classic"),
        "draw": N_("Classic"),
        "block-61": N_("To 61"),
        "draw-61": N_("To 61"),
    }
)
PLAYERS = Worded(
    {
        "human": N_("A person"),
        "gentle": N_("Gentle · easy"),
        "eager": N_("Eager · medium"),
        "casual": N_("Casual · hard"),
        "steady": N_("Steady · harder"),
        "sharp": N_("Sharp · expert"),
        "master": N_("Master · strongest"),
    }
)


def resume(slot: str, preset: str) -> str:
    if slot == "apart":
        return _("Continue the shared deal: {game}", game=GAME_NAMES[preset])
    if slot == "try":
        return _("Continue the replay: {game}", game=GAME_NAMES[preset])
    if slot == "daily":
        return _("Continue the daily deal: {game}", game=GAME_NAMES[preset])
    return _("Continue {game}", game=GAME_NAMES[preset])


def play_button(table: Json) -> str:
    game = GAME_NAMES[table["preset"]]
    levels = [player["level"] for player in table["players"] if player["level"] != "human"]
    if len(table["players"]) == 2 and len(levels) == 1:
        return _("Play {game} against {level}", game=game, level=LEVEL_NAMES[levels[0]])
    return _("Play {game}", game=game)


def seat_label(seat: int, partners: bool) -> str:
    if partners:
        return _("Seat {number} · side {letter}", number=seat + 1, letter="AB"[seat % 2])
    return _("Seat {number}", number=seat + 1)


def house_rules(options: Json) -> str:
    changed = len([name for name in options if name != "target"])
    if not changed:
        return _("House rules")
    return ngettext("House rules ({count} changed)", "House rules ({count} changed)", changed)
