"""The one thing that a table has to say or ask just now. It shows above the match or the seats."""

from doublesix_page.ui.markup import Child, el
from doublesix_page.words import _, ngettext

from .client import Client
from .messages import ToLobby
from .table_view import TableView


class Prompt:
    """Each choice is a button's id, its label and its message."""

    def __init__(self, hook: str, text: str, *choices: tuple[str, str, ToLobby]) -> None:
        self.hook, self.text, self.choices = hook, text, choices

    def render(self, client: Client, more: Child = None) -> Child:
        buttons = [client.button("button", label, sent, hook) for hook, label, sent in self.choices]
        return el("div.notice.asking", el("p", self.text), buttons, more, id=self.hook)


def among_friends(client: Client, table: TableView) -> Prompt | None:
    asking = _claim(client, table) or _vote(table)
    return asking or _namesake(client, table) or _holding_up(client, table)


def _namesake(client: Client, table: TableView) -> Prompt | None:
    for seat, friend in table.people:
        claim = None if client.state else table.claim(seat)
        if claim and friend["name"].lower() == table.me["name"].lower():
            text = _("Somebody with your name already has a seat, and is away.")
            return Prompt("namesake", text, ("claim-seat", _("That seat is mine"), claim))
    return None


def stand_in(table: TableView, seat: int) -> tuple[str, str, ToLobby]:
    return (
        "stand-in",
        _("Let the computer play"),
        {"type": "stand-in", "player": table.at(seat)["id"]},
    )


def waiting_for(names: str) -> str:
    return _("Waiting for {names}.", names=names)


def _claim(client: Client, table: TableView) -> Prompt | None:
    for seat in table.told["claimed"]:
        player, name = table.at(seat)["id"], table.name(seat)
        if player == client.claiming:
            return Prompt("claiming", _("Waiting for somebody at the table to agree."))
        return Prompt(
            "claim",
            _("Somebody in another browser asks for {name}'s seat. Is it {name}?", name=name),
            ("allow", _("Yes, allow it"), {"type": "allow", "player": player, "agree": True}),
            ("deny", _("No"), {"type": "allow", "player": player, "agree": False}),
        )
    return None


def _vote(table: TableView) -> Prompt | None:
    told = table.told
    agreed = told["ending"] or told["rematch"]
    if not agreed or table.me["waiting"]:
        return None
    names, undecided = table.names(agreed), table.names(told["undecided"])
    play_on: tuple[str, str, ToLobby] = "play-on", _("Play on"), {"type": "end", "agree": False}
    if told["ending"] and told["seat"] in agreed:
        text = _("Waiting up to a minute for {names}, to end the match.", names=undecided)
        return Prompt("question", text, play_on)
    if told["ending"]:
        text = ngettext(
            "{names} would like to end the match.",
            "{names} would all like to end the match.",
            len(agreed),
            names=names,
        )
        return Prompt(
            "question", text, ("agree", _("End it"), {"type": "end", "agree": True}), play_on
        )
    if told["seat"] in agreed:
        return Prompt("awaited", waiting_for(undecided))
    text = ngettext(
        "{names} is ready to play.", "{names} are ready to play.", len(agreed), names=names
    )
    return Prompt("offer", text, ("not-yet", _("Not yet"), {"type": "rematch", "agree": False}))


def _holding_up(client: Client, table: TableView) -> Prompt | None:
    state, own = client.state, table.told["seat"]
    if not table.told["playing"] or (state and state["turn"] is None and own not in state["ready"]):
        return None
    for seat in table.told["late"]:
        if seat != own:
            name = table.name(seat)
            text = waiting_for(name) if table.at(seat)["here"] else _("{name} is away.", name=name)
            return Prompt("away", text, stand_in(table, seat))
    if not state or state["turn"] is not None:
        return None
    playing = [seat for seat, one in table.people if not (one["stand_in"] or one["waiting"])]
    unready = [seat for seat in playing if seat not in state["ready"]]
    return Prompt("awaited", waiting_for(table.names(unready))) if unready else None
