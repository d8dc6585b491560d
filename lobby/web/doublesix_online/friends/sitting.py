"""A match at a friends' table."""

from doublesix_page.matches.connection import MatchConnection
from doublesix_page.matches.settling import ask_to_keep
from doublesix_page.messages import ToWorker
from doublesix_page.platform import browser
from doublesix_page.storage.results import summary_of
from doublesix_page.type_names import Any
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import el
from doublesix_page.words import _
from doublesix_page.words.names import GAME_NAMES

from .. import avatars, results
from ..messages import Friend, OnlineState
from . import kept, sentences
from .company import Company, face
from .gathering import GatheringScreen


def id_of(state: OnlineState) -> str:
    return results.result_id(state["online"]["match"], state["seat"] or 0)


class FriendsSitting(MatchConnection):
    group = results.GROUP
    can_resign = False  # the table's own screen has the ways to stop

    def __init__(self, company: Company, state: OnlineState) -> None:
        self._company, self._app = company, company.app
        self.state = state
        self.match_id = id_of(state)
        self._since = browser.now()  # the last move
        self._said = ""

    def take(self, state: OnlineState) -> None:
        if state["revision"] != self.state["revision"]:
            self._since = browser.now()
        self.state, self.record = state, state["record"]
        for player, held in zip(state["players"], state["online"]["seats"]):
            if held != "left":  # a stand-in shows only in the face
                player["level"] = "human"
        noted: Any = state  # the page's own mark, which no host sends
        noted["you"] = state["seat"]
        if state["over"]:
            self._settle(state, state["seat"] or 0)
        self.screen.receive(state)

    def _settle(self, state: OnlineState, seat: int) -> None:
        app, summary = self._app, summary_of(state)
        won = state["players"][seat]["side"] == state["winner"]
        if app.results.count(self.match_id, summary, seat, won, self.group):
            app.past.keep(self.match_id, summary, self.record or "", seat, self.group)
            ask_to_keep(app)

    def _awaited(self) -> list[Friend]:
        """The others on whom play waits."""
        state = self.state
        seats = [state["turn"]] if state["turn"] is not None else []
        if state["turn"] is None and state["seat"] in state["ready"]:
            seats = [seat for seat in range(len(state["players"])) if seat not in state["ready"]]
        friends = self._company.at([seat for seat in seats if seat != state["seat"]])
        return [one for one in friends if not (one["stand_in"] or one["waiting"])]

    def _holding_up(self) -> Friend | None:
        long = browser.now() - self._since > self._company.table["patience"] * 1000
        away = [friend for friend in self._awaited() if long or not friend["here"]]
        return away[0] if away else None

    def announce(self) -> bool:
        """Tells somebody who is listening, or in a dialog, what the banner says. True if new."""
        company, away = self._company, self._holding_up()
        agreed = company.at(company.table["ending"])
        news = sentences.holding_up(away) if away else ""
        before, self._said = self._said, sentences.ending(agreed, company.id) if agreed else news
        if self._said and self._said != before:
            browser.say(self._said)
            if self._app.dialog:
                self._app.remark(self._said)
        return self._said != before

    def banner(self) -> Any:
        company, away, awaited = self._company, self._holding_up(), self._awaited()
        notice = company.notice() or company.question()
        if away and not notice:
            words = el("p", sentences.holding_up(away))
            notice = el("div.notice.asking", words, company.stand_in_button(away), id="away")
        elif awaited and not notice and self.state["turn"] is None:
            notice = el("div.notice", el("p", sentences.waiting_for(awaited)), id="awaited")
        return [notice, company.reactions.render()]

    def tools(self) -> Any:
        return [
            widgets.icon_button(
                "smile", _("Say something"), self._company.open_reactions, id="react"
            ),
            widgets.icon_button("people", _("Friends"), self._open_table, id="friends"),
        ]

    def _open_table(self) -> None:
        self._app.show_over(GatheringScreen(self._company, over_table=True))

    def emblem(self, seat: int) -> Any:
        """Once the match is over, people may have changed seats for the next."""
        online = self.state["online"]
        if online["seats"][seat] == "left":
            return None
        friends = self._company.at([seat]) if self._company.table["playing"] else []
        return face(friends[0]) if friends else avatars.picture(online["players"][seat]["avatar"])

    def epilogue(self) -> tuple[str, Any]:
        company, table = self._company, self._company.table
        ready, preset = company.at(table["rematch"]), table["preset"]
        line = sentences.tally(company.people) + (" " + sentences.rematch(ready) if ready else "")
        same = preset == self.state["preset"]
        again = _("Rematch") if same else _("Play {game}", game=GAME_NAMES[preset])
        friends = el("button", _("Friends"), on=self._open_table, id="to-friends")
        return line, [friends, company.rematch_button(again)]

    def send(self, message: ToWorker) -> None:
        self._company.send_from(self, message)

    def hand_orders(self) -> dict[str, list[int]]:
        return kept.hand_orders(self._app, self._company.table["code"], self.match_id)

    def keep_hand_orders(self, orders: dict[str, list[int]]) -> None:
        kept.keep_hand_orders(self._app, self._company.table["code"], self.match_id, orders)

    def settings_changed(self) -> None:
        self._company.send_profile()

    def to_menu(self) -> None:
        """Nothing is lost by going, so nothing is asked."""
        self._app.show_menu("" if self.state["over"] else lambda: _("Your seat is kept for you."))

    def bookmark(self) -> list[Any]:
        return self._company.bookmark()

    def leave(self) -> None:
        self._company.closed(self.screen)
