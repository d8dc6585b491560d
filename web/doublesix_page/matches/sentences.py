"""What is said as a match is started, replaced or finished."""

from doublesix_page.storage.types import Day, Summary
from doublesix_page.type_names import Iterable
from doublesix_page.words import _
from doublesix_page.words.formats import date, listed, signed
from doublesix_page.words.names import GAME_NAMES, standing


def daily_result(made: int | None, first: Day, later: bool) -> str:
    """`made` is None if this try was given up. `first` is the try that counts."""
    lines = [] if made is None else [_against_master(made, first["par"])]
    if not first["finished"]:
        lines.append(_("Your first try was given up, so the day has no score."))
    elif later:
        margin = signed(first["margin"])
        lines.append(_("Your first try, {first}, is the one that counts.", first=margin))
    elif first["assisted"]:
        lines.append(_("It is marked as assisted."))
    return " ".join(lines)


def _against_master(made: int, par: int | None) -> str:
    if par is None:
        return _("You made {made}. Master is playing your tiles…", made=signed(made))
    if made == par:
        against = _("level")
    elif made > par:
        against = _("{points} better", points=made - par)
    else:
        against = _("{points} worse", points=par - made)
    return _(
        "You made {made}, and Master {par} with the same tiles: {difference}.",
        made=signed(made),
        par=signed(par),
        difference=against,
    )


def past_match(summary: Summary, day: str) -> str:
    """Enough to tell one from the others."""
    parts = [GAME_NAMES[summary["preset"]], day and date(day), standing(summary)]
    return ", ".join([part for part in parts if part])


def deal_checks() -> list[tuple[str, str]]:
    """For each check, what to say if it passes and if it fails."""
    return [
        (_("The key fits the seal."), _("The key does not fit the seal.")),
        (_("The key gives exactly this deal."), _("The key gives a different deal.")),
        (_("Every tile came from that deal."), _("The play does not fit the deal.")),
    ]


def replace_question(slot: str) -> str:
    if slot == "try":
        return _("Replace your earlier try?")
    if slot == "apart":
        return _("Replace your earlier shared deal?")
    return _("Replace the match in progress?")


def replacing(summary: Summary, loss: bool) -> str:
    game = GAME_NAMES[summary["preset"]]
    waiting = _("{game} is waiting, at {scores}.", game=game, scores=standing(summary))
    if loss:
        return waiting + " " + _("Replacing it counts as a loss.")
    return waiting + " " + _("Replacing it does not count as a loss.")


def link_unknown(what: str, value: str, known: Iterable[object]) -> str:
    value, choices = value[:40], listed(known, "disjunction")
    if what == "field":
        return _("“{value}” is not a known field; use {choices}", value=value, choices=choices)
    if what == "player":
        return _("“{value}” is not a known player; use {choices}", value=value, choices=choices)
    return _(
        "“{value}” is not a known {field}; use {choices}", value=value, field=what, choices=choices
    )


def link_seats(preset: str, counts: list[int], given: int) -> str:
    return _(
        "{preset} needs {counts} seats, and it names {given}",
        preset=preset,
        counts=listed(counts, "disjunction"),
        given=given,
    )
