"""The screen of a friends' table: its link, its seats, and starting, pausing or leaving."""

import js

from catalogue import LEVELS_FOR
from doublesix_page.matches.sharing import copy_button
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _
from doublesix_page.words.house_rules import house_rule
from doublesix_page.words.names import GAME_NAMES, LEVEL_NAMES

from .. import profile, prompts, sentences, toasts
from ..client import Client, OnlineScreen
from ..table_view import TableView
from . import game_form, seats

MARGIN = 4  # squares, as a QR code needs


def qr_picture(rows: list[str]) -> Markup:
    squares = [
        f"M{x} {y}h1v1h-1z"
        for y, row in enumerate(rows)
        for x, dark in enumerate(row)
        if dark == "1"
    ]
    size = len(rows) + 2 * MARGIN
    box = f"-{MARGIN} -{MARGIN} {size} {size}"
    paper = el("rect", x=-MARGIN, y=-MARGIN, width=size, height=size)
    return el("svg", paper, el("path", d="".join(squares)), viewBox=box)


def start_button(
    client: Client, table: TableView, label: str, look: str = "button.primary"
) -> Markup:
    """Asks for a match. Once asked, it starts one without the others, if this player may."""
    if table.told["seat"] not in table.told["rematch"]:
        return client.button(look, label, {"type": "rematch"}, "rematch")
    if table.told["may_start"]:
        return client.button(look, _("Start now"), {"type": "start"}, "start")
    return el(look, _("Waiting…"), disabled=True)


def open_reactions(client: Client, table: TableView) -> None:
    def react(reaction: str) -> None:
        client.app.close()
        client.send({"type": "react", "reaction": reaction})

    def body() -> Markup:
        if table.in_pairs and client.state and client.state["turn"] is not None:
            why = _("With partners these could be signals, so they wait for the round to end.")
            return el("p", why)
        return toasts.buttons(react)

    client.app.open(Dialog(_("Say something"), body))


