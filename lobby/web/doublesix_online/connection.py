"""What every visit to the lobby has: a line that is kept open, and one screen at a time."""

from doublesix_page.matches.connection import MatchConnection
from doublesix_page.platform import browser
from doublesix_page.type_names import Action, Any, Text
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import el
from doublesix_page.ui.screen import Screen
from doublesix_page.words import N_, Worded, _, worded
from doublesix_page.words.phrases import reason_of

from . import profile
from .line import Line
from .messages import FromLobby, ToLobby, Welcome

PROTOCOL = 1
# What the player is here for, one on one. An invitation's code follows INVITED.
LIST, SEAT, MENU, INVITED = "list", "seat", "menu", "invite:"
_FATAL = Worded(
    {
        "replaced": N_("You are now playing online in another tab, so this one has stopped."),
        "protocol": N_("The lobby has changed. Update or reload this page to play online."),
    }
)


class Connection:
    def __init__(self, app: App, token: str | None) -> None:
        self.app = app
        self.id = ""  # as other players know this one
        self.connected = False
        self.trouble: Text = ""  # why not
        self._token = token
        self._screen: Any = None

    def send(self, message: ToLobby) -> None:
        self._line.send(message)

    def send_from(self, sitting: MatchConnection, message: Any) -> None:
        """A table without assists sends only what the lobby takes."""
        if self.connected:
            self.send(message)
        else:
            reason = _("that was not sent; try again once you are reconnected")
            sitting.screen.receive(
                {"type": "refused", "code": "", "reason": reason, "phrase": {"key": "", "args": {}}}
            )

    def leave_seat(self, then: Action) -> None:
        """Gives the seat up, and goes on once the lobby has said what that cost."""
        raise NotImplementedError

    def closed(self, screen: Screen) -> None:
        """One of its screens has gone."""
        raise NotImplementedError

    def bookmark(self) -> list[Any]:
        raise NotImplementedError

    def send_profile(self) -> None:
        shown = profile.public(self.app)
        self.send({"type": "profile", "name": shown["name"], "avatar": shown["avatar"]})

    def notice(self) -> Any:
        """Says that the connection is down, while it is."""
        return bool(self.trouble) and el("div.notice", el("p", worded(self.trouble)), role="status")

    def _receive(self, message: FromLobby) -> None:
        raise NotImplementedError

    def _ticking(self) -> bool:
        """Called every second. True asks for a render."""
        raise NotImplementedError

    def _disconnected(self) -> None:
        """The lobby has forgotten whatever it held for this connection."""

    def _open(self, screen: Screen) -> None:
        self._show(screen)
        self.app.tell("")
        self._line = Line(self._greet, self.app.acting(self._heard), self.app.acting(self._dropped))
        self._tick()

    def _close(self) -> None:
        self._screen = None
        self._line.close()

    def _show(self, screen: Screen) -> None:
        self._screen = screen
        self.app.show(screen)

    def _show_table(self, sitting: MatchConnection) -> None:
        self._screen = None  # so that its going does not end the visit
        self._screen = sitting.screen = self.app.go("table", sitting)

    def _admitted(self, message: Welcome) -> None:
        self.id, self._token = message["id"], message["token"]
        self.connected, self.trouble = True, ""

    def _tick(self) -> None:
        if self._screen:
            self._line.check()
            if self._ticking():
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
        self.connected = False
        self._disconnected()

    def _heard(self, message: FromLobby) -> None:
        if message["type"] == "refused" and message["code"] == "full":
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
            self._receive(message)


class VisitScreen(Screen):
    needs_engine = False
    restful = False

    def __init__(self, visit: Connection) -> None:
        self.visit, self.app = visit, visit.app

    def ticking(self) -> bool:
        """Whether a count of seconds is on show."""
        return False

    def disconnected(self) -> None:
        """The lobby has forgotten whatever it held for this connection."""

    def bookmark(self) -> list[Any]:
        return self.visit.bookmark()

    def leave(self) -> None:
        self.visit.closed(self)
