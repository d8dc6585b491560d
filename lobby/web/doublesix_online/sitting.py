"""A match dealt by the lobby."""

from doublesix_page.kinds import Any
from doublesix_page.matches import starting
from doublesix_page.matches.settling import ask_to_keep
from doublesix_page.matches.sitting import Sitting
from doublesix_page.messages import ToWorker
from doublesix_page.platform import browser
from doublesix_page.storage.results import summary_of
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.words import _
from doublesix_page.words.names import isolated

from . import avatars, sentences
from .connection import Connection
from .messages import Clock, FromLobby, Online, OnlineState

GROUP = "online"
IDLE_WARNING = 60_000  # ms; until then a player is only thinking


def _result_id(online: Online, seat: int) -> str:
    return f"{online['match']}-{seat}"  # both seats may be tabs of one browser


def count_result(app: App, online: Online, seat: int, scores: list[int] | None) -> None:
    """Adds a settled match to the online record. However often it is called, it counts once."""
    summary: Any = {
        "preset": online["game"],
        "options": {},
        "players": [{"level": "human", "side": side} for side in range(len(online["players"]))],
        "scores": online["forfeit"]["scores"] if online["forfeit"] else scores,
    }
    app.results.count(_result_id(online, seat), summary, seat, online["winner"] == seat, GROUP)


class OnlineSitting(Sitting):
    group = GROUP

    def __init__(self, visit: Connection, state: OnlineState) -> None:
        self._visit, self._app = visit, visit.app
        self._seat = state["seat"] or 0
        self._online: Online = state["online"]
        self._other: str = self._online["players"][1 - self._seat]["name"]
        self._deadline = 0.0
        self._said = ""
        self._counted = False
        self._forfeit_seen = False
        self.over = False
        self.match: str = self._online["match"]
        self.match_id = _result_id(self._online, self._seat)

    def receive(self, message: FromLobby) -> None:
        if message["type"] == "state":
            self._keep(message)
        if message["type"] == "state" or message["type"] == "refused":
            self.screen.receive(message)
        if message["type"] == "state" or message["type"] == "presence":
            self._online = message["online"]
            countdown = self._online["countdown"]
            self._deadline = browser.now() + (countdown["seconds"] * 1000 if countdown else 0)
            self._announce()

    def _keep(self, state: OnlineState) -> None:
        # Casual only stands in: for the record this stays a match between two people.
        for player in state["players"]:
            player["level"] = "human"
        noted: Any = state  # the page's own mark, which no host sends
        noted["you"] = self._seat
        self.over, self.record = state["over"], state["record"]
        if state["online"]["winner"] is not None and not self._counted:
            self._counted = True
            count_result(self._app, state["online"], self._seat, state["scores"])
        if self.record:
            summary, online = summary_of(state), state["online"]
            if online["forfeit"]:
                summary["winner"], summary["forfeit"] = online["winner"], online["forfeit"]["seat"]
                summary["scores"] = online["forfeit"]["scores"]
            self._app.past.keep(self.match_id, summary, self.record, self._seat, GROUP)
            ask_to_keep(self._app)

    def closed_down(self) -> None:
        """The lobby has deleted this finished match."""
        self._online |= {"seats": ["left", "left"], "rematch": []}

    def ticking(self) -> bool:
        self._announce()
        return self._countdown() is not None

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
        if self.over:
            return el("div.notice", el("p", news), id="offer")
        go = el("button", _("Play on"), on=self._see_forfeit, id="play-on")
        return el("div.notice", el("p", news), go, id="forfeit")

    def _see_forfeit(self) -> None:
        self._forfeit_seen = True

    def emblem(self, seat: int) -> Markup:
        taken = self._online["forfeit"] and self._online["forfeit"]["seat"] == seat
        return avatars.picture("computer" if taken else self._online["players"][seat]["avatar"])

    def send(self, message: ToWorker) -> None:
        if not self._visit.connected:
            reason = _("that was not sent; try again once you are reconnected")
            self.screen.receive(
                {"type": "refused", "code": "", "reason": reason, "phrase": {"key": "", "args": {}}}
            )
        else:
            sent: Any = message  # a table without assists sends only what the lobby takes
            self._visit.send(sent)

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
        lobby = el("button", _("Lobby"), on=bound(self._visit.leave_seat, True), id="to-lobby")
        if online["forfeit"] or online["seats"][1 - self._seat] != "here":
            line = sentences.opponent_gone(self._other, bool(online["forfeit"]))
            again = el("button.primary", _("Play Casual"), on=self._play_casual, id="rematch")
        elif self._seat in online["rematch"]:
            line = _("You have offered {name} a rematch.", name=isolated(self._other))
            again = el("button.primary", _("Waiting…"), disabled=True)
        else:
            line, offer = _("Counted in your online record."), bound(self.send, {"type": "rematch"})
            again = el("button.primary", _("Rematch"), on=offer, id="rematch")
        return line, [lobby, again]

    def _play_casual(self) -> None:
        players = [{"level": level, "name": ""} for level in ("human", "casual")]
        plan = {"preset": self._online["game"], "players": players, "options": {}}
        starting.begin(self._app, plan)

    def settings_changed(self) -> None:
        self._visit.send_profile()

    def to_menu(self) -> None:
        if self.over or not self._visit.connected:
            self._app.show_menu()
        else:
            warning = (
                _("You will forfeit, and it will count as a loss in your online record.")
                if self.rated()
                else _("The match will end. Your win by forfeit stands.")
            )
            leave = bound(self._visit.leave_seat, False)
            self._app.confirm(_("Leave this match?"), warning, _("Leave"), leave)

    def bookmark(self) -> list[Any]:
        return self._visit.bookmark()

    def leave(self) -> None:
        self._visit.closed(self.screen)
