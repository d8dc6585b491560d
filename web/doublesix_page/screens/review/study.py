"""The round on show in a review, and the place reached in it. No markup."""

from doublesix_page.board.board import board_for
from doublesix_page.matches import starting
from doublesix_page.matches.tries import round_margin
from doublesix_page.messages import Frames, FromWorker, GradedMove
from doublesix_page.platform import browser
from doublesix_page.type_names import TYPE_CHECKING, Handler, Json
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import bound
from doublesix_page.ui.screen import Screen
from doublesix_page.words import _
from doublesix_page.words.formats import sentence
from doublesix_page.words.moves import move_told
from doublesix_page.words.phrases import reason_of
from doublesix_page.words.results import round_result
from doublesix_page.words.sums import award_sum

from . import sentences
from .grading import Grading

if TYPE_CHECKING:
    from doublesix_page.storage.types import Origin


def ask_for_round(screen: Screen, app: App, match: Json, number: int | None, got: Handler) -> None:
    """Passes a round's frames to `got`, unless the screen has gone. A refusal closes it."""

    def arrived(reply: FromWorker) -> None:
        if app.screen is not screen:
            return
        if reply["type"] == "refused":
            app.close()
            app.up()
            app.tell(sentence(reason_of(reply)))
        else:
            # Online there are several people, and the record does not say which is the reader.
            got(dict(reply, you=match["seat"]) if match["group"] else reply)

    app.engine.ask_once({"type": "frames", "record": match["record"], "round": number}, arrived)


class Study:
    def __init__(
        self, screen: Screen, app: App, match: Json, grading: Grading, frames: Frames
    ) -> None:
        self.app, self.match, self.grading = app, match, grading
        self.step = 0  # moves made on the board; the card speaks of the next one
        self.face_up = True
        self.board = board_for(frames)
        self._screen = screen
        self._show(None, frames)
        self._steered = False  # the player has gone somewhere, and is not to be moved

    def go_to(self, number: int, step: int | None = None) -> None:
        """With no step, to the round's end."""
        if self.frames["round"] == number:
            self.show_step(step)
        else:
            ask_for_round(
                self._screen, self.app, self.match, number, lambda frames: self._show(step, frames)
            )

    def _show(self, step: int | None, frames: Frames) -> None:
        self.frames: Frames = frames
        self.board.fit()
        self.show_step(step)

    def show_step(self, step: int | None) -> None:
        last, self._steered = len(self.frames["log"]), True
        self.step = last if step is None else max(0, min(step, last))
        browser.say(" ".join(self.card_lines()))

    def show_decision(self, decision: GradedMove) -> None:
        self.go_to(decision["round"], decision["move"] - 1)
        browser.find("#review-screen").scrollIntoView()

    def open_on_verdict(self) -> None:
        slips = self.grading.slips()
        if slips and not self._steered:
            self.go_to(slips[0]["round"], slips[0]["move"] - 1)
        if self.grading.summary:
            browser.say(" ".join([self.verdict()] + self.card_lines()))

    def show_next_slip(self) -> None:
        slips, decision = self.grading.slips(), self.decision()
        after = slips.index(decision) + 1 if decision and decision in slips else 0
        slip = slips[after % len(slips)]
        self.go_to(slip["round"], slip["move"] - 1)

    def pick_seat(self, seat: int) -> None:
        self._steered = False
        self.grading.pick_seat(seat)

    def verdict(self) -> str:
        grading = self.grading
        rounds = list(grading.rounds.values())
        return sentences.verdict(self.frames, grading.seat, rounds, grading.decisions)

    def decision(self) -> GradedMove | None:
        """The grade of the move about to be made, if it was this seat's choice."""
        graded = self.grading.in_round(self.frames["round"])
        found = [decision for decision in graded if decision["move"] == self.step + 1]
        return found[0] if found else None

    def show_hands(self, face_up: bool) -> None:
        self.face_up = face_up

    def can_try(self) -> bool:
        """At a graded choice or, where nothing is graded, at any move of this seat's."""
        if self.frames["graded"]:
            return bool(self.decision())
        return any(one["seat"] == self.grading.seat for one in self.frames["log"][self.step :][:1])

    def try_from_here(self) -> None:
        self.replay(self.step, self.grading.seat, self.frames)

    def try_again(self, decision: GradedMove) -> None:
        replay = bound(self.replay, decision["move"] - 1, self.grading.seat)
        ask_for_round(self._screen, self.app, self.match, decision["round"], replay)

    def replay(self, moves: int, seat: int, frames: Frames) -> None:
        match, number, ending = self.match, frames["round"], frames["ending"]
        # A try begins with no tie before it, so a round that a tie had raised is no measure.
        raised = any(
            one["name"] == "after-tie"
            for entry in frames["log"]
            for one in entry.get("bonuses", [])
        )
        compares = not raised and (ending["award"] or frames["resigned"] is None)
        margin = round_margin(frames, ending["gains"], seat) if compares else None
        origin: Origin = {
            "id": match["id"],
            "record": match["record"],
            "group": match["group"],
            "seat": match["seat"],
            "whole": self.grading.whole,
            "round": number,
            "moves": moves,
            "tried_seat": seat,
            "margin": margin,
        }
        starting.branch(self.app, match["record"], number, moves, seat, origin)

    def analyse(self) -> None:
        """Opens the move on the card on the analysis board, as its own seat saw it."""

        def arrived(reply: FromWorker) -> None:
            if reply["type"] == "board" and self.app.screen is self._screen:
                self.app.go("analyse-move", reply["position"])

        record, number = self.match["record"], self.frames["round"]
        self.app.engine.ask_once(
            {"type": "position", "record": record, "round": number, "moves": self.step}, arrived
        )

    def card_lines(self) -> list[str]:
        frames, decision = self.frames, self.decision()
        if self.step == len(frames["log"]):
            return [round_result(frames) + ".", award_sum(frames)]
        entry = frames["log"][self.step]
        if not self.face_up and entry["seat"] != self.grading.seat:
            entry = entry.copy()
            entry.pop("tile", None)
        lines = [_("Next: {move}", move=move_told(frames, entry, "half"))]
        return lines + sentences.grade(frames, decision) if decision else lines
