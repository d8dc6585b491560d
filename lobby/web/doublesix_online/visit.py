"""One visit to the lobby: the connection, and which screen it has brought the player to."""

from doublesix_page.kinds import Any
from doublesix_page.platform import browser
from doublesix_page.ui.app import App
from doublesix_page.ui.screen import Screen
from doublesix_page.words import N_, Worded, _
from doublesix_page.words.phrases import reason_of

from . import profile, sentences
from .connection import Connection
from .hall import HallScreen, PorchScreen
from .line import Line
from .messages import Forfeited, FromLobby, OnlineState, ToLobby, Welcome
from .sitting import OnlineSitting, count_result

PROTOCOL = 1
# What the player is here for. "invite:CODE" is another.
LIST, SEAT, MENU = "list", "seat", "menu"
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
        app.tell("")
        self.show(HallScreen(self) if purpose == LIST else PorchScreen(self))
        self._token = token or (app.store.load("seat") or {}).get("token")
        self._line = Line(self._greet, app.acting(self._receive), app.acting(self._dropped))
        self._tick()

    def show(self, screen: Screen) -> None:
        self._screen = screen
        self.app.show(screen)

    def closed(self, screen: Screen) -> None:
        """One of its screens has gone. Unless another took its place, the visit is over."""
        if screen is not self._screen:
            return
        # A match in progress keeps its seat, to be returned to before the countdown ends.
        if self._sitting.over if self._sitting else isinstance(screen, HallScreen):
            self.send({"type": "leave"})
        self._screen = None
        self._line.close()

    def send(self, message: ToLobby) -> None:
        self._line.send(message)

    def leave_seat(self, for_list: bool) -> None:
        if self.connected:
            self._purpose = LIST if for_list else MENU
            self.send({"type": "leave"})
        else:
            self.app.show_menu()

    def bookmark(self) -> list[Any]:
        return ["visit", self._purpose, self._token]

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
        self.connected = False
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
            (self._sitting or self._screen).receive(message)

    def _welcomed(self, message: Welcome) -> None:
        if message["token"] != self._token:
            self._forget_seat()
        self.id, self._token = message["id"], message["token"]
        self.connected, self.trouble = True, ""
        self._purpose = SEAT if self._sitting else self._purpose
        if not message["match"]:
            self._go_on()

    def _take_state(self, state: OnlineState) -> None:
        if not self._sitting or self._sitting.match != state["online"]["match"]:
            self.app.tell("")
            self._purpose = SEAT
            self._sitting = OnlineSitting(self, state)
            self._screen = None  # so that its going does not end the visit
            self._screen = self._sitting.screen = self.app.go("table", self._sitting)
            self.app.store.save("seat", {"token": self._token})
        if state["over"]:
            self._forget_seat()
        self._sitting.receive(state)

    def _forfeited(self, message: Forfeited) -> None:
        count_result(self.app, message["online"], message["seat"], None)
        forfeit = message["online"]["forfeit"]
        assert forfeit is not None
        self.app.tell(sentences.you_forfeited(forfeit["why"]))
        self._purpose = MENU if self._purpose == SEAT else self._purpose
        self.send({"type": "leave"})

    def _go_on(self) -> None:
        """The lobby holds no seat for this player."""
        self._forget_seat()
        if self._purpose == SEAT and self._sitting and self._sitting.over:
            self._sitting.closed_down()
            return
        self._sitting = None
        if self._purpose == LIST:
            if not isinstance(self._screen, HallScreen):
                self.show(HallScreen(self))
            self._screen.join()
        elif self._purpose in (SEAT, MENU):
            self.app.show_menu(
                _("That online match is no longer on the server.") if self._purpose == SEAT else ""
            )
        else:
            self.send({"type": "follow", "code": self._purpose.partition(":")[2]})

    def _forget_seat(self) -> None:
        seat = self.app.store.load("seat")
        if seat and seat["token"] == self._token:
            self.app.store.remove("seat")
