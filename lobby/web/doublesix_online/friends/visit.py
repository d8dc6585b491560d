"""One visit to a friends' table: getting a seat, and which screen goes with it."""

import js

from doublesix_page.messages import Refused
from doublesix_page.platform import browser
from doublesix_page.platform.sound import sound
from doublesix_page.type_names import Action, Any
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import bound
from doublesix_page.ui.screen import Screen
from doublesix_page.words import _
from doublesix_page.words.formats import sentence
from doublesix_page.words.names import player_name
from doublesix_page.words.phrases import reason_of

from .. import profile
from ..hall import PorchScreen
from ..messages import FromLobby, Gathered, OnlineState, Welcome
from . import kept, sentences
from .company import Company
from .gathering import GatheringScreen, qr_picture
from .sitting import FriendsSitting, id_of
from .terms import TermsScreen, first_plan

_BETWEEN = " · "  # the turn and the site's name, in the tab's title


class FriendsVisit(Company):
    """With no code it opens a table. With `joining`, it asks for a seat if it holds none."""

    def __init__(
        self, app: App, code: str = "", joining: bool = False, token: str | None = None
    ) -> None:
        super().__init__(app, token or kept.token(app, code))
        self._code, self._joining = code, joining
        self._seated = False
        self._sitting: FriendsSitting | None = None
        self._after_leaving: Action | None = None
        plan = first_plan(app.settings.last_table()["preset"])
        self._open(PorchScreen(self, code) if code else TermsScreen(self, plan, "gather"))

    def turn(self) -> int | None:
        return self._sitting.state["turn"] if self._sitting else None

    def leave_seat(self, then: Action) -> None:
        self._after_leaving = then
        self.send({"type": "leave"})

    def closed(self, screen: Screen) -> None:
        if screen is self._screen:
            if (
                self._seated and self.connected and kept.token(self.app, self._code)
            ):  # the week starts now
                kept.keep(self.app, self._token, self.table)
            self._close()
            _set_title("")

    def bookmark(self) -> list[Any]:
        return ["friends", self._code, self._joining, self._token]

    def _ticking(self) -> bool:
        news = self._sitting is not None and self._sitting.announce()
        return self.reactions.fade() or news

    def _receive(self, message: FromLobby) -> None:
        if message["type"] == "welcome":
            self._welcomed(message)
        elif message["type"] == "gathering":
            self._gathered(message)
        elif message["type"] == "state":
            self._take_state(message)
        elif message["type"] == "link":
            self.link, self.qr = message["link"], qr_picture(message["qr"])
        elif message["type"] == "reaction":
            for friend in self.people:
                if friend["id"] == message["player"]:
                    self.reactions.add(friend["name"], message["reaction"])
        elif message["type"] == "unseated":
            self._unseated(lambda: _("The host has removed you from the table."))
        elif message["type"] == "refused":
            self._refused(message)
        if self._screen:
            self._ticking()
            self._entitle()

    def _welcomed(self, message: Welcome) -> None:
        if not message["table"] and self._code and not self._joining:
            self._unseated(lambda: _("That table has closed, or your seat was given up."))
            return
        self._admitted(message)
        if not message["table"] and self._code:
            self.send({"type": "follow", "code": self._code})

    def _unseated(self, why: Any) -> None:
        self._seated = False
        kept.forget(self.app, self._code, self._token)
        (self._after_leaving or bound(self.app.show_menu, why))()

    def _refused(self, message: Refused) -> None:
        app = self.app
        if self._code and not self._seated:
            app.show_menu(lambda: _("You could not sit down: {reason}.", reason=reason_of(message)))
        elif self._sitting and app.screen is self._sitting.screen:
            self._sitting.screen.receive(message)
        elif message["code"] != "seated":  # a second tap, on its way as the table opened
            if isinstance(app.screen, TermsScreen):
                app.screen.sent = False
            app.remark(sentence(reason_of(message)))

    def _gathered(self, table: Gathered) -> None:
        app, before = self.app, self.people if self._seated else None
        self.table, self._code = table, table["code"]
        self._seated, self._joining = True, False
        kept.keep(app, self._token, table)
        if not self.link:
            self.send({"type": "share", "page": browser.link_to([])})
        dealt_in = table["playing"] and not (self.me["stand_in"] or self.me["waiting"])
        if self._sitting and not dealt_in and (table["playing"] or not table["match"]):
            self._sitting = None
            app.tell("" if table["match"] else lambda: _("The match was ended by agreement."))
        if not (self._sitting or dealt_in or isinstance(self._screen, GatheringScreen)):
            self._show(GatheringScreen(self))
        elif isinstance(app.screen, TermsScreen) and app.screen.sent and len(app.screens) > 1:
            app.close()
            app.up()
        news = sentences.comings(before, self.people) if before else ""
        if news:
            browser.say(news)

    def _take_state(self, state: OnlineState) -> None:
        app, before = self.app, self._sitting.state if self._sitting else None
        if not self._sitting or self._sitting.match_id != id_of(state):
            if state["over"] and id_of(state) in app.results.load()["counted"]:
                return  # seen on an earlier visit
            app.tell("")
            self._sitting, before = FriendsSitting(self, state), None
            self._show_table(self._sitting)
        self._sitting.take(state)
        to_move = state["turn"] == state["seat"] and not (
            before and before["turn"] == state["turn"]
        )
        if to_move and app.settings.sound and profile.load(app)["chime"]:
            sound("turn")

    def _entitle(self) -> None:
        turn, news = self.turn(), ""
        if self._sitting and turn == self._sitting.state["seat"]:
            news = "● " + _("Your turn")
        elif self._sitting and turn is not None:
            news = _("{name}'s turn", name=player_name(self._sitting.state, turn))
        _set_title(news)


def _set_title(news: str) -> None:
    site = str(js.document.title).split(_BETWEEN)[-1]
    js.document.title = news + _BETWEEN + site if news else site
