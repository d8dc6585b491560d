"""What the online screens know of the lobby and their table, and can ask of it."""

from doublesix_page.messages import Refused
from doublesix_page.platform import browser
from doublesix_page.type_names import Action, Text
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, el
from doublesix_page.ui.screen import Screen
from doublesix_page.words import _, worded
from doublesix_page.words.formats import sentence
from doublesix_page.words.phrases import reason_of

from . import profile, saved_seats
from .messages import FromLobby, OnlineState, ToLobby
from .socket import Socket
from .table_view import TableView
from .toasts import Toasts

# What the player came for. JOIN asks for a seat if the token holds none, and RETURN does not.
LIST, OPEN, JOIN, RETURN = "list", "open", "join", "return"


class Client:
    """`Session` fills this in, from the lobby's messages."""

    socket: Socket

    def __init__(self, app: App, goal: str, code: str, token: str | None) -> None:
        self.app, self.goal, self.code = app, goal, code
        saved = None if goal == OPEN else saved_seats.load(app, self.saved_as)
        self.token = token or (saved["token"] if saved else None)
        self.id = ""  # as other players know this one
        self.connected = False
        self.trouble: Text = ""  # why not
        self.table: TableView | None = None  # among friends; one on one there is only the match
        self.state: OnlineState | None = None  # of the match on the screen
        self.toasts = Toasts()
        self.claiming = ""  # the id of the person whose seat this player has asked for
        self.after_leaving: Action | None = None
        self._pressed: tuple[ToLobby | None, float] = (None, 0)

    @property
    def saved_as(self) -> str:
        return saved_seats.name_of(self.code)

    @property
    def among_friends(self) -> bool:
        return self.saved_as != saved_seats.ONE_ON_ONE

    def send(self, message: ToLobby) -> None:
        if message["type"] == "claim":
            self.claiming = message["player"]
        self.socket.send(message)

    def send_profile(self) -> None:
        name, avatar = profile.name(self.app), profile.load(self.app)["avatar"]
        self.send({"type": "profile", "name": name, "avatar": avatar})

    def leave_seat(self, then: Action) -> None:
        """Gives the seat up, and goes on once the lobby has said what that cost."""
        if self.connected:
            self.after_leaving = then
            self.send({"type": "leave"})
        else:
            self.app.show_menu()

    def button(self, selector: str, label: Child, message: ToLobby, hook: str) -> Markup:
        """One that sends a message, and so needs the connection."""

        def send() -> None:
            self.app.close()
            self.app.tell("")
            # The button stays until the lobby answers, and a second `start` would be refused.
            (last, when), now = self._pressed, browser.now()
            self._pressed = message, now
            if message != last or now - when > browser.DOUBLE_TAP:
                self.send(message)

        return el(selector, label, on=send, disabled=not self.connected, id=hook)

    def notice(self) -> Child:
        """Says that the connection is down, while it is."""
        return bool(self.trouble) and el("div.notice", el("p", worded(self.trouble)), role="status")

    def bookmark(self) -> list[object]:
        return ["online", self.goal, self.code, self.token]

    def closed(self, screen: Screen) -> None:
        """One of its screens has gone."""
        raise NotImplementedError


class OnlineScreen(Screen):
    needs_engine = False
    restful = False

    def __init__(self, client: Client) -> None:
        self.client, self.app = client, client.app

    def receive(self, message: FromLobby) -> None:
        """Whatever the session has no use for itself."""

    def refused(self, message: Refused) -> None:
        self.app.remark(sentence(reason_of(message)))

    def frame(self, hook: str, title: str, tool: Child, *content: Child) -> Markup:
        label = _("Back") if len(self.app.screens) > 1 else _("Menu")
        back = widgets.icon_button("back", label, self.app.up, id="back")
        header = el("header", back, el("h1", title, tabindex=-1), tool)
        return el("main.online", header, self.client.notice(), content, id=hook)

    def ticking(self) -> bool:
        """Whether a count of seconds is on show."""
        return False

    def disconnected(self) -> None:
        """The lobby has forgotten whatever it held for this connection."""

    def bookmark(self) -> list[object]:
        return self.client.bookmark()

    def leave(self) -> None:
        self.client.closed(self)
