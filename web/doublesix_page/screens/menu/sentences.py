"""The menu's tables of words, and its longer labels."""

from doublesix_page.words import N_, Worded, _, ngettext
from doublesix_page.words.names import GAME_NAMES

FAMILIES = Worded(
    {
        "classic": N_("The classics"),
        "family": N_("For the whole family"),
        "counting": N_("With a little counting"),
        "pairs": N_("In pairs, from Latin America and Spain"),
        "jamaica": N_("From Jamaica, for four"),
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


def seat_label(seat: int, partners: bool) -> str:
    if partners:
        return _("Seat {number} · side {letter}", number=seat + 1, letter="AB"[seat % 2])
    return _("Seat {number}", number=seat + 1)


def house_rules(changed: int) -> str:
    if not changed:
        return _("House rules")
    return ngettext("House rules ({count} changed)", "House rules ({count} changed)", changed)
