"""One seat's grades, as they arrive from the worker."""

from doublesix_page.kinds import Json
from doublesix_page.ui.app import App


class Grading:
    def __init__(self, app: App, match: Json, seat: int, number: int | None) -> None:
        """Grades one round, or with no number the whole match."""
        self._app, self._match, self._seat, self._number = app, match, seat, number
        self.total = 0
        self.decisions: list[Json] = []
        self.rounds: dict[int, Json] = {}
        self.summary: Json | None = None
        self.running = False
        self._ticket = 0

    def start(self) -> None:
        self._stop()
        self.running, self.decisions = True, []
        message = {"type": "grade", "record": self._match["record"], "seat": self._seat}
        self._ticket = self._app.engine.ask(message | {"round": self._number}, self._receive)

    def cancel(self) -> None:
        if self.running:
            self._app.engine.send({"type": "cancel", "job": "grade"})
        self._stop()

    def in_round(self, number: int) -> list[Json]:
        return [decision for decision in self.decisions if decision["round"] == number]

    def _stop(self) -> None:
        self.running = False
        self._app.engine.forget(self._ticket)

    def _receive(self, message: Json) -> None:
        kind, match = message["type"], self._match
        if kind == "grading":
            self.total = message["total"]
        elif kind == "grade":
            self.decisions.append(message)
        elif kind == "graded-round":
            self.rounds[message["round"]] = message
        else:
            self._stop()
        if kind == "graded":
            self.summary = message
            own_match = self._number is None and self._seat == match["seat"]
            if own_match and message["accuracy"] is not None:
                self._app.results.note_accuracy(
                    match["id"], match["summary"], self._seat, message["accuracy"], match["group"]
                )
