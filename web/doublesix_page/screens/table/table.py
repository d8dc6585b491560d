"""The table screen: where a sitting is played, from the wait for the first deal."""

from doublesix_page.kinds import Action, Any
from doublesix_page.matches.sitting import Seat, Sitting
from doublesix_page.messages import FromWorker, State
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import _

from .dealt import Dealt
from .keys import table_key


def _kind_of(state: State) -> "type[Dealt]":
    if "hub" not in state:
        return Dealt
    from .trains.dealt import TrainsDealt

    return TrainsDealt


class TableScreen(Seat):
    restful = False

    def __init__(self, app: App, sitting: Sitting) -> None:
        self.instant, self.needs_engine = sitting.instant, sitting.needs_engine
        self._app, self._sitting = app, sitting
        self._dealt: Dealt | None = None
        app.show(self)

    def receive(self, message: FromWorker) -> None:
        if self._dealt:
            self._dealt.receive(message)
        elif message["type"] == "state":
            self._dealt = _kind_of(message)(self._app, self._sitting, message)
        if message["type"] == "state":
            self.restful = message["turn"] is None

    def phase(self) -> str:
        return self._dealt.play.phase() if self._dealt else "waiting"

    def render(self) -> Markup:
        if self._dealt:
            return self._dealt.render()
        engine = self._app.engine
        bar = el(
            "progress", max=100, value=engine.progress, aria_label=_("Getting the game ready…")
        )
        return el(
            "main.splash",
            el("h1", _("Shuffling…"), tabindex=-1),
            self._sitting.banner(),
            not engine.ready and bar,
            el("button", _(self._sitting.way_out), on=self._sitting.to_menu),
            id="dealing",
        )

    def placed(self) -> bool:
        return self._dealt is not None and self._dealt.placed()

    def home(self) -> str:
        return "#continue,#rematch,#hand button,h1"

    def wants_focus(self) -> str:
        dealt = self._dealt
        choosing = dealt and dealt.play.selected and not dealt.hand.dragged
        return "button.end.hinted,button.end" if choosing else self._sitting.wants_focus()

    def key(self, event: Any) -> bool:
        dealt = self._dealt
        return dealt is not None and table_key(dealt.play, dealt.hand, dealt.felt, event)

    def pointer(self, event: Any) -> bool:
        return self._dealt is not None and self._dealt.pointer(event)

    def up(self) -> bool:
        self._sitting.to_menu()
        return True

    def ask_to_leave(self, go: Action) -> None:
        self._sitting.ask_to_leave(go)

    def bookmark(self) -> list[Any] | None:
        return self._sitting.bookmark()

    def stored_elsewhere(self, name: str) -> None:
        self._sitting.stored_elsewhere(name)

    def reworded(self) -> None:
        if self._dealt:
            self._dealt.play.status = ""

    def revive(self) -> None:
        self._sitting.revive()

    def leave(self) -> None:
        self._sitting.leave()
