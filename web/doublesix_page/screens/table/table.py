"""The table screen: where a match is played, from the wait for the first deal."""

from doublesix_page.layouts import class_for
from doublesix_page.matches.connection import MatchConnection, MatchScreen
from doublesix_page.messages import FromWorker
from doublesix_page.platform import browser
from doublesix_page.platform.wake_lock import keep_screen_on
from doublesix_page.type_names import Action, Any, KeyEvent, PointerEvent
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import _

from .keys import table_key
from .view import TableView


class TableScreen(MatchScreen):
    restful = False

    def __init__(self, app: App, connection: MatchConnection) -> None:
        self.instant, self.needs_engine = connection.instant, connection.needs_engine
        self._app, self._connection = app, connection
        self._view: TableView | None = None
        app.show(self)

    def receive(self, message: FromWorker) -> None:
        if self._view:
            self._view.receive(message)
        elif message["type"] == "state":
            self._view = class_for(message, "view")(self._app, self._connection, message)
        if message["type"] == "state":
            self.restful = message["turn"] is None
            keep_screen_on(not self.restful)

    def phase(self) -> str:
        return self._view.play.phase() if self._view else "waiting"

    def render(self) -> Markup:
        if self._view:
            return self._view.render()
        engine = self._app.engine
        bar = el(
            "progress", max=100, value=engine.progress, aria_label=_("Getting the game ready…")
        )
        return el(
            "main.splash",
            el("h1", _("Shuffling…"), tabindex=-1),
            self._connection.banner(),
            not engine.ready and bar,
            el("button", _(self._connection.way_out), on=self._connection.to_menu),
            id="dealing",
        )

    def placed(self) -> bool:
        return self._view is not None and self._view.placed()

    def awaits_answer(self) -> bool:
        return self._view is not None and self._view.play.sent is not None

    def home(self) -> str:
        return "#continue,#rematch,#hand button,h1"

    def wants_focus(self) -> str:
        view = self._view
        if view and view.play.selected and not view.hand.dragged:
            return "button.end.hinted,button.end"
        return "#continue" if view and view.play.script and browser.find("#continue") else ""

    def key(self, event: KeyEvent) -> bool:
        view = self._view
        return view is not None and table_key(view.play, view.hand, view.felt.board, event)

    def pointer(self, event: PointerEvent) -> bool:
        return self._view is not None and self._view.pointer(event)

    def up(self) -> bool:
        self._connection.to_menu()
        return True

    def ask_to_leave(self, go: Action) -> None:
        self._connection.ask_to_leave(go)

    def bookmark(self) -> list[Any] | None:
        return self._connection.bookmark()

    def stored_elsewhere(self, name: str) -> None:
        self._connection.stored_elsewhere(name)

    def reworded(self) -> None:
        if self._view:
            self._view.play.status = ""

    def revive(self) -> None:
        self._connection.revive()

    def leave(self) -> None:
        keep_screen_on(False)
        self._connection.leave()
