"""The review screen: stepping through finished rounds, with Master's grades."""

from doublesix_page.board.board import Board
from doublesix_page.kinds import Any, Json
from doublesix_page.matches import starting
from doublesix_page.platform import browser
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup
from doublesix_page.ui.screen import Screen
from doublesix_page.words.formats import sentence
from doublesix_page.words.phrases import reason_of

from . import parts
from .grading import Grading

THE_END = 1000  # past the last move of any round


class ReviewScreen(Screen):
    def __init__(self, app: App, match: Json, number: int | None) -> None:
        """`match` has the id, record, summary, seat and group. With no number, all its rounds."""
        self.app = app
        self.match = match
        self.whole = number is None
        self.seat: int = match["seat"]
        self.frames: Json = {}
        self.step = 0  # moves made on the board; the card speaks of the next one
        self.face_up = True
        self.board = Board()
        self.grading = Grading(app, match, self.seat, number)
        self._number = number
        self._origin = app.screen
        self.instant = self._origin.instant
        app.show_over(self)
        self.go_to(number)
        self.grading.start()

    def phase(self) -> str:
        return self._origin.phase()

    def leave(self) -> None:
        self.grading.cancel()

    def revive(self) -> None:
        if not self.frames:
            self.go_to(self._number)
        if self.grading.running:
            self.grading.start()

    def go_to(self, number: int | None, step: int = THE_END) -> None:
        def arrived(reply: Json) -> None:
            if self.app.screen is not self:
                return
            if reply["type"] == "refused":
                self.app.close()
                self.app.up()
                self.app.tell(sentence(reason_of(reply)))
            else:
                self.frames = reply
                self.board.fit()
                self.show_step(step)

        if self.frames and self.frames["round"] == number:
            self.show_step(step)
        else:
            message = {"type": "frames", "record": self.match["record"], "round": number}
            self.app.engine.ask_once(message, arrived)

    def show_step(self, step: int) -> None:
        self.step = max(0, min(step, len(self.frames["log"])))
        browser.say(" ".join(parts.card_lines(self)))

    def show_decision(self, decision: Json) -> None:
        self.go_to(decision["round"], decision["move"] - 1)
        browser.find("#review-screen").scrollIntoView()

    def decision(self) -> Json | None:
        """The grade of the move about to be made, if it was this seat's choice."""
        graded = self.grading.in_round(self.frames["round"])
        found = [decision for decision in graded if decision["move"] == self.step + 1]
        return found[0] if found else None

    def pick_seat(self, seat: int) -> None:
        self.grading.cancel()
        self.seat, self.grading = seat, Grading(self.app, self.match, seat, self._number)
        self.grading.start()

    def show_hands(self, face_up: bool) -> None:
        self.face_up = face_up

    def try_again(self, decision: Json) -> None:
        self.replay(decision["round"], decision["move"] - 1, self.seat)

    def replay(self, number: int, moves: int, seat: int) -> None:
        starting.branch(self.app, self.match["record"], number, moves, seat)

    def render(self) -> Markup:
        return parts.screen(self)

    def placed(self) -> bool:
        return bool(self.frames) and self.board.place(self.app.settings["large"])

    def key(self, event: Any) -> bool:
        step = {"ArrowLeft": -1, "ArrowRight": 1}.get(event.key)
        if step and self.frames:
            self.show_step(self.step + step)
        return bool(step)

    def pointer(self, event: Any) -> bool:
        if self.frames and event.type in ("pointerdown", "wheel"):
            self.board.area = browser.box(browser.find("#board"))  # this screen scrolls
        return bool(self.frames) and bool(self.board.pointer(event))
