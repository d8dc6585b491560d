"""The screen of a friends' table: its link, its seats, and starting, pausing or leaving."""

import js

from catalogue import LEVELS_FOR
from doublesix_page.matches.sharing import copy_button
from doublesix_page.type_names import Any
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.words import _
from doublesix_page.words.house_rules import house_rule
from doublesix_page.words.names import GAME_NAMES, LEVEL_NAMES, isolated

from .. import profile
from ..connection import VisitScreen
from . import seats, sentences, terms
from .company import Company

MARGIN = 4  # squares, as a QR code needs
GROUP = 3  # characters of a code that are read out together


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


class GatheringScreen(VisitScreen):
    """With `over_table`, it lies over the match, to which Back returns."""

    def __init__(self, company: Company, over_table: bool = False) -> None:
        super().__init__(company)
        self._company, self._over_table = company, over_table
        self._level = company.table["level"]

    def render(self) -> Markup:
        company, table = self._company, self._company.table
        inviting = company.hosting and not (table["playing"] or table["matches"])
        label = _("Back") if self._over_table else _("Menu")
        header = el(
            "header",
            widgets.icon_button("back", label, self.app.up, id="back"),
            el("h1", GAME_NAMES[table["preset"]], tabindex=-1),
            widgets.icon_button("smile", _("Say something"), company.open_reactions, id="react"),
        )
        return el(
            "main.hall.gathering",
            header,
            company.notice() or company.question(),
            company.reactions.render(),
            inviting and self._invitation(),
            seats.panel(company, self._computers()),
            self._game(),
            not inviting and self._invitation(),
            el("div.foot", self._onward()),
            id="gathering",
        )

    def _invitation(self) -> Markup:
        company, table = self._company, self._company.table
        code = " ".join([table["code"][at:][:GROUP] for at in range(0, len(table["code"]), GROUP)])
        qr = el("div.qr", company.qr, role="img", aria_label=_("QR code of the link"), id="qr")
        ways = el(
            "div.list",
            el("p.quiet", _("Scan this, send the link, or read out the code.")),
            el("p.table-code", code, translate="no", id="table-code"),
            bool(company.link) and copy_button(self.app, company.link, _("Copy the link")),
        )
        lock = widgets.switch(
            _("Lock the table"),
            _("Nobody new can sit down."),
            table["locked"],
            lambda locked: company.send({"type": "lock", "locked": locked}),
            id="lock",
        )
        return el(
            "section.panel",
            el("div.ways-in", qr, ways),
            el("p.code", company.link, id="table-link"),
            lock if company.hosting else table["locked"] and el("p", _("The table is locked.")),
            aria_label=_("Invite friends"),
            id="invite-friends",
        )

    def _game(self) -> Markup:
        company, table, app = self._company, self._company.table, self.app
        preset, playing, me = table["preset"], table["playing"], company.me
        plan = terms.plan(preset, len(table["seats"]), dict(table["options"]))
        choosing, dealt_in = company.hosting and not playing, playing and not me["waiting"]

        def change() -> None:
            app.show_over(terms.TermsScreen(company, plan, "change"))

        def chime(wanted: bool) -> None:
            profile.change(app, "chime", wanted)
            if wanted:
                app.settings.set("sound", True)
                js.glue.wakeAudio()

        buttons = [
            choosing and el("button", _("Change the game"), on=change, id="change-game"),
            el("button", _("How to play"), on=bound(app.go, "how-to-play", preset)),
            dealt_in
            and not me["stand_in"]
            and company.button(
                "button", _("Let the computer play for me"), {"type": "resign"}, id="rest"
            ),
            dealt_in
            and not table["ending"]
            and el("button", _("End the match early"), on=self._ask_to_end, id="end-match"),
            el(
                "button.danger",
                _("Leave the table"),
                on=self._ask_to_leave,
                disabled=not company.connected,
                id="leave-table",
            ),
        ]
        rules = [house_rule(*rule) for rule in sorted(table["options"].items())]
        chimes = profile.load(app)["chime"] and app.settings.sound
        return el(
            "section.panel",
            el("p", " · ".join(rules) or _("The usual rules."), id="table-rules"),
            widgets.switch(_("Chime on my turn"), "", chimes, chime, id="chime"),
            el("div.list", buttons),
            aria_label=_("Game"),
            id="table-game",
        )

    def _computers(self) -> Any:
        def pick(level: str) -> None:
            self._level = level

        table = self._company.table
        levels = [(level, LEVEL_NAMES[level]) for level in LEVELS_FOR[table["preset"]]]
        wanted = self._company.hosting and not table["playing"] and None in table["seats"]
        return wanted and widgets.select(
            _("Computers"), levels, self._chosen_level(), pick, id="level"
        )

    def _chosen_level(self) -> str:
        offered = LEVELS_FOR[self._company.table["preset"]]
        return self._level if self._level in offered else "casual"

    def _onward(self) -> Any:
        company, table = self._company, self._company.table
        if company.me["stand_in"]:
            return company.button(
                "button.primary.play", _("Take my seat back"), {"type": "resume"}, id="resume"
            )
        if company.me["waiting"]:
            return el("p", _("You will be dealt in when this round ends."), role="status")
        if table["playing"]:
            label = (
                _("Your turn: back to the match")
                if company.turn() == table["seat"]
                else _("Back to the match")
            )
            return el("button.primary.play", label, on=self.app.up, id="to-match")
        ready = company.at(table["rematch"])
        news = bool(ready) and el("p", sentences.rematch(ready))
        if company.hosting:
            label = _("Start with computers") if None in table["seats"] else _("Start")
            message = {"type": "start", "level": self._chosen_level()}
            return [news, company.button("button.primary.play", label, message, id="start")]
        if table["matches"]:
            return [news, company.rematch_button(_("Play again"))]
        host = isolated(company.at([table["host"]])[0]["name"])
        return el("p", _("{name} will start the match.", name=host), role="status")

    def _ask_to_end(self) -> None:
        self.app.confirm(
            _("End the match early?"),
            _("Everyone here must agree. It will count for nobody, and the table stays open."),
            _("End it"),
            bound(self._company.send, {"type": "end", "agree": True}),
        )

    def _ask_to_leave(self) -> None:
        company = self._company
        if len(company.people) == 1:
            cost = _("You are the last one, so the table will close.")
        elif company.table["playing"]:
            cost = _("The computer will take your seat, and the others will play on.")
        else:
            cost = _("Your seat will be free for somebody else.")
        leave = bound(company.leave_seat, self.app.show_menu)
        self.app.confirm(_("Leave the table?"), cost, _("Leave"), leave)
