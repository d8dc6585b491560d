"""A puzzle, played at the real table. It holds only the moves made, and the host judges them."""

from doublesix_page.matches.connection import ScriptedConnection
from doublesix_page.messages import AskPuzzle, FromWorker, MakeMove, Puzzled, ToWorker
from doublesix_page.platform import browser
from doublesix_page.storage.settings import PAUSES
from doublesix_page.type_names import Any, Bookmark
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.words import N_, _
from doublesix_page.words.moves import move_name
from doublesix_page.words.phrases import reason_of

from . import card, sentences
from .attempts import Attempts

_HEADINGS = {"series": N_("Puzzle"), "daily": N_("Daily puzzle"), "mistake": N_("Your mistake")}


class PuzzleConnection(ScriptedConnection):
    needs_engine = True
    way_out = N_("Puzzles")

    def __init__(self, app: App, kind: str, key: str, moves: list[str] | None = None) -> None:
        """Without a key, it is today's."""
        self._app, self._kind, self._key = app, kind, key or browser.today()
        self._attempts = Attempts(app)
        self._moves = moves or []
        self._puzzle: Puzzled | None = None
        self._ticket = 0  # of the question that is yet to be answered
        self._shown = False
        self._next = ""  # the puzzle to go on to, once this one is solved
        self.heading = _HEADINGS[kind]
        self.match_id = f"{kind}:{self._key}"
        source = self._attempts.open(kind, self._key)
        if not source:
            self._give_up(_("That match is no longer in History."))
            return
        self._source = source
        self.screen = app.go("table", self)
        app.tell("")
        self._ask(self._moves)

    def send(self, message: ToWorker) -> None:
        if message["type"] != "move" and message["type"] != "why":
            return
        if self.holdup():
            refusal: Any = {"type": "refused", "code": "illegal", "reason": self.holdup()[:-1]}
            self.screen.receive(refusal)
        else:
            self._ask(self._moves, message)

    def holdup(self) -> str:
        puzzle = self._puzzle
        if puzzle and puzzle["wrong"]:
            return _("Tap Try again to take that move back.")
        return _("This puzzle is solved.") if puzzle and puzzle["solved"] else ""

    def pause(self) -> int:
        return PAUSES[self._app.settings.pace]

    def pointed_move(self) -> str:
        best = self._puzzle and self._puzzle["best"]
        return best["text"] if best and self._shown else ""

    def banner(self) -> Child:
        puzzle = self._puzzle
        if not puzzle:
            return None
        number = self._key if self._kind == "series" else ""
        return card.card(self._app, puzzle, number, not puzzle["state"]["over"] and self._button())

    def headline(self) -> str:
        """The round may have been lost before the puzzle began."""
        return sentences.line_result(self._puzzle) if self._puzzle else ""

    def epilogue(self) -> tuple[Child, Child]:
        return "", self._button()

    def to_menu(self) -> None:
        self._app.go("puzzles")

    def bookmark(self) -> Bookmark:
        return ["puzzle", self._kind, self._key, self._moves]

    def revive(self) -> None:
        self._ask(self._moves)

    def leave(self) -> None:
        self._app.engine.forget(self._ticket)
        self._puzzle = None

    def _button(self) -> Markup:
        puzzle = self._puzzle
        assert puzzle
        if puzzle["wrong"]:
            again = bound(self._ask, self._moves[: puzzle["wrong"]["place"]])
            return el("button.primary", _("Try again"), on=again, id="continue")
        if puzzle["solved"] and self._next:
            onward = bound(self._app.go, "puzzle", self._kind, self._next)
            return el("button.primary", _("Next puzzle"), on=onward, id="continue")
        if puzzle["solved"]:
            return el("button.primary", _("Done"), on=self.to_menu, id="continue")
        return el("button", _("Show me"), on=self._show_move, id="show-move")

    def _next_key(self) -> str:
        if self._kind == "series":
            return self._attempts.next_in_series(int(self._key))
        return (self._attempts.mistakes()[0] or [""])[0] if self._kind == "mistake" else ""

    def _show_move(self) -> None:
        best = self._puzzle and self._puzzle["best"]
        if best and not self._ticket:
            self._shown = True
            self._attempts.note(self._kind, self._key, "shown")
            browser.say(_("The move is {move}.", move=move_name(best, "arm")))

    def _ask(self, moves: list[str], then: MakeMove | None = None) -> None:
        """A newer question replaces one that is still unanswered."""
        engine = self._app.engine
        engine.forget(self._ticket)
        question: AskPuzzle = {"type": "puzzle", "source": self._source, "moves": moves}
        if then:
            question["then"] = then
        self._ticket = engine.ask(question, bound(self._answered, bool(then)))

    def _answered(self, tried: bool, reply: FromWorker) -> None:
        self._app.engine.forget(self._ticket)
        self._ticket = 0
        if reply["type"] == "puzzled":
            self._take(reply, tried)
        elif tried:
            self.screen.receive(reply)
        else:
            self._give_up(_("That puzzle could not be set: {reason}.", reason=reason_of(reply)))

    def _take(self, puzzle: Puzzled, tried: bool) -> None:
        said = self._puzzle and sentences.standing(self._puzzle)
        self._puzzle, self._moves, self._shown = puzzle, puzzle["moves"], False
        self.cheers = puzzle["solved"]  # a wrong try may still win the round
        if puzzle["solved"]:
            self._attempts.note(self._kind, self._key, "solved")
            self._next = self._next_key()
        elif puzzle["wrong"] and tried:
            self._attempts.note(self._kind, self._key, "wrong")
        self.screen.receive(puzzle["state"])
        if sentences.standing(puzzle) != said:
            browser.say(f"{browser.said()} {sentences.standing(puzzle)}".strip())

        def reply() -> None:
            if self._puzzle is puzzle and puzzle["reply"] and not self._ticket:
                self._ask(self._moves + [puzzle["reply"]])

        if puzzle["reply"]:
            self._app.later(self.pause(), reply)

    def _give_up(self, why: str) -> None:
        self.to_menu()
        self._app.tell(why)