class TableScreen(OnlineScreen):
    """It may lie over the match, to which Back then returns."""

    def __init__(self, client: Client, table: TableView) -> None:
        super().__init__(client)
        self._table = table
        self._level = table.told["level"]
        self._qr: Markup | None = None

    def render(self) -> Markup:
        client, table, told = self.client, self._table, self._table.told
        inviting = table.hosting and not (told["playing"] or told["matches"])
        react = bound(open_reactions, client, table)
        prompt = client.connected and prompts.among_friends(client, table)
        return self.frame(
            "friends-table",
            GAME_NAMES[told["preset"]],
            widgets.icon_button("smile", _("Say something"), react, id="react"),
            prompt.render(client) if prompt else None,
            client.toasts.render(),
            inviting and self._invitation(),
            seats.panel(client, table, self._computers()),
            self._game(),
            not inviting and self._invitation(),
            el("div.foot", self._onward()),
        )

    def _invitation(self) -> Markup:
        table, told = self._table, self._table.told
        if table.qr and not self._qr:
            self._qr = qr_picture(table.qr)
        qr = el("div.qr", self._qr, role="img", aria_label=_("QR code of the link"), id="qr")
        ways = el(
            "div.list",
            el("p.quiet", _("Scan this, send the link, or read out the code.")),
            el("p.table-code", sentences.spaced(told["code"]), translate="no", id="table-code"),
            bool(table.link) and copy_button(self.app, table.link, _("Copy the link")),
        )
        lock = widgets.switch(
            _("Lock the table"),
            _("Nobody new can sit down."),
            told["locked"],
            lambda locked: self.client.send({"type": "lock", "locked": locked}),
            id="lock",
        )
        return el(
            "section.panel",
            el("div.ways-in", qr, ways),
            el("p.code", table.link, id="table-link"),
            lock if table.hosting else told["locked"] and el("p", _("The table is locked.")),
            aria_label=_("Invite friends"),
            id="invite-friends",
        )

    def _game(self) -> Markup:
        client, table, told, app = self.client, self._table, self._table.told, self.app

        def change() -> None:
            plan = game_form.plan(told["preset"], len(told["seats"]), dict(told["options"]))
            app.show_over(game_form.GameForm(client, plan))

        def chime(wanted: bool) -> None:
            profile.change(app, "chime", wanted)
            if wanted:
                app.settings.set("sound", True)
                js.glue.wakeAudio()

        buttons = [
            table.hosting
            and not told["playing"]
            and el("button", _("Change the game"), on=change, id="change-game"),
            el("button", _("How to play"), on=bound(app.go, "how-to-play", told["preset"])),
            table.dealt_in
            and not table.me["stand_in"]
            and client.button(
                "button", _("Let the computer play for me"), {"type": "resign"}, "rest"
            ),
            table.dealt_in
            and not told["ending"]
            and el("button", _("End the match early"), on=self._ask_to_end, id="end-match"),
            el(
                "button.danger",
                _("Leave the table"),
                on=self._ask_to_leave,
                disabled=not client.connected,
                id="leave-table",
            ),
        ]
        rules = [house_rule(*rule) for rule in sorted(told["options"].items())]
        chimes = profile.load(app)["chime"] and app.settings.sound
        return el(
            "section.panel",
            el("p", " · ".join(rules) or _("The usual rules."), id="table-rules"),
            told["overloaded"] and el("p", sentences.overloaded(table)),
            widgets.switch(_("Chime on my turn"), "", chimes, chime, id="chime"),
            el("div.list", buttons),
            aria_label=_("Game"),
            id="table-game",
        )

    def _computers(self) -> Child:
        def pick(level: str) -> None:
            self._level = level

        told = self._table.told
        levels = [(level, LEVEL_NAMES[level]) for level in LEVELS_FOR[told["preset"]]]
        wanted = told["may_start"] and None in told["seats"]
        return wanted and widgets.select(
            _("Computers"), levels, self._chosen_level(), pick, id="level"
        )

    def _chosen_level(self) -> str:
        offered = LEVELS_FOR[self._table.told["preset"]]
        return self._level if self._level in offered else "casual"

    def _onward(self) -> Child:
        client, table, told = self.client, self._table, self._table.told
        large = "button.primary.play"
        if table.me["stand_in"]:
            return client.button(large, _("Take my seat back"), {"type": "resume"}, "resume")
        if table.me["waiting"]:
            return el("p", _("You will be dealt in when this round ends."), role="status")
        if told["playing"]:
            to_move = client.state and client.state["turn"] == told["seat"]
            label = _("Your turn: back to the match") if to_move else _("Back to the match")
            return el(large, label, on=self.app.up, id="to-match")
        if told["may_start"]:
            label = _("Start with computers") if None in told["seats"] else _("Start")
            return client.button(
                large, label, {"type": "start", "level": self._chosen_level()}, "start"
            )
        if told["matches"] or told["seat"] in told["rematch"]:
            return start_button(client, table, _("Play again"), large)
        starts = _("{name} will start the match.", name=table.name(told["host"]))
        return [
            el("p", starts, role="status"),
            start_button(client, table, _("I am ready"), "button"),
        ]

    def _ask_to_end(self) -> None:
        self.app.confirm(
            _("End the match early?"),
            _("The others have a minute to say no. It will count for nobody, and stay in History."),
            _("End it"),
            bound(self.client.send, {"type": "end", "agree": True}),
        )

    def _ask_to_leave(self) -> None:
        table = self._table
        if len(table.people) == 1:
            cost = _("You are the last one, so the table will close.")
        elif table.dealt_in:
            cost = _("The computer will take your seat, and the others will play on.")
        else:
            cost = _("Your seat will be free for somebody else.")
        if table.me["won"] and len(table.people) > 1:
            cost += " " + _("Your wins stay with the table.")
        leave = bound(self.client.leave_seat, self.app.show_menu)
        self.app.confirm(_("Leave the table?"), cost, _("Leave"), leave)
