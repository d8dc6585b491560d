"""A match dealt by the lobby."""

from doublesix_page.matches import starting
from doublesix_page.matches.connection import MatchConnection
from doublesix_page.messages import ToWorker
from doublesix_page.platform import browser
from doublesix_page.type_names import Action, Any
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.words import _
from doublesix_page.words.names import isolated

from . import avatars, place, results, sentences
from .connection import LIST, Connection
from .messages import Clock, FromLobby, Online, OnlineState

IDLE_WARNING = 60_000  # ms; until then a player is only thinking
ARRIVING = 2_000  # ms in which an opponent who has not seen the table is no news


class OnlineSitting(MatchConnection):
    group = results.GROUP

    def __init__(self, visit: Connection, state: OnlineState) -> None:
        self._visit, self._app = visit, visit.app
        self._seat = state["seat"] or 0
        self._online: Online = state["online"]
        self._other: str = self._online["players"][1 - self._seat]["name"]
        self._deadline = 0.0
        self._sat = browser.now()
        self._said = ""
        self._forfeit_seen = False
        self.over = False
        self.match: str = self._online["match"]
        self.match_id = results.result_id(self.match, self._seat)

    def receive(self, message: FromLobby) -> None:
        if message["type"] == "state":
            self._keep(message)
        if message["type"] == "state" or message["type"] == "refused":
            self.screen.receive(message)
        if message["type"] == "state" or message["type"] == "presence":
            self._online = message["online"]
            countdown = self._online["countdown"]
            self._deadline = browser.now() + (countdown["seconds"] * 1000 if countdown else 0)
            self._report_seen()
            self._announce()

    def _keep(self, state: OnlineState) -> None:
        # Casual only stands in: for the record this stays a match between two people.
        for player in state["players"]:
            player["level"] = "human"
        noted: Any = state  # the page's own mark, which no host sends
        noted["you"] = self._seat
        self.over, self.record = state["over"], state["record"]
        results.settle_at_table(self._app, state["online"], self._seat, state)

    def _report_seen(self) -> None:
        """No clock runs until the lobby hears this, so it waits for a table that is in view."""
        in_view = self._app.screen is self.screen and not self._app.dialog and browser.is_shown()
        if self._seat in self._online["unseen"] and in_view:
            self._visit.send({"type": "seen", "match": self.match})

    def closed_down(self) -> None:
        """The lobby has deleted this finished match."""
        self._online |= {"seats": ["left", "left"], "rematch": []}

    def ticking(self) -> bool:
        self._report_seen()
        self._announce()
        return self._countdown() is not None or not self.begun()

    def _countdown(self) -> Clock | None:
        countdown = self._online["countdown"]
        if not countdown or not self._visit.connected:
            return None
        early = countdown["why"] == "idle" and self._deadline - browser.now() > IDLE_WARNING
        return None if early else countdown

    def _news(self) -> str:
        online, countdown = self._online, self._countdown()
        if countdown:
            return sentences.countdown(
                countdown["why"], countdown["seat"] == self._seat, self._other
            )
        awaited = 1 - self._seat in online["unseen"] and browser.now() > self._sat + ARRIVING
        if awaited and not self.over:
            return _(
                "{name} has not seen the table yet, so no clock is running.",
                name=isolated(self._other),
            )
        if online["forfeit"] and not self._forfeit_seen and not self.over:
            return sentences.they_forfeited(self._other, online["forfeit"]["why"])
        return (
            _("{name} would like a rematch.", name=isolated(self._other))
            if 1 - self._seat in online["rematch"]
            else ""
        )

    def _announce(self) -> None:
        """The banner is hidden from somebody who is listening, reviewing or in a dialog."""
        news, before = self._news(), self._said
        self._said = news
        if news and news != before:
            browser.say(news)
            if self._app.dialog or self._app.screen is not self.screen:
                self._app.remark(news)

    def banner(self) -> Any:
        news = self._news()
        if self._visit.trouble or not news:
            return self._visit.notice()
        if self._countdown():
            left = sentences.time_left(self._deadline - browser.now())
            return el("div.notice", el("p", news), el("b", left, role="timer"), id="countdown")
        if self.over or not self._online["forfeit"]:
            return el("div.notice", el("p", news), id="offer" if self.over else "unseen")
        go = el("button", _("Play on"), on=self._see_forfeit, id="play-on")
        return el("div.notice", el("p", news), go, id="forfeit")

    def _see_forfeit(self) -> None:
        self._forfeit_seen = True

    def emblem(self, seat: int) -> Markup:
        taken = self._online["forfeit"] and self._online["forfeit"]["seat"] == seat
        return avatars.picture("computer" if taken else self._online["players"][seat]["avatar"])

    def send(self, message: ToWorker) -> None:
        self._visit.send_from(self, message)

    def begun(self) -> bool:
        return self.over or not self._online["unseen"]

    def rated(self) -> bool:
        return not self._online["forfeit"]

    def resign_warning(self) -> str:
        return (
            _("It will count as a loss in your online record.")
            if self.rated()
            else _("The match will end. Your win by forfeit stands.")
        )

    def epilogue(self) -> tuple[str, Any]:
        online = self._online
        to_hall = bound(self._visit.leave_seat, bound(self._app.go, "visit", LIST))
        lobby = el("button", _("Lobby"), on=to_hall, id="to-lobby")
        presence = online["seats"][1 - self._seat]
        line = sentences.counted(self._other, presence)
        if online["forfeit"]:
            line = _(
                "{name} forfeited, so this is a win in your online record.",
                name=isolated(self._other),
            )
        if online["forfeit"] or presence == "left":
            again = el("button.primary", _("Play Casual"), on=self._play_casual, id="rematch")
        elif self._seat in online["rematch"]:
            line = _("You have offered {name} a rematch.", name=isolated(self._other))
            again = el("button.primary", _("Waiting…"), disabled=True)
        else:
            offer = bound(self.send, {"type": "rematch"})
            again = el("button.primary", _("Rematch"), on=offer, id="rematch")
        return line, [lobby, again]

    def _play_casual(self) -> None:
        players = [{"level": level, "name": ""} for level in ("human", "casual")]
        plan = {"preset": self._online["game"], "players": players, "options": {}}
        starting.begin(self._app, plan)

    def hand_orders(self) -> dict[str, list[int]]:
        return place.hand_orders(self._app, self.match_id)

    def keep_hand_orders(self, orders: dict[str, list[int]]) -> None:
        place.keep_hand_orders(self._app, self.match_id, orders)

    def settings_changed(self) -> None:
        self._visit.send_profile()

    def to_menu(self) -> None:
        self.ask_to_leave(self._app.show_menu)

    def ask_to_leave(self, go: Action) -> None:
        if self.over:
            go()
        elif self._visit.connected:
            self._app.confirm(
                _("Leave this match?"),
                self._cost_of_leaving(),
                _("Leave"),
                bound(self._visit.leave_seat, go),
            )
        else:
            warning = (
                _("The lobby cannot be told.")
                + " "
                + (sentences.seat_is_held() if self.rated() else _("Your win by forfeit stands."))
            )
            self._app.confirm(_("Leave this match?"), warning, _("Leave"), go)

    def offer_instead(self, follow: Action) -> None:
        """An invitation has come while this seat is held."""
        leave = bound(self._visit.leave_seat, follow)
        if self.over:
            leave()
        else:
            cost = _("You are still in this match. To take the invitation you must leave it.")
            self._app.confirm(
                _("Stay, or take the invitation?"),
                cost + " " + self._cost_of_leaving(),
                _("Take the invitation"),
                leave,
            )

    def _cost_of_leaving(self) -> str:
        if not self.begun():
            return _("The match has not begun, so it will be called off and will not count.")
        if self.rated():
            return _("You will forfeit, and it will count as a loss in your online record.")
        return _("The match will end. Your win by forfeit stands.")

    def bookmark(self) -> list[Any]:
        return self._visit.bookmark()

    def leave(self) -> None:
        self._visit.closed(self.screen)
