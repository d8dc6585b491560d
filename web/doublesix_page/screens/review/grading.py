"""One seat's grades, as they arrive from the worker."""

from doublesix_page.matches.coaching import aided_in
from doublesix_page.messages import FromWorker, Graded, GradedMove, GradedRound
from doublesix_page.type_names import Action, Json
from doublesix_page.ui.app import App


class Grading:
    def __init__(
        self, app: App, match: Json, seat: int, number: int | None, settled: Action
    ) -> None:
        """Grades one round, or with no number the whole match.

        `settled` is called once every choice has its grade, and again once the luck is weighed.
        """
        self._settled = settled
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
                "aided": aided_in(self._app, self._match["id"]),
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

    def slips(self) -> list[GradedMove]:
        """The costliest first. None until the order is settled."""
        if len(self.decisions) < self.total:
            return []
        slips = [one for one in self.decisions if one["verdict"] not in ("best", "fine")]
        return sorted(slips, key=lambda one: (-one["loss"], one["round"], one["move"]))

    def _stop(self) -> None:
        self.running = False
        self._app.engine.forget(self._ticket)

    def _receive(self, message: FromWorker) -> None:
        if message["type"] == "grading":
            self.total = message["total"]
        elif message["type"] == "grade":
            self.decisions.append(message)
            if len(self.decisions) == self.total:
                self._settled()
        elif message["type"] == "graded-round":
            self.rounds[message["round"]] = message
        else:
            self._stop()
        if message["type"] == "graded":
            self.summary = message
            self._settled()
