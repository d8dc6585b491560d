"""One minute of a drill: its questions, the play that leads to each, the clock and the score."""

from catalogue import USUAL_SEATS
from doublesix_page.messages import AskDrill, Drilled, DrillKind, FromWorker, LogEntry
from doublesix_page.platform import browser
from doublesix_page.platform.sound import sound
from doublesix_page.storage import drills
from doublesix_page.storage.settings import PAUSES
from doublesix_page.ui.app import App
from doublesix_page.words.moves import move_told

from . import sentences

SECONDS = 60
# A pass is what there is to notice, so it stays up longer. Draws come in runs.
_LINGER = {"play": 1.0, "pass": 1.8, "draw": 0.7}


class Run:
    def __init__(self, app: App, kind: DrillKind, preset: str, seed: str, pace: str) -> None:
        """A given seed starts at the first level, so that all who follow a link meet the same."""
        self.kind, self.preset = kind, preset
        self.stored = drills.load_all(app.store, preset).get(kind) or drills.begun()
        self.progress = drills.begun() if seed else self.stored
        self.seconds = self.asked = self.right = 0
        self.shown: Drilled | None = None
        self.frame = 0
        self.given: int | None = None  # the answer
        self.over = False
        self._app, self._pace = app, pace
        self._seed, self._shared = seed or browser.random_hex(), bool(seed)
        self._coming: Drilled | None = None
        self._ticket = 0
        self._viewing = 0  # tells the present viewing's timer from an earlier one's
        self._stopped = False
        self.ask()
        browser.later(1000, self._tick)

    @property
    def watching(self) -> bool:
        return self.shown is not None and self.frame < len(self.shown["frames"]) - 1

    def log(self) -> list[LogEntry]:
        """The moves as far as they have been watched."""
        assert self.shown
        log = self.shown["log"]
        return log[: len(log) - len(self.shown["frames"]) + 1 + self.frame]

    def ask(self) -> None:
        """For the next question. It is sent while the last answer is still being read."""
        table = self._app.settings.table_of(self.preset)
        own = table and table["preset"] == self.preset and not self._shared
        message: AskDrill = {
            "type": "drill",
            "kind": self.kind,
            "preset": self.preset,
            "seats": len(table["players"]) if table and own else USUAL_SEATS[self.preset],
            "seed": f"{self._seed} {self.asked}",
            "level": self.progress["level"],
        }
        self._ticket = self._app.engine.ask_once(message, self._heard)

    def revive(self) -> None:
        if not (self._coming or self.over) and (not self.shown or self.given is not None):
            self.ask()

    def stop(self) -> None:
        self._stopped = True
        self._app.engine.forget(self._ticket)
        self._app.engine.send({"type": "cancel", "job": "drill"})

    def answer(self, given: int) -> None:
        assert self.shown
        right = given == self.shown["question"]["right"]
        self.given, self.asked, self.right = given, self.asked + 1, self.right + right
        self.progress = drills.answered(self.progress, right)
        self._save()
        if self._app.settings.sound:
            sound("score" if right else "pass")
        browser.say(
            " ".join([sentences.verdict(self.shown, given)] + sentences.working(self.shown))
        )
        if self.seconds < SECONDS:
            self.ask()

    def go_on(self) -> None:
        """The clock never cuts a question short: the minute ends with the answer after it."""
        self.over = self.seconds >= SECONDS
        self.shown, self.given = None, None
        if self.over:
            browser.say(sentences.score(self.right, self.asked))
        elif self._coming:
            self._show(self._coming)

    def watch(self) -> None:
        self._viewing += 1
        self.frame = 0
        self._step(self._viewing)

    def _heard(self, message: FromWorker) -> None:
        assert message["type"] == "drilled"
        self._coming = message
        if not self.shown:
            self._show(message)

    def _show(self, message: Drilled) -> None:
        self.shown, self._coming = message, None
        self.frame = len(message["frames"]) - 1
        if self.frame and self._pace != "instant":
            self.watch()
        else:
            browser.say(sentences.question(message))

    def _step(self, viewing: int) -> None:
        assert self.shown
        last = self.log()[-1:] if self.frame else []
        said = [move_told(self.shown, entry, "half") for entry in last]
        if self.watching:
            pause = PAUSES.get(self._pace) or PAUSES[self._app.settings.pace]
            linger = _LINGER[last[0]["parts"]["kind"]] if last else 1.5
            self._app.later(pause * linger, lambda: self._advance(viewing))
        elif self.given is None:
            said.append(sentences.question(self.shown))
        browser.say(" ".join(said))

    def _advance(self, viewing: int) -> None:
        if viewing == self._viewing and self.watching and not self._stopped:
            self.frame += 1
            self._step(viewing)

    def _tick(self) -> None:
        if self._stopped or self.seconds >= SECONDS:
            return
        browser.later(1000, self._tick)
        if self.shown and self.given is None and browser.is_shown():
            self.seconds += 1
            self._app.render()

    def _save(self) -> None:
        behind = self._shared and self.progress["level"] < self.stored["level"]
        kept = self.stored if behind else self.progress
        best = max(self.stored["best"], self.right)
        drills.save(
            self._app.store,
            self.preset,
            self.kind,
            {"level": kept["level"], "run": kept["run"], "best": best},
        )
