"""A lesson, played at the real table: dealt from a script, with no engine and no save."""

import json

from doublesix_page.matches import starting
from doublesix_page.matches.connection import ScriptedConnection
from doublesix_page.matches.terms import terms
from doublesix_page.messages import ToWorker
from doublesix_page.platform import browser
from doublesix_page.storage.settings import PAUSES
from doublesix_page.storage.tables import new_table
from doublesix_page.type_names import Any, Json
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.words import N_, _

from . import card, course
from .playback import Playback

FIRST = "first"
SLOW = 500  # ms; a lesson may be sharing the line with the engine
READING = 12_000  # ms, so that a setting which draws for the player leaves time to read why


class LessonConnection(ScriptedConnection):
    heading = N_("Lesson")

    def __init__(self, app: App, name: str, lesson: Json, place: int) -> None:
        self._app, self._name, self._lesson = app, name, lesson
        self._playback = Playback(lesson["frames"], place)
        self._match = new_table(lesson["preset"], lesson["level"])  # whose figures the lesson gives
        self._shown: object = None
        self._said = ""
        self.screen = app.go("table", self)
        app.tell("")
        self._show()

    def send(self, message: ToWorker) -> None:
        if message["type"] == "move" and self._playback.take(message["move"]):
            self._show()
        elif message["type"] == "move" or message["type"] == "why":
            answer = self._playback.answer(message["move"], message.get("arm", ""))
            # The table closes a reason with a full stop of its own.
            refusal: Any = {"type": "refused", "code": "illegal", "reason": answer.rstrip(".")}
            self.screen.receive(refusal)
            if self._playback.hinted:
                browser.say(f"{answer} {card.spoken(self._playback.sentence())}")

    def pause(self) -> int:
        return READING

    def pointed_move(self) -> str:
        return self._playback.pointed_move()

    def holdup(self) -> str:
        return self._playback.holdup()

    def banner(self) -> Markup:
        onward = not self._playback.state["over"] and self._onward()
        return card.card(self._playback, self._app.engine, onward, self.to_menu)

    def epilogue(self) -> tuple[str, Child]:
        return "", self._onward()

    def to_menu(self) -> None:
        self._app.show_menu()
        if self._name in course.LESSONS:
            self._app.go("learn")

    def bookmark(self) -> list[Any]:
        return ["lesson", self._name, self._playback.place]

    def _onward(self) -> Child:
        playback, following = self._playback, course.after(self._name)
        if playback.finished:
            title, about = _("Play a match"), terms(self._match)
            go = bound(starting.begin, self._app, self._match)
            if following:
                title, about = _("Next lesson"), course.TITLES[following]
                go = bound(open_lesson, self._app, following)
            words = el("b", title), el("small", about)
            return el(
                "button.primary.two-lines",
                words,
                on=go,
                id="continue",
                data_step="last",
            )
        return playback.frame["wait"] == "next" and el(
            "button.primary", _("Next"), on=self._next, id="continue", data_step=playback.place
        )

    def _next(self) -> None:
        if self._app.screen is self.screen:
            self._playback.advance()
            self._show()

    def _show(self) -> None:
        playback, news = self._playback, ""
        if playback.state is not self._shown:
            self._shown = playback.state
            self.screen.receive(playback.state)
            news = browser.said()
        said = card.spoken(playback.sentence())
        browser.say(f"{news} {said * (said != self._said)}".strip())
        self._said = said
        if playback.finished:
            course.note_done(self._app.store, self._name)
        if playback.frame["wait"] == "pause":
            self._app.later(max(PAUSES[self._app.settings.pace], PAUSES["normal"]), self._next)


def open_lesson(app: App, name: str = FIRST, place: int = 0) -> None:
    """`name` is one of the course's, or a preset's, for the lesson on what is new in that game."""
    if name == FIRST:
        import first_lesson

        LessonConnection(app, name, json.loads(first_lesson.TEXT), place)
        return
    waiting = [(app.screen, app.dialog)]  # where it was asked for, until it comes

    def still_wanted() -> bool:
        return waiting == [(app.screen, app.dialog)]

    def slow() -> None:
        if still_wanted():
            app.remark(_("The lesson is on its way…"))

    def arrived(text: str) -> None:
        if still_wanted() and text:
            LessonConnection(app, name, json.loads(text), place)
        elif still_wanted():
            app.remark(_("That lesson could not be loaded. Check your connection."))
        waiting.clear()

    app.later(SLOW, slow)
    browser.fetch(f"lesson-{name}.json", app.acting(arrived))
