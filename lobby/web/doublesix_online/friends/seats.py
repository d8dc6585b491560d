"""The list of a friends' table's seats, and what can be done about each."""

from doublesix_page.type_names import Any
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _, ngettext
from doublesix_page.words.names import LEVEL_NAMES, isolated

from .. import avatars
from ..messages import Friend
from . import sentences
from .company import Company, face


def panel(company: Company, computers: Any) -> Markup:
    table = company.table
    sides, matches = table["sides"], table["matches"]
    rows = [_row(company, seat) for seat in range(len(sides))]
    lists: Any = el("ul.players", rows)
    if len(set(sides)) < len(sides):
        lists = [
            [
                el("h3", _("Pair {number}", number=pair + 1)),
                el("ul.players", [row for row, side in zip(rows, sides) if side == pair]),
            ]
            for pair in sorted(set(sides))
        ]
    played = matches and ngettext("{count} match played", "{count} matches played", matches)
    title = el("h2", _("Seats"), bool(played) and el("small", played), id="seats-title")
    return el("section.panel", title, lists, computers, aria_labelledby="seats-title", id="places")


def _row(company: Company, seat: int) -> Markup:
    table = company.table
    friend = table["seats"][seat]
    if not friend:
        level = _("Computer, {level}", level=LEVEL_NAMES[table["level"]])
        about = level if table["playing"] else _("For a friend, or the computer")
        lines = el("p", _("Free seat"), el("small", about))
        return el("li.free", avatars.picture("computer"), lines, id=f"place-{seat}")
    won = el(
        "span.wins", el("b", friend["won"]), el("small", ngettext("win", "wins", friend["won"]))
    )
    label = _("Change {name}'s seat", name=isolated(friend["name"]))
    return el(
        "li",
        face(friend),
        el("p", el("bdi", friend["name"]), el("small", sentences.remarks(table, seat, friend))),
        bool(table["matches"]) and won,
        bool(_choices(company, friend))
        and widgets.icon_button("more", label, bound(_open, company, friend), id=f"about-{seat}"),
        id=f"place-{seat}",
    )


def _choices(company: Company, friend: Friend) -> list[Markup]:
    table, choices = company.table, []
    seat = table["seats"].index(friend)
    if table["playing"] and not (friend["here"] or friend["stand_in"] or friend["waiting"]):
        choices.append(company.stand_in_button(friend))
    if company.hosting and not table["playing"]:
        for other, there in enumerate(table["seats"]):
            if other != seat:
                message = {"type": "swap", "seat": seat, "other": other}
                label = _move_label(company, other, there)
                choices.append(company.button("button", label, message, id=f"swap-{other}"))
    if company.hosting and seat != table["seat"]:
        message = {"type": "remove", "player": friend["id"]}
        choices.append(
            company.button("button.danger", _("Remove from the table"), message, id="remove")
        )
    return choices


def _move_label(company: Company, other: int, there: Friend | None) -> str:
    sides = company.table["sides"]
    if there:
        return _("Swap with {name}", name=isolated(there["name"]))
    if len(set(sides)) < len(sides):
        return _("Move to seat {number}, in pair {pair}", number=other + 1, pair=sides[other] + 1)
    return _("Move to seat {number}", number=other + 1)


def _open(company: Company, chosen: Friend) -> None:
    def body() -> Markup:
        found = [friend for friend in company.people if friend["id"] == chosen["id"]]
        choices = found and _choices(company, found[0])
        return el("div.list", choices or el("p", _("There is nothing to change now.")))

    company.app.open(Dialog(isolated(chosen["name"]), body))
