"""One visit to the lobby: the connection, and which screen it has brought the player to."""

from doublesix_page.type_names import Action, Any
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import bound
from doublesix_page.ui.screen import Screen
from doublesix_page.words import _

from . import place, results, sentences
from .connection import INVITED, LIST, MENU, SEAT, Connection
from .hall import HallScreen, PorchScreen
from .messages import Forfeited, FromLobby, OnlineState, Welcome
from .sitting import OnlineSitting


class Visit(Connection):
    def __init__(self, app: App, purpose: str, token: str | None = None) -> None:
        super().__init__(app, token or place.token(app))
        self._purpose = purpose
        self._sitting: OnlineSitting | None = None
        self._followed = ""  # the purpose for which `follow` was sent on this connection
        self._after_leaving: Action | None = None
        self._open(HallScreen(self) if purpose == LIST else PorchScreen(self, self._code()))

    def closed(self, screen: Screen) -> None:
        """One of its screens has gone. Unless another took its place, the visit is over."""
        if screen is not self._screen:
            return
        sitting = self._sitting
        if sitting and sitting.over:
            self.send({"type": "leave"})
        elif place.has_seat(self.app) and (sitting.rated() if sitting else self._purpose == SEAT):
            self.app.tell(sentences.seat_is_held)
        self._close()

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

    def _ticking(self) -> bool:
        return bool((self._sitting or self._screen).ticking())

    def _disconnected(self) -> None:
        self._after_leaving = None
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
        self._admitted(message)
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
            self._show_table(self._sitting)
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
