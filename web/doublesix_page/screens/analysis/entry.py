"""The position on the analysis board, step by step as it is entered. No markup."""

from doublesix_page.messages import Analysed, FromWorker, Known, MoveParts, Refused
from doublesix_page.type_names import Action, Json
from doublesix_page.ui.app import App

# The stages are "table" and "hand", then "leader" or else "chain" and "counts", and last "play".
_BEFORE = {"hand": "table", "leader": "hand", "chain": "hand", "counts": "chain"}
_ENTERED_AT = {"leader": ["leader"], "chain": ["holds", "lacks", "then"], "hand": ["forced_lead"]}
MOST_EFFORT = 7
LONGER = 2  # steps of effort, each of which doubles the deals


def moves_key(position: Json) -> str:
    return "then" if "chain" in position else "moves"


class Entry:
    """The host judges every step. `shown` is called when it has taken or refused one."""

    def __init__(self, app: App, stage: str, position: Json, shown: Action) -> None:
        self.stage, self.position = stage, position
        self.board: Known | None = None
        self.refusal: Refused | None = None
        self.analysis: Analysed | None = None
        self.effort = 1
        self.earlier: list[tuple[str, Json]] = []
        self._app, self._shown = app, shown
        self._asking = self._thinking = 0

    def waiting(self) -> bool:
        return self._app.engine.awaits(self._asking)

    def thinking(self) -> bool:
        return self._app.engine.awaits(self._thinking)

    def lies(self) -> bool:
        """Whether it is given as it lies, and not by its moves."""
        return "chain" in self.position

    def own_turn(self) -> bool:
        board = self.board
        return self.stage == "play" and board is not None and board["turn"] == self.position["seat"]

    def refresh(self) -> None:
        self._ask(self.stage, self.position)

    def step_to(self, stage: str, changes: Json) -> None:
        """A step that is taken only if the host agrees."""
        if not self.waiting():
            self._ask(stage, self.position | changes, onward=True)

    def amend(self, changes: Json) -> None:
        """A step in a form. It stands even if it is refused, since the next may put it right."""
        self.earlier.append((self.stage, self.position))
        self.position = self.position | changes
        self.refresh()

    def lay(self, play: MoveParts) -> None:
        chain, halves = self.position["chain"], [play["inner"], play["outer"]]
        if play["arm"] == "W":
            self.step_to("chain", {"chain": ["{1}-{0}".format(*halves)] + chain})
        else:
            self.step_to("chain", {"chain": chain + ["{}-{}".format(*halves)]})

    def play(self, move: str, drawn: str = "") -> None:
        position, key = self.position, moves_key(self.position)
        self.step_to(
            "play",
            {key: position[key] + [move], "drawn": position["drawn"] + [drawn] * bool(drawn)},
        )

    def start_again(self) -> None:
        self.earlier.append((self.stage, self.position))
        self.stage = "table"
        self.refresh()

    def can_undo(self) -> bool:
        return bool(self.earlier or self.board)

    def undo(self) -> None:
        if self.can_undo() and not self.waiting():
            self.stage, self.position = self.earlier.pop() if self.earlier else self._step_before()
            self.refresh()

    def _step_before(self) -> tuple[str, Json]:
        """For a position that came whole, from a link, a review or a reload."""
        stage, position, key = self.stage, self.position, moves_key(self.position)
        if stage == "play" and position[key] and self.board:
            drawn = position["drawn"][: -1 if "tile" in self.board["log"][-1] else None]
            return stage, position | {key: position[key][:-1], "drawn": drawn}
        if stage == "chain" and position["chain"]:
            return stage, position | {"chain": position["chain"][:-1]}
        before = _BEFORE.get(stage, "counts" if self.lies() else "leader")
        later = _ENTERED_AT.get(before, [])
        return before, {name: position[name] for name in position if name not in later}

    def _ask(self, stage: str, position: Json, onward: bool = False) -> None:
        def answered(reply: FromWorker) -> None:
            if reply["type"] == "refused":
                self.refusal = reply
            elif reply["type"] == "board":
                if onward:
                    self.earlier.append((self.stage, self.position))
                self.stage, self.position, self.board = stage, reply["position"], reply
                self.refusal, self.analysis, self.effort = None, None, 1
            if self.own_turn() and not self.analysis:
                self._analyse()
            self._shown()

        self.stop()
        if stage == "table":
            self.refusal = self.board = None
        else:
            self._asking = self._app.engine.ask_once(
                {"type": "board", "position": position, "stage": stage}, answered
            )

    def stop(self) -> None:
        engine = self._app.engine
        if self.thinking():
            engine.send({"type": "cancel", "job": "analysis"})
        engine.forget(self._asking)
        engine.forget(self._thinking)

    def can_think_longer(self) -> bool:
        return bool(self.analysis and not self.analysis["exact"]) and self.effort < MOST_EFFORT

    def think_longer(self) -> None:
        if not self.thinking():
            self._analyse(LONGER)

    def _analyse(self, more: int = 0) -> None:
        def answered(reply: FromWorker) -> None:
            if reply["type"] == "analysed":
                self.analysis, self.effort = reply, effort
                self._shown()

        effort = self.effort + more
        self._thinking = self._app.engine.ask_once(
            {"type": "analyse", "position": self.position, "effort": effort}, answered
        )
