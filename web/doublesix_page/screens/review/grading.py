"""One seat's grades, as they arrive from the worker."""

from doublesix_page.kinds import Json
from doublesix_page.messages import FromWorker, Graded, GradedMove, GradedRound
from doublesix_page.ui.app import App


class Grading:
    def __init__(self, app: App, match: Json, seat: int, number: int | None) -> None:
        """Grades one round, or with no number the whole match."""
        self._app, self._match, self.seat, self._number = app, match, seat, number
        self.whole = number is None
        self.total = 0
        self.decisions: list[GradedMove] = []
        self.rounds: dict[int, GradedRound] = {}
        self.summary: Graded | None = None
        self.running = False
        self._ticket = 0

    def start(self) -> None:
        self._stop()
        self.running, self.decisions = True, []
        self._ticket = self._app.engine.ask(
            {
                "type": "grade",
                "record": self._match["record"],
                "seat": self.seat,
                "round": self._number,
            },
            self._receive,
        )

    def pick_seat(self, seat: int) -> None:
        self.cancel()
        self.seat, self.total, self.rounds, self.summary = seat, 0, {}, None
        self.start()

    def cancel(self) -> None:
        if self.running:
            self._app.engine.send({"type": "cancel", "job": "grade"})
        self._stop()

    def in_round(self, number: int) -> list[GradedMove]:
        return [decision for decision in self.decisions if decision["round"] == number]

    def _stop(self) -> None:
        self.running = False
        self._app.engine.forget(self._ticket)

    def _receive(self, message: FromWorker) -> None:
        match = self._match
        if message["type"] == "grading":
            self.total = message["total"]
        elif message["type"] == "grade":
            self.decisions.append(message)
        elif message["type"] == "graded-round":
            self.rounds[message["round"]] = message
        else:
            self._stop()
        if message["type"] == "graded":
            self.summary = message
            own_match = self._number is None and self.seat == match["seat"]
            if own_match and message["accuracy"] is not None:
                self._app.results.note_accuracy(
                    match["id"], match["summary"], self.seat, message["accuracy"], match["group"]
                )
