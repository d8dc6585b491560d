"""The table screen: what the player does, and what the host answers."""

from doublesix_page.board.board import Board
from doublesix_page.board.chain import arm_of
from doublesix_page.board.tiles import halves, name_of
from doublesix_page.kinds import Any, Json, Point
from doublesix_page.matches.sitting import Sitting
from doublesix_page.platform import browser
from doublesix_page.storage.results import humans
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.ui.screen import Screen
from doublesix_page.words import _
from doublesix_page.words.formats import sentence
from doublesix_page.words.phrases import reason_of

from . import dialogs, effects, parts, sentences
from .ending import ending_panel
from .hand import Hand
from .keys import table_key


class TableScreen(Screen):
    def __init__(self, app: App, sitting: Sitting) -> None:
        self.app = app
        self.sitting = sitting
        self.instant = sitting.instant
        self.needs_engine = sitting.needs_engine
        self.state: Json = {}
        self.board = Board()
        self.hand = Hand()
        self.selected: str | None = None
        self.hint: Json | None = None  # empty while the host is still thinking
        self.odds: Json | None = None
        self.status = ""  # a refusal, until the next thing happens
        self.folded = False  # the result panel is put aside
        self.first_seal = ""  # as shown when this round began, to check the deal against
        self.anchor = 0  # the seat drawn at the bottom
        self._sent = False
        self._arrived: Json | None = None  # a move still to be animated
        self._source: Point | None = None

    def phase(self) -> str:
        state = self.state
        if not state or self._sent:
            return "waiting"
        if state["over"]:
            return "match-over"
        if state["turn"] is None:
            return "waiting" if state["seat"] in state["ready"] else "round-over"
        if state["turn"] == state["seat"]:
            return "your-turn"
        return "covered" if state["seat"] is None and state["turn"] in humans(state) else "waiting"

    def send(self, kind: str, **fields: Any) -> None:
        self.sitting.send(fields | {"type": kind, "revision": self.state["revision"]})

    def act(self, kind: str, **fields: Any) -> None:
        """Sends something that changes the table, and waits for the answer."""
        if not self._sent:
            self._sent, self.selected, self.hint, self.status = True, None, None, ""
            self.send(kind, **fields)

    def play(self, move: str) -> None:
        if self.phase() != "your-turn":
            return
        if arm_of(move) and self.selected and not self.app.settings["quick_offered"]:
            self.app.settings.set("quick_offered", not self.entry(self.selected)["same"])
        held = move[0].isdigit() and browser.find("#held-" + name_of(*halves(move)))
        self._source = self._source or (browser.centre(held) if held else None)
        self.act("move", move=move)

    def entry(self, tile: str) -> Json:
        found: Json = next(entry for entry in self.state["hand"] if entry["tile"] == tile)
        return found

    def tap(self, tile: str) -> None:
        if self.phase() != "your-turn":
            self.tell(_("It is not your turn yet.") if not self._sent else "")
            return
        entry, self.status = self.entry(tile), ""
        if not entry["moves"]:
            self.selected = None
            self.send("why", move=tile)
        elif entry["same"] or self.app.settings["quick"]:
            self.selected = None
            hinted = self.hinted_move()
            self.play(hinted if hinted in entry["moves"] else entry["best"])
        else:
            self.selected = None if self.selected == tile else tile

    def draw_or_pass(self) -> None:
        if self.phase() != "your-turn":
            return
        if self.state["actions"]:
            self.play(self.state["actions"][0])
        else:
            self.send("why", move="draw")

    def always_pick(self) -> None:
        self.app.settings.set("quick", True)
        if self.selected:
            self.play(self.entry(self.selected)["best"])

    def toggle_hint(self) -> None:
        if self.hint is not None:
            self.hint = self.selected = None
            self.send("cancel", job="hint")
        elif self.sitting.assists and self.phase() == "your-turn":
            self.hint, self.status = {}, ""
            self.send("hint")

    def hinted_move(self) -> str:
        return str(self.hint["move"]) if self.hint else ""

    def take_back(self) -> None:
        if not self.state.get("take_back"):
            return
        take_back, warning = bound(self.act, "take-back"), self.sitting.take_back_warning()
        if warning:
            self.app.confirm(_("Take back"), warning, _("Take back"), take_back)
        else:
            take_back()

    def tell(self, status: str) -> None:
        self.status = status
        browser.say(status)

    def receive(self, message: Json) -> None:
        kind = message["type"]
        current = message.get("revision") == self.state.get("revision")
        if kind == "state":
            self._take_state(message)
        elif kind == "refused":
            self._sent, self._source = False, None
            if message["code"] != "stale":
                self.tell(sentence(reason_of(message, self.state)))
        elif kind == "hint" and current and self.hint is not None:
            self.hint = message
            move = message["move"]
            self.selected = name_of(*halves(move)) if move[0].isdigit() else None
            browser.say(sentences.hint(self.state, message))
        elif kind == "odds" and current:
            self.odds = message["odds"]

    def _take_state(self, state: Json) -> None:
        before, self.state = self.state, state
        self._sent, self.status = False, ""
        self.selected = self.hint = self.odds = None
        if before.get("round") != state["round"]:
            self.hand.new_round()
            self.first_seal, self.folded = state["seal"], False
        if before and before["seat"] != state["seat"]:
            self.app.close()
        if state["seat"] is not None:
            self.anchor = state["seat"]
        elif state["turn"] in humans(state):
            self.anchor = state["turn"]
        held = [entry["tile"] for entry in state["hand"]]
        self.hand.follow(
            None if state["ending"] else state["seat"], held, self.app.settings["sort"]
        )
        if self.phase() == "your-turn":
            self.selected = self.hand.dragged  # it may have been lifted before the turn came
        self._arrived = effects.new_move(before, state)
        browser.say(sentences.announcement(before, state, self._arrived))
        if self.app.settings["sound"]:
            effects.sound_for(before, state, self._arrived)
        if self.app.dialog and browser.find("#odds-grid, #odds-waiting"):
            self.send("odds")
        self.play_if_stuck()

    def play_if_stuck(self) -> None:
        state = self.state
        stuck = state["actions"] and not any(entry["moves"] for entry in state["hand"])
        if not stuck or not self.app.settings["auto"]:
            return

        def move() -> None:
            if self.state is state and self.app.screen is self:
                self.draw_or_pass()

        self.app.later(self.sitting.pause() * 0.6, move)

    def render(self) -> Markup:
        state = self.state
        self.restful = bool(state) and state["turn"] is None
        if not state:
            return parts.dealing(self)
        offers = self.entry(self.selected)["moves"] if self.selected else []
        hinted = self.hinted_move()
        ends = self.board.offer(offers, state["ends"], hinted, lambda move: bound(self.play, move))
        over = [parts.on_felt(state), ends]
        open_ends = [] if state["ending"] else state["ends"]
        board = self.board.render(state["rules"], state["log"], open_ends, over)
        foot = ending_panel(self) if state["ending"] else parts.foot(self)
        return el(
            "main.table.ended" if state["ending"] else "main.table",
            parts.header(self, bound(dialogs.open_more, self)),
            el("div.banner", self.sitting.banner()),
            parts.other_seats(self),
            board,
            foot,
            id="table",
        )

    def placed(self) -> bool:
        if not self.state:
            return False
        if self.board.place(self.app.settings["large"]):
            return True
        if self._arrived:
            if browser.moving():
                effects.animate(self.board, self._arrived, self._source)
            self._arrived = self._source = None
        return False

    def home(self) -> str:
        return "#continue,#rematch,#hand button,h1"

    def wants_focus(self) -> str:
        return "button.end.hinted,button.end" if self.selected and not self.hand.dragged else ""

    def key(self, event: Any) -> bool:
        return bool(self.state) and table_key(self, event)

    def pointer(self, event: Any) -> bool:
        if not self.state:
            return False
        drag = self.hand.pointer(event)
        if drag:
            self._dragged(*drag)
            return True
        steered = self.board.pointer(event)
        if steered == "tap":
            self.selected = None
        return bool(steered)

    def _dragged(self, stage: str, tile: str, point: Point) -> None:
        my_turn = self.phase() == "your-turn"
        if stage == "lift":
            self.selected, self.status = tile if my_turn else None, ""
            return
        move = self.board.move_at(point, tile) if stage == "drop" else None
        self.selected = None
        if move and not my_turn:
            self.tell(_("It is not your turn yet."))
        elif move and move in self.entry(tile)["moves"]:
            self._source = point
            self.play(move)
        elif move:
            self.send("why", move=move)
        elif stage == "drop":
            self.hand.rearrange(tile, point)

    def up(self) -> bool:
        self.sitting.to_menu()
        return True

    def bookmark(self) -> list[Any] | None:
        return self.sitting.bookmark()

    def stored_elsewhere(self, name: str) -> None:
        self.sitting.stored_elsewhere(name)

    def revive(self) -> None:
        self.sitting.revive()

    def leave(self) -> None:
        self.sitting.leave()


def open_table(app: App, sitting: Sitting) -> TableScreen:
    table = TableScreen(app, sitting)
    app.show(table)
    return table
