"""The list of a friends' table's seats, and what can be done about each."""

from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _, ngettext

from .. import avatars, prompts
from ..client import Client
from ..messages import ToLobby
from ..table_view import TableView


def panel(client: Client, table: TableView, computers: Child) -> Markup:
    sides, matches = table.told["sides"], table.told["matches"]
    rows = [_row(client, table, seat) for seat in range(len(sides))]
    lists: Child = el("ul.players", rows)
    if table.in_pairs:
        lists = [
            [
                el("h3", _("Pair {number}", number=pair + 1)),
                el("ul.players", [row for row, side in zip(rows, sides) if side == pair]),
            ]
            for pair in sorted(set(sides))
        ]
    former = [
        el(
            "li",
            el("span.absent", avatars.picture(one["avatar"])),
            el("p", el("bdi", one["name"])),
            _wins(one["won"]),
        )
        for one in table.told["former"]
    ]
    played = matches and ngettext("{count} match played", "{count} matches played", matches)
    return el(
        "section.panel",
        el("h2", _("Seats"), bool(played) and el("small", played), id="seats-title"),
        lists,
        bool(former) and [el("h3", _("Played here before")), el("ul.players", former, id="former")],
        computers,
        aria_labelledby="seats-title",
        id="places",
    )


def _wins(won: int) -> Markup:
    return el("span.wins", el("b", won), el("small", ngettext("win", "wins", won)))


def _row(client: Client, table: TableView, seat: int) -> Markup:
    told, friend = table.told, table.told["seats"][seat]
    if not friend:
        about = table.computer(seat) if told["playing"] else _("For a friend, or the computer")
        lines = el("p", _("Free seat"), el("small", about))
        return el("li.free", avatars.picture("computer"), lines, id=f"place-{seat}")
    marks = (
        (seat == told["seat"], _("You")),
        (seat == told["host"], _("Host")),
        (not friend["here"], _("Away")),
        (friend["stand_in"], _("The computer is playing")),
        (friend["waiting"], _("Joins after this round")),
    )
    remarks = " · ".join([words for shown, words in marks if shown])
    label = _("Change {name}'s seat", name=table.name(seat))
    ask = bound(_open, client, table, friend["id"], table.name(seat))
    return el(
        "li",
        table.face(seat),
        el("p", el("bdi", table.name(seat)), el("small", remarks)),
        bool(told["matches"]) and _wins(friend["won"]),
        bool(_choices(client, table, seat))
        and widgets.icon_button("more", label, ask, id=f"about-{seat}"),
        id=f"place-{seat}",
    )


def _choices(client: Client, table: TableView, seat: int) -> list[Markup]:
    told, friend, choices = table.told, table.at(seat), []
    if told["playing"] and not (friend["here"] or friend["stand_in"] or friend["waiting"]):
        hook, label, message = prompts.stand_in(table, seat)
        choices.append(client.button("button", label, message, hook))
    if mine := table.claim(seat):
        choices.append(client.button("button", _("That seat is mine"), mine, "claim-seat"))
    for other in range(len(told["seats"])) if table.hosting and not told["playing"] else ():
        if other != seat:
            swap: ToLobby = {"type": "swap", "seat": seat, "other": other}
            choices.append(client.button("button", _move(table, other), swap, f"swap-{other}"))
    if table.hosting and seat != told["seat"]:
        remove = bound(_ask_to_remove, client, table.name(seat), friend["id"])
        choices.append(el("button.danger", _("Remove from the table"), on=remove, id="remove"))
    return choices


def _move(table: TableView, other: int) -> str:
    if table.told["seats"][other]:
        return _("Swap with {name}", name=table.name(other))
    if table.in_pairs:
        pair = table.told["sides"][other] + 1
        return _("Move to seat {number}, in pair {pair}", number=other + 1, pair=pair)
    return _("Move to seat {number}", number=other + 1)


def _ask_to_remove(client: Client, name: str, player: str) -> None:
    client.app.confirm(
        _("Remove {name}?", name=name),
        _("Their wins stay with the table. They can come back, unless you lock it."),
        _("Remove"),
        bound(client.send, {"type": "remove", "player": player}),
    )


def _open(client: Client, table: TableView, player: str, name: str) -> None:
    def body() -> Markup:
        seat = table.seat_of(player)
        choices = seat is not None and _choices(client, table, seat)
        return el("div.list", choices or el("p", _("There is nothing to change now.")))

    client.app.open(Dialog(name, body))
