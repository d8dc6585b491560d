"""The match as this screen has it: what the player does, and what the host answers. No markup."""

from doublesix_page.matches.connection import MatchConnection, ScriptedConnection
from doublesix_page.messages import FromWorker, HeldTile, Hint, MoveParts, State, ToWorker
from doublesix_page.platform import browser
from doublesix_page.storage.results import humans
from doublesix_page.ui.app import App
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _
from doublesix_page.words.formats import sentence
from doublesix_page.words.phrases import reason_of

from . import sentences
from .ending_pace import EndingPace, won_here
from .order import HandOrder, received


class Play:
    def __init__(self, app: App, connection: MatchConnection, state: State) -> None:
        self.app = app
        self.connection = connection
        self.script = connection if isinstance(connection, ScriptedConnection) else None
        self.state = state
        self.order = HandOrder(connection.hand_orders(), connection.keep_hand_orders)
        self.anchor = 0  # the seat drawn at the bottom
        self.selected: str | None = None
        self.sent: ToWorker | None = None  # what the host is yet to answer
        self.hinting = False
        self.hint: Hint | None = None  # None while the host is still thinking
        self.odds: dict[str, list[float]] | None = None
        self.status = ""  # a refusal, until the next thing happens
        self.calling = False  # the last move is fresh, and its seat is still calling it out
        self.folded = False  # the result panel is put aside
        self.ending_pace = EndingPace(app, connection)
        self.first_seal = state["seal"]  # as shown when this round began, to check the deal against
        self._round_dialog: Dialog | None = None
        self._wants_odds = False
        self._take_state(state)

    def phase(self) -> str:
        state = self.state
        if self.sent:
            return "waiting"
        if state["over"]:
            return "match-over"
        if state["turn"] is None:
            return "waiting" if state["seat"] in state["ready"] else "round-over"
        if state["turn"] == state["seat"]:
            return "your-turn"
        return "covered" if state["seat"] is None and state["turn"] in humans(state) else "waiting"

    def cheers(self) -> bool:
        return won_here(self.state) and (not self.script or self.script.cheers)

    def entry(self, tile: str) -> HeldTile:
        return next(entry for entry in self.state["hand"] if entry["tile"] == tile)

    def offers(self) -> list[MoveParts]:
        """The moves of the selected tile."""
        return self.entry(self.selected)["moves_parts"] if self.selected else []

    def hinted_move(self) -> str:
        if self.script:
            return self.script.pointed_move()
        return self.hint["move"] if self.hint else ""

    def tap(self, tile: str) -> None:
        if self.phase() != "your-turn":
            self.not_yet()
            return
        entry, self.status = self.entry(tile), ""
        if not entry["moves"]:
            self.selected = None
            self.ask_why(tile)
        elif self.hint and self.hint["move"] in entry["moves"]:
            self.move(self.hint["move"])
        elif entry["same"] or (self.app.settings.quick and not self.script):
            self.selected = None
            hinted = self.hinted_move()
            self.move(hinted if hinted in entry["moves"] else entry["best"])
        else:
            self.selected = None if self.selected == tile else tile

    def pick(self, offer: MoveParts) -> None:
        """Plays the selected tile on the end that the player chose."""
        if self.phase() == "your-turn" and self.offers_to_pick():
            self.app.settings.set("quick_offered", not self.entry(offer["tile"])["same"])
        self.move(offer["text"])

    def offers_to_pick(self) -> bool:
        """Whether "Always pick for me" is still on offer."""
        return not (self.app.settings.quick_offered or self.script)

    def always_pick(self) -> None:
        self.app.settings.set("quick", True)
        if self.selected:
            self.pick(self.entry(self.selected)["best_parts"])

    def draw_or_pass(self) -> None:
        if self.phase() != "your-turn":
            return
        if self.state["actions"]:
            self.move(self.state["actions"][0])
        else:
            self.ask_why("draw" if self.state["boneyard"] else "pass")

    def move(self, move: str) -> None:
        if self.phase() == "your-turn":
            self._act({"type": "move", "revision": self.state["revision"], "move": move})

    def lay(self, tiles: list[str], arm: str) -> None:
        """Plays several tiles on one arm."""
        revision, first, rest = self.state["revision"], tiles[0], tiles[1:]
        self._act({"type": "move", "revision": revision, "move": first, "arm": arm, "then": rest})

    def uncover(self) -> None:
        self._act({"type": "look", "revision": self.state["revision"]})

    def next_round(self) -> None:
        self._act({"type": "next", "revision": self.state["revision"]})

    def resign(self, seat: int | None = None) -> None:
        self._act({"type": "resign"} if seat is None else {"type": "resign", "seat": seat})

    def take_back(self) -> None:
        def take_back() -> None:
            self._act({"type": "take-back", "revision": self.state["revision"]})

        if not self.state["take_back"]:
            return
        warning = self.connection.take_back_warning()
        if warning:
            self.app.confirm(_("Take back"), warning, _("Take back"), take_back)
        else:
            take_back()

    def ask_why(self, move: str, arm: str = "") -> None:
        """Has the host say why a move cannot be made, or why a tile cannot go on an arm."""
        self.connection.send(
            {"type": "why", "revision": self.state["revision"], "move": move, "arm": arm}
        )

    def toggle_hint(self) -> None:
        if self.hinting:
            self.hinting, self.hint, self.selected = False, None, None
            self.connection.send({"type": "cancel", "job": "hint"})
        elif self.connection.assists and self.phase() == "your-turn":
            self.hinting, self.status = True, ""
            self.connection.send({"type": "hint", "revision": self.state["revision"]})

    def open_for_round(self, dialog: Dialog, wants_odds: bool = False) -> None:
        """Opens a dialog that has nothing to show once the round has ended, and closes then."""
        self.app.open(dialog)
        self._round_dialog, self._wants_odds = dialog, wants_odds
        self._tend_dialog()

    def not_yet(self) -> None:
        holdup = self.script and self.script.holdup()
        self.tell("" if self.sent else holdup or _("It is not your turn yet."))

    def tell(self, status: str) -> None:
        self.status = status
        browser.say(status)

    def receive(self, message: FromWorker) -> None:
        revision = self.state["revision"]
        if message["type"] == "state":
            self._take_state(message)
        elif message["type"] == "refused":
            self.sent = None
            if message["code"] != "stale":
                self.tell(sentence(reason_of(message, self.state)))
        elif message["type"] == "hint" and message["revision"] == revision and self.hinting:
            self.hint, self.selected = message, message["parts"]["tile"] or None
            browser.say(sentences.hint(self.state, message))
        elif message["type"] == "odds" and message["revision"] == revision:
            self.odds = message["odds"]

    def move_if_stuck(self) -> None:
        state = self.state
        stuck = state["actions"] and not any(entry["moves"] for entry in state["hand"])
        # To another person, a draw that could have been a choice must not show by its timing.
        telling = len(humans(state)) > 1 and not state["plainly_forced"]
        if not stuck or telling or not self.app.settings.auto:
            return

        def move() -> None:
            if self.state is state and self.app.screen is self.connection.screen:
                self.draw_or_pass()

        self.app.later(self.connection.pause() * 0.6, move)

    def _act(self, message: ToWorker) -> None:
        """Sends something that changes the table, and waits for the answer."""
        if not self.sent:
            self.sent = message
            self._clear()
            self.connection.send(message)

    def _clear(self) -> None:
        self.selected, self.hinting, self.hint, self.status = None, False, None, ""

    def _take_state(self, state: State) -> None:
        before, self.state = self.state, state
        self.sent = self.odds = None
        self.calling = False
        self._clear()
        if before["round"] != state["round"]:
            self.first_seal, self.folded = state["seal"], False
        if before["seat"] != state["seat"]:
            self.app.close()
        if state["seat"] is not None:
            self.anchor = state["seat"]
        elif state["turn"] is not None and state["turn"] in humans(state):
            self.anchor = state["turn"]
        self.order.follow(
            f"{self.connection.match_id}:{state['round']}",
            None if state["ending"] else state["seat"],
            [entry["tile"] for entry in state["hand"]],
            received(state),
            self.app.settings.sort,
        )
        self.ending_pace.follow(before, state, self.cheers())
        self._tend_dialog()
        self.move_if_stuck()

    def _tend_dialog(self) -> None:
        if not self.app.dialog or self.app.dialog is not self._round_dialog:
            return
        if self.state["ending"]:
            self.app.close()
        elif self._wants_odds:
            self.connection.send({"type": "odds", "revision": self.state["revision"]})
