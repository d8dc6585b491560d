"""One visit to the lobby: the connection, and which screen it has brought the player to."""

from doublesix_page.kinds import Action, Any
from doublesix_page.platform import browser
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import bound
from doublesix_page.ui.screen import Screen
from doublesix_page.words import N_, Worded, _
from doublesix_page.words.phrases import reason_of

from . import place, profile, results, sentences
from .connection import INVITED, LIST, MENU, SEAT, Connection
from .hall import HallScreen, PorchScreen
from .line import Line
from .messages import Forfeited, FromLobby, OnlineState, ToLobby, Welcome
from .sitting import OnlineSitting

PROTOCOL = 1
_FATAL = Worded(
    {
        "replaced": N_("You are now playing online in another tab, so this one has stopped."),
        "protocol": N_("The lobby has changed. Update or reload this page to play online."),
    }
)


class Visit(Connection):
    def __init__(self, app: App, purpose: str, token: str | None = None) -> None:
        super().__init__(app)
        self._purpose = purpose
        self._sitting: OnlineSitting | None = None
        self._screen: Any = None
        self._followed = ""  # the purpose for which `follow` was sent on this connection
        self._after_leaving: Action | None = None
        self._token = token or place.token(app)
        self._show(HallScreen(self) if purpose == LIST else PorchScreen(self, self._code()))
        app.tell("")
        self._line = Line(self._greet, app.acting(self._receive), app.acting(self._dropped))
        self._tick()

    def _show(self, screen: Screen) -> None:
        self._screen = screen
        self.app.show(screen)

    def closed(self, screen: Screen) -> None:
        """One of its screens has gone. Unless another took its place, the visit is over."""
        if screen is not self._screen:
            return
        sitting = self._sitting
        if sitting and sitting.over:
            self.send({"type": "leave"})
        elif place.has_seat(self.app) and (sitting.rated() if sitting else self._purpose == SEAT):
            self.app.tell(sentences.seat_is_held)
        self._screen = None
        self._line.close()

    def send(self, message: ToLobby) -> None:
        self._line.send(message)

    def leave_seat(self, then: Action) -> None:
        if self.connected:
            self._purpose, self._after_leaving = MENU, then
            self.send({"type": "leave"})
        else:
            self.app.show_menu()

    def bookmark(self) -> list[Any]:
        return ["visit", self._purpose, self._token]

    def _code(self) -> str:
        return self._purpose[len(INVITED) :]

    def _tick(self) -> None:
        if self._screen:
            self._line.check()
            if (self._sitting or self._screen).ticking():
                self.app.render()
            browser.later(1000, self._tick)

    def _greet(self) -> None:
        shown = profile.public(self.app)
        self.send(
            {
                "type": "hello",
                "protocol": PROTOCOL,
                "token": self._token,
                "name": shown["name"],
                "avatar": shown["avatar"],
                "reports_seen": True,
            }
        )

    def _dropped(self) -> None:
        self.trouble = self.trouble or (
            lambda: (
                _("The connection was lost. Reconnecting…")
                if self.id
                else _("The lobby cannot be reached. Trying again…")
            )
        )
        self.connected, self._after_leaving = False, None
        if not self._sitting:
            self._screen.disconnected()

    def _receive(self, message: FromLobby) -> None:
        if message["type"] == "welcome":
            self._welcomed(message)
        elif message["type"] == "state":
            self._take_state(message)
        elif message["type"] == "forfeited":
            self._forfeited(message)
        elif message["type"] == "unseated":
            self._go_on()
        elif message["type"] == "refused" and message["code"] == "seated":
            if self._sitting and self._followed:
                self._sitting.offer_instead(bound(Visit, self.app, self._followed))
        elif message["type"] == "refused" and message["code"] == "full":
            self.trouble = lambda: _(
                "There is no room just now: {reason}. Trying again…", reason=reason_of(message)
            )
        elif message["type"] == "refused" and (message["code"] in _FATAL or not self.connected):
            code = message["code"]
            self._line.close()  # without leaving: the seat may now be another tab's
            self.app.show_menu(
                _FATAL[code]
                if code in _FATAL
                else _("The lobby would not let you in: {reason}.", reason=reason_of(message))
            )
        else:
            self._note_invitation(message)
            (self._sitting or self._screen).receive(message)

    def _note_invitation(self, message: FromLobby) -> None:
        if message["type"] == "invitation":
            place.keep_invitation(self.app, self._token, message["code"], message["seconds"])
        elif message["type"] == "invitation-ended" and message["code"] == place.invitation(
            self.app
        ):
            place.forget(self.app, self._token)

    def _welcomed(self, message: Welcome) -> None:
        if message["token"] != self._token:
            place.forget(self.app, self._token)
        self.id, self._token = message["id"], message["token"]
        self.connected, self.trouble = True, ""
        self._followed = ""
        self._purpose = SEAT if self._sitting else self._purpose
        result = message["result"]
        if result and not (self._sitting and self._sitting.over):
            results.settle(self.app, result, ["", ""], None)
            self._lose_seat(sentences.missed(result))
        if not message["match"]:
            self._go_on()
        elif self._purpose.startswith(INVITED):
            self._follow()  # to be refused, once the seat that is held has been shown

    def _take_state(self, state: OnlineState) -> None:
        if not self._sitting or self._sitting.match != state["online"]["match"]:
            self.app.tell("")
            self._purpose = SEAT
            self._sitting = OnlineSitting(self, state)
            self._screen = None  # so that its going does not end the visit
            self._screen = self._sitting.screen = self.app.go("table", self._sitting)
            place.keep_seat(self.app, self._token, self._sitting.match_id)
        if state["over"]:
            place.forget(self.app, self._token)
        self._sitting.receive(state)

    def _forfeited(self, message: Forfeited) -> None:
        results.settle_at_table(self.app, message["online"], message["seat"], None)
        forfeit = message["online"]["forfeit"]
        assert forfeit is not None
        self._lose_seat(sentences.you_forfeited(forfeit["why"]))
        self.send({"type": "leave"})

    def _lose_seat(self, why: str) -> None:
        self.app.tell(why)
        self._purpose = MENU if self._purpose == SEAT else self._purpose

    def _go_on(self) -> None:
        """The lobby holds no seat for this player."""
        place.forget(self.app, self._token)
        if self._purpose == SEAT and self._sitting and self._sitting.over:
            self._sitting.closed_down()
            return
        left, self._sitting = self._sitting, None
        if self._purpose == LIST:
            self._screen.join()
        elif self._purpose == SEAT:
            self.app.show_menu(
                _("The match was called off before it began, and does not count.")
                if left and not left.begun()
                else _("That online match is no longer on the server.")
            )
        elif self._purpose == MENU:
            self.app.show_menu()
            if self._after_leaving:
                self._after_leaving()
        else:
            self._follow()

    def _follow(self) -> None:
        self._followed = self._purpose
        self.send({"type": "follow", "code": self._code()})
