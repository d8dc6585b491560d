"""The review screen: stepping through finished rounds, with Master's grades."""

from doublesix_page.messages import Frames
from doublesix_page.type_names import Json, KeyEvent, PointerEvent
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup
from doublesix_page.ui.screen import Screen

from . import parts
from .grading import Grading
from .study import Study, ask_for_round


class ReviewScreen(Screen):
    def __init__(
        self, app: App, match: Json, number: int | None, at: tuple[int, int] | None = None
    ) -> None:
        """`match` has the id, record, seat and group. With no number, all its rounds.

        `at` is a round and the moves made in it, to open on in place of the costliest move.
        """
        self.app = app
        self.match = match
        self.study: Study | None = None
        self._number, self._at = number, at
        self._grading = Grading(app, match, match["seat"], number, self._settled)
        self._origin = app.screen
        self.instant = self._origin.instant
        app.show_over(self)
        self.revive()

    def phase(self) -> str:
        return self._origin.phase()

    def leave(self) -> None:
        self._grading.cancel()

    def revive(self) -> None:
        if not self.study:
            number = self._at[0] if self._at else self._number
            ask_for_round(self, self.app, self.match, number, self._arrived)
        if self._grading.running or not self.study:
            self._grading.start()

    def _arrived(self, frames: Frames) -> None:
        self.study = Study(self, self.app, self.match, self._grading, frames)
        if self._at:
            self.study.show_step(self._at[1])

    def _settled(self) -> None:
        if self.study:
            self.study.open_on_verdict()

    def render(self) -> Markup:
        return parts.screen(self.study) if self.study else parts.waiting(self.app)

    def placed(self) -> bool:
        return self.study is not None and self.study.board.place(self.app.settings.large)

    def key(self, event: KeyEvent) -> bool:
        step = {"ArrowLeft": -1, "ArrowRight": 1}.get(event.key)
        if step and self.study:
            self.study.show_step(self.study.step + step)
        return bool(step)

    def pointer(self, event: PointerEvent) -> bool:
        return self.study is not None and bool(self.study.board.pointer(event))
