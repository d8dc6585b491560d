"""Joins the table screen to a match that the lobby deals."""

from doublesix_page.matches import starting
from doublesix_page.matches.connection import MatchConnection
from doublesix_page.messages import ToWorker
from doublesix_page.platform import browser
from doublesix_page.storage.tables import plan_for
from doublesix_page.type_names import Action
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Child, bound, el
from doublesix_page.words import _
from doublesix_page.words.names import GAME_NAMES, isolated, seat_title

from . import avatars, prompts, results, saved_seats, sentences
from .client import LIST, Client
from .messages import Clock, Online, OnlineState
from .prompts import Prompt
from .screens.table import TableScreen, open_reactions, start_button
from .table_view import TableView

IDLE_WARNING = 60_000  # ms; until then a player is only thinking
ARRIVING = 2_000  # ms in which an opponent who has not seen the table is no news


class OnlineMatch(MatchConnection):
    """With no `table` it is one on one, against the clock, and leaving costs the match."""

    group = results.GROUP

    def __init__(self, client: Client, state: OnlineState) -> None:
        self._client, self._app, self._table = client, client.app, client.table
        self._state, self._seat = state, state["you"]
        self.online = state["online"]
        self.match_id = results.result_id(self.online["match"], self._seat)
        self._dealt = self._heard = browser.now()
        self._forfeit_seen = False

    def take(self, state: OnlineState) -> None:
        self._state, self.record = state, state["record"]
        self.update(state["online"])
        self.screen.receive(state)

    def update(self, online: Online) -> None:
        self.online, self._heard = online, browser.now()

    @property
    def begun(self) -> bool:
        return self._state["over"] or not self.online["unseen"]

    @property
    def at_stake(self) -> bool:
        """Whether the player would lose by staying away."""
        return not (self._table or self._state["over"] or self.online["forfeit"])

    def tick(self) -> bool:
        """Called every second and after each message. True asks for a render."""
        in_view = self._app.screen is self.screen and not self._app.dialog and browser.is_shown()
        if self._seat in self.online["unseen"] and in_view:  # no clock runs until then
            self._client.send({"type": "seen", "match": self.online["match"]})
        return self._countdown() is not None

    def prompt(self) -> Prompt | None:
        if self._table:
            return prompts.among_friends(self._client, self._table)
        online, countdown, other = self.online, self._countdown(), 1 - self._seat
        name = self._opponent()
        if countdown:
            text = sentences.countdown(countdown["why"], countdown["seat"] == self._seat, name)
            return Prompt("countdown", text)
        if self._state["over"]:
            text = _("{name} would like a rematch.", name=name)
            return Prompt("offer", text) if other in online["rematch"] else None
        if other in online["unseen"] and browser.now() > self._dealt + ARRIVING:
            text = _("{name} has not seen the table yet, so no clock is running.", name=name)
            return Prompt("unseen-table", text)
        if online["forfeit"] and not self._forfeit_seen:
            computer = seat_title(self._state, other)
            return Prompt("forfeit", sentences.they_forfeited(name, online["forfeit"], computer))
        return None

    def banner(self) -> Child:
        client, prompt = self._client, self.prompt()
        more: Child = None
        if prompt and prompt.hook == "countdown":
            more = el("b", sentences.time_left(self._time_left()), role="timer")
        elif prompt and prompt.hook == "forfeit":
            more = el("button", _("Play on"), on=self._see_forfeit, id="play-on")
        shown = client.notice() or (prompt.render(client, more) if prompt else None)
        return [shown, client.toasts.render()]

    def tools(self) -> Child:
        table = self._table
        if not table:
            return None
        react = bound(open_reactions, self._client, table)
        return [
            widgets.icon_button("smile", _("Say something"), react, id="react"),
            widgets.icon_button("people", _("Friends"), bound(self._to_seats, table), id="friends"),
        ]

    def emblem(self, seat: int) -> Child:
        table, held = self._table, self.online["seats"][seat] != "left"
        if table and table.told["playing"] and held and table.told["seats"][seat]:
            return table.face(seat)
        if self._state["players"][seat]["level"] != "human":
            return None
        return avatars.picture(self.online["players"][seat]["avatar"])

    def epilogue(self) -> tuple[Child, Child]:
        client, table, online = self._client, self._table, self.online
        if table:
            preset = table.told["preset"]
            same = preset == self._state["preset"]
            label = _("Rematch") if same else _("Play {game}", game=GAME_NAMES[preset])
            seats = el("button", _("Friends"), on=bound(self._to_seats, table), id="to-friends")
            return sentences.tally(table), [seats, start_button(client, table, label)]
        to_list = bound(client.leave_seat, bound(self._app.go, "online", LIST))
        lobby = el("button", _("Lobby"), on=to_list, id="to-lobby")
        name, presence = self._opponent(), online["seats"][1 - self._seat]
        line = sentences.counted(name, presence)
        if online["forfeit"]:
            line = _("{name} forfeited, so this is a win in your online record.", name=name)
        if online["forfeit"] or presence == "left":
            again = el("button.primary", _("Play the computer"), on=self._play_alone, id="rematch")
        elif self._seat in online["rematch"]:
            line = _("You have offered {name} a rematch.", name=name)
            again = el("button.primary", _("Waiting…"), disabled=True)
        else:
            again = client.button("button.primary", _("Rematch"), {"type": "rematch"}, "rematch")
        return line, [lobby, again]

    def send(self, message: ToWorker) -> None:
        if not self._client.connected:
            reason = _("that was not sent; try again once you are reconnected")
            self.screen.receive(
                {"type": "refused", "code": "", "reason": reason, "phrase": {"key": "", "args": {}}}
            )
        elif (
            message["type"] == "move"
            or message["type"] == "why"
            or message["type"] == "next"
            or message["type"] == "resign"
        ):
            self._client.send(message)

    def resign_warning(self) -> str:
        if self._table:  # the seats' screen has the ways to stop
            return ""
        if self.at_stake:
            return _("It will count as a loss in your online record.")
        return _("The match will end. Your win by forfeit stands.")

    def hand_orders(self) -> dict[str, list[int]]:
        saved = saved_seats.load(self._app, self._client.saved_as)
        return saved["places"] if saved and saved["match"] == self.match_id else {}

    def keep_hand_orders(self, orders: dict[str, list[int]]) -> None:
        client = self._client
        saved = saved_seats.load(self._app, client.saved_as)
        if saved and saved["token"] == client.token:
            saved_seats.save(
                self._app, client.saved_as, client.token, match=self.match_id, places=orders
            )

    def settings_changed(self) -> None:
        self._client.send_profile()

    def to_menu(self) -> None:
        kept = self._table and not self._state["over"]
        self.ask_to_leave(bound(self._app.show_menu, sentences.seat_is_kept if kept else ""))

    def ask_to_leave(self, go: Action) -> None:
        title = _("Leave this match?")
        if self._table or self._state["over"]:
            go()
        elif self._client.connected:
            leave = bound(self._client.leave_seat, go)
            self._app.confirm(title, self._cost_of_leaving(), _("Leave"), leave)
        else:
            cost = sentences.seat_is_held() if self.at_stake else _("Your win by forfeit stands.")
            self._app.confirm(title, _("The lobby cannot be told.") + " " + cost, _("Leave"), go)

    def offer_instead(self, follow: Action) -> None:
        """An invitation has come while this seat is held."""
        leave = bound(self._client.leave_seat, follow)
        if self._state["over"]:
            leave()
        else:
            cost = _("You are still in this match. To take the invitation you must leave it.")
            self._app.confirm(
                _("Stay, or take the invitation?"),
                cost + " " + self._cost_of_leaving(),
                _("Take the invitation"),
                leave,
            )

    def bookmark(self) -> list[object]:
        return self._client.bookmark()

    def leave(self) -> None:
        self._client.closed(self.screen)

    def _opponent(self) -> str:
        return isolated(self.online["players"][1 - self._seat]["name"])

    def _time_left(self) -> float:
        countdown = self.online["countdown"]
        return self._heard + (countdown["seconds"] * 1000 if countdown else 0) - browser.now()

    def _countdown(self) -> Clock | None:
        countdown = self.online["countdown"] if self._client.connected else None
        early = countdown and countdown["why"] == "idle" and self._time_left() > IDLE_WARNING
        return None if early else countdown

    def _see_forfeit(self) -> None:
        self._forfeit_seen = True

    def _to_seats(self, table: TableView) -> None:
        self._app.show_over(TableScreen(self._client, table))

    def _play_alone(self) -> None:
        plan = plan_for(self.online["game"], ("human", "casual"), {})
        starting.begin(self._app, plan)

    def _cost_of_leaving(self) -> str:
        if not self.begun:
            return _("The match has not begun, so it will be called off and will not count.")
        if self.at_stake:
            return _("You will forfeit, and it will count as a loss in your online record.")
        return _("The match will end. Your win by forfeit stands.")
