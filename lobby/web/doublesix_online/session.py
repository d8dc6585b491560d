"""One connection to the lobby: what each message means, and which screen goes with it."""

import js

from doublesix_page.messages import Refused
from doublesix_page.platform import browser
from doublesix_page.platform.sound import sound
from doublesix_page.type_names import Text
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import bound
from doublesix_page.ui.screen import Screen
from doublesix_page.words import _, worded
from doublesix_page.words.names import player_name

from . import profile, prompts, results, saved_seats, sentences
from .client import JOIN, LIST, OPEN, RETURN, Client, OnlineScreen
from .match import OnlineMatch
from .messages import FromLobby, OnlineState, Result, TableStatus, Welcome
from .screens.game_form import GameForm, first_plan
from .screens.joining import JoiningScreen
from .screens.table import TableScreen
from .screens.waiting_list import WaitingListScreen
from .socket import Socket
from .table_view import TableView

PROTOCOL = 1
_BETWEEN = " · "  # the turn and the site's name, in the tab's title


class Session(Client):
    def __init__(self, app: App, goal: str, code: str = "", token: str | None = None) -> None:
        super().__init__(app, goal, code, token)
        self._screen: Screen | None = None  # the lowest of its screens; None once it has closed
        self._match: OnlineMatch | None = None
        self._result: Text = ""  # how a match ended, where no screen shows it
        self._said = ""
        if goal == LIST:
            self._show(WaitingListScreen(self))
        elif goal == OPEN:
            self._show(GameForm(self, first_plan(app.settings.last_table()["preset"])))
        else:
            self._show(JoiningScreen(self))
        app.tell("")
        if app.settings.sound:
            js.glue.wakeAudio()  # a reload keeps the permission that an earlier tap gave
        self.socket = Socket(self._greet, app.acting(self._receive), app.acting(self._dropped))
        self._tick()

    def closed(self, screen: Screen) -> None:
        """Unless another of its screens took this one's place, the session is over."""
        if screen is not self._screen:
            return
        app, match, self._screen = self.app, self._match, None
        if app.notices.text is self._result:
            app.tell("")
        if self.table and self.connected and saved_seats.load(app, self.saved_as):
            self._save_table(self.table)  # its days start now
        elif self.state and self.state["over"] and not self.table:
            self.send({"type": "leave"})
        elif (
            match.at_stake if match else self.goal == RETURN and not self.among_friends
        ) and saved_seats.in_a_match(app):
            app.tell(sentences.seat_is_held)
        self.socket.close()
        _set_title("")

    def _show(self, screen: Screen) -> None:
        self._screen = screen
        self.app.show(screen)

    def _greet(self) -> None:
        name, avatar, token = profile.name(self.app), profile.load(self.app)["avatar"], self.token
        self.send(
            {"type": "hello", "protocol": PROTOCOL, "token": token, "name": name, "avatar": avatar}
        )

    def _dropped(self) -> None:
        self.trouble = self.trouble or bound(sentences.not_connected, bool(self.id))
        self.connected, self.after_leaving, self.claiming = False, None, ""
        if isinstance(self._screen, OnlineScreen):
            self._screen.disconnected()

    def _tick(self) -> None:
        if self._screen:
            self.socket.check()
            if self._refresh():
                self.app.render()
            browser.later(1000, self._tick)

    def _refresh(self) -> bool:
        """Keeps up with the time. True asks for a render."""
        app, match, screen = self.app, self._match, self._screen
        counting = match.tick() if match else isinstance(screen, OnlineScreen) and screen.ticking()
        prompt = match.prompt() if match else self.table and prompts.among_friends(self, self.table)
        before, self._said = self._said, prompt.text if prompt else ""
        if self._said and self._said != before:
            browser.say(self._said)
            if app.dialog or not (app.screen is screen or isinstance(app.screen, TableScreen)):
                app.remark(self._said)  # a dialog or the review hides the prompt
        return self.toasts.fade() or counting or self._said != before

    def _receive(self, message: FromLobby) -> None:
        if message["type"] == "welcome":
            self._welcomed(message)
        elif message["type"] == "refused":
            self._refused(message)
        elif message["type"] == "gathering":
            self._take_table(message)
        elif message["type"] == "state":
            self._take_state(message)
        elif message["type"] == "presence" and self._match:
            self._match.update(message["online"])
        elif message["type"] == "result":
            self._take_result(message, self.state["online"]["match"] if self.state else None)
        elif message["type"] == "forfeited" and not self.after_leaving:
            self.send({"type": "leave"})
        elif message["type"] == "unseated":
            self._unseated(lambda: _("The host has removed you from the table."))
        elif self.table:
            self._overhear(self.table, message)
        elif isinstance(self._screen, OnlineScreen):
            self._screen.receive(message)
        if self._screen:
            self._refresh()
            _set_title(self._whose_turn())

    def _welcomed(self, message: Welcome) -> None:
        had_seat = bool(self.token) and self.among_friends and not self.id
        if message["token"] != self.token:
            saved_seats.forget(self.app, self.saved_as, self.token)
        self.id, self.token = message["id"], message["token"]
        self.connected, self.trouble = True, ""
        for result in message["results"]:
            self._take_result(result, message["match"])
        if had_seat and self.goal == JOIN and not (message["match"] or message["table"]):
            self._ask_to_sit_again()
        elif not (message["match"] or message["table"]):
            self._unseated(lambda: _("That table has closed, or your seat was given up."))
        elif self.goal == JOIN and not message["table"]:
            self._follow()  # to be refused, once the seat that is held has been shown

    def _ask_to_sit_again(self) -> None:
        """Or somebody whose seat has moved to another browser would take a second one unawares."""
        app = self.app
        saved_seats.forget(app, self.saved_as, self.token)
        app.show_menu(self._result)
        why = _("Your seat at that table was given up, or moved to another browser.")
        again = bound(Session, app, JOIN, self.code)
        app.confirm(_("Take a new seat?"), why, _("Take a new seat"), again)

    def _follow(self) -> None:
        self.send({"type": "follow", "code": self.code})

    def _unseated(self, why: Text) -> None:
        """The lobby holds no seat for this player. `why` is for a friends' table."""
        app, match, then = self.app, self._match, self.after_leaving
        friends = self.among_friends
        if friends or not saved_seats.invitation(app):
            saved_seats.forget(app, self.saved_as, self.token)
        if match and self.state and self.state["over"] and not (friends or then):
            match.update(match.online | {"seats": ["left", "left"], "rematch": []})
            return
        self._match = self.state = self.table = None
        if then:
            app.show_menu()
            then()
            app.tell(app.notices.text or self._result)
        elif self.goal == JOIN:
            self._follow()
        elif isinstance(self._screen, WaitingListScreen):
            self._screen.join()
        elif friends:
            app.show_menu(lambda: (worded(why) + " " + worded(self._result)).strip())
        elif self.goal != OPEN:
            app.show_menu(self._result or bound(sentences.match_gone, not match or match.begun))

    def _refused(self, message: Refused) -> None:
        app, code, match = self.app, message["code"], self._match
        if code == "full":
            self.trouble = bound(sentences.lobby_full, message)
        elif code in ("replaced", "protocol") or not self.connected:
            self.socket.close()  # without leaving: the seat may now be another tab's
            self.connected = False
            app.show_menu(bound(sentences.turned_away, message))
        elif code == "seated":  # or a second tap, on its way as the table opened
            if match and not self.table and self.code:
                match.offer_instead(bound(Session, app, JOIN, self.code))
        elif match and app.screen is match.screen:
            match.screen.receive(message)
        elif isinstance(app.screen, OnlineScreen):
            app.screen.refused(message)

    def _take_table(self, told: TableStatus) -> None:
        app, table = self.app, self.table or TableView(told)
        before = TableView(table.told)
        self.table, table.told, self.code, self.goal = table, told, told["code"], RETURN
        self._save_table(table)
        if not table.link:
            self.send({"type": "share", "page": browser.link_to([])})
        if table.seat_of(self.claiming) not in told["claimed"]:
            self.claiming = ""
        for news in sentences.changes(before, table):
            self.toasts.add(news)
        to_play = table.dealt_in and not table.me["stand_in"]
        if not to_play and (told["playing"] or not told["match"]):
            self._match = self.state = None
        if not (self._match or to_play or isinstance(self._screen, TableScreen)):
            self._show(TableScreen(self, table))
        elif isinstance(app.screen, GameForm) and app.screen.sent and len(app.screens) > 1:
            app.close()
            app.up()

    def _save_table(self, table: TableView) -> None:
        told = table.told
        saved_seats.save(
            self.app,
            self.saved_as,
            self.token,
            preset=told["preset"],
            others=[friend["name"] for seat, friend in table.people if seat != told["seat"]],
            playing=told["playing"],
            until=browser.timestamp(told["seconds"]),
        )

    def _overhear(self, table: TableView, message: FromLobby) -> None:
        if message["type"] == "link":
            table.link, table.qr = message["link"], message["qr"]
        elif message["type"] == "claimed":
            self._chime()
        elif message["type"] == "reaction" or message["type"] == "declined":
            seat = table.seat_of(message["player"])
            if seat is not None and message["type"] == "reaction":
                self.toasts.add_reaction(table.name(seat), message["reaction"])
            elif seat is not None and message["type"] == "declined":
                self.toasts.clear()  # of the news that the vote has lapsed
                self.toasts.add(sentences.declined(table.name(seat), message["vote"]))

    def _take_state(self, state: OnlineState) -> None:
        app, match, before = self.app, self._match, self.state
        self.state, self.goal = state, RETURN
        if not match or match.match_id != results.result_id(state["online"]["match"], state["you"]):
            if app.notices.text is not self._result or isinstance(self._screen, TableScreen):
                app.tell("")
            if not (self.table or state["over"]):
                saved_seats.save(app, self.saved_as, self.token, invitation="")
            match = self._match = OnlineMatch(self, state)
            before, self._screen = None, None  # so that the last screen's going ends nothing
            self._screen = match.screen = app.go("table", match)
        match.take(state)
        if not state["over"] and any(entry["seat"] == state["you"] for entry in state["log"]):
            if app.notices.text is self._result:
                app.tell("")
            self._result = ""  # once the player has played on, the last match is no news
        if state["turn"] == state["you"] and not (before and before["turn"] == state["turn"]):
            self._chime()

    def _take_result(self, result: Result, latest: str | None) -> None:
        """`latest` is the match at this player's table, whose ending has a screen of its own."""
        app, friends = self.app, self.among_friends
        # Among friends the computer may have made some of the player's moves.
        if results.save(app, result, graded=not friends):
            self.send({"type": "saved", "match": result["match"]})
        done = result["record"] and latest in (None, result["match"])
        if done and not friends and not saved_seats.invitation(app):
            saved_seats.forget(app, self.saved_as, self.token)
        forfeited = result["forfeit"] and result["forfeit"]["seat"] == result["seat"]
        on_show = result["match"] == latest and result["over"] and not forfeited
        if not on_show and not (self.after_leaving and not result["over"]):
            self._result = bound(sentences.result, result)
            app.tell(self._result)

    def _chime(self) -> None:
        if self.app.settings.sound and profile.load(self.app)["chime"]:
            sound("turn")

    def _whose_turn(self) -> str:
        state = self.state
        if not state or state["turn"] is None:
            return ""
        if state["turn"] == state["you"]:
            return "● " + _("Your turn")
        return _("{name}'s turn", name=player_name(state, state["turn"]))


def _set_title(news: str) -> None:
    site = str(js.document.title).split(_BETWEEN)[-1]
    js.document.title = news + _BETWEEN + site if news else site
