"""The app: what every screen is handed, and the drawing of the one that shows."""

import js

from doublesix_page.platform import browser
from doublesix_page.platform.engine import Engine
from doublesix_page.platform.history import History
from doublesix_page.platform.language import LanguageChoice
from doublesix_page.storage.past import PastMatches
from doublesix_page.storage.results import Results
from doublesix_page.storage.settings import Settings
from doublesix_page.storage.store import PREFIX, Store
from doublesix_page.type_names import Action, Callable, StorageEvent, Text
from doublesix_page.words import _

from . import markup
from .appearance import Appearance
from .dialogs import DialogFrame, question
from .events import Events
from .faults import Faults, engine_failure
from .focus import Focus
from .markup import el
from .notices import Notices
from .router import Router, Routes
from .screen import Screen

SAVE_AGAIN = 2000  # ms between tries at storing what found no room


class App(Router):
    def __init__(self, routes: Routes) -> None:
        super().__init__(routes, History())
        self.language = LanguageChoice(self.acting(self._reworded))
        self.store = Store()
        self.settings = Settings(self.store)
        self.results = Results(self.store)
        self.past = PastMatches(self.store)
        self.engine = Engine(self.render, self._revive)
        self.notices = Notices(self.store, self.engine)
        self._appearance = Appearance(self.settings)
        self._events = Events(self, self.render, self.move_on)
        self._faults = Faults(self, self.render)
        self._focus = Focus()
        self._frame = DialogFrame(self.close)
        self._drawn = self.screen

    def listen(self) -> None:
        self._events.listen()
        self._appearance.listen(self.render)
        self._frame.listen(self.acting(lambda _: self.close()))
        for kind in ("pointerup", "keydown"):
            browser.listen(js.document, kind, lambda _: self._wake_speakers())
        browser.listen_for_errors(self._faults.recover)
        for kind in ("popstate", "hashchange"):
            browser.listen(js.window, kind, self.acting(lambda _: self.move_on(self.navigated)))
        browser.listen(js.window, "storage", self.acting(self._stored_elsewhere))
        browser.listen(js.window, "resize", lambda _: self.render())
        browser.listen(js.document, "visibilitychange", lambda _: self.render())  # maybe a new day
        js.setInterval(self._save_again, SAVE_AGAIN)
        browser.listen(js.window, "pagehide", lambda _event: self._save_again())
        self.engine.connect()

    def acting(self, handler: Callable[..., object]) -> Callable[..., None]:
        """Wraps a callback from the browser so that its effect is drawn."""

        def act(*given: object) -> None:
            handler(*given)
            self.render()

        return act

    def move_on(self, action: Action) -> None:
        """Does what the player asked. If that leaves the screen, its notice stays behind."""
        told, screen = self.notices.text, self.screen
        action()
        if self.screen is not screen and self.notices.text is told:
            self.tell("")

    def later(self, milliseconds: float, action: Action) -> None:
        browser.later(milliseconds, self.acting(action))

    def show(self, screen: Screen) -> None:
        super().show(screen)
        browser.say("")

    def show_menu(self, notice: Text = "") -> None:
        self.go("menu")
        if notice:
            self.tell(notice)

    def tell(self, notice: Text) -> None:
        self.notices.text = notice

    def remark(self, text: str) -> None:
        """Tells the player something where they are looking: in the dialog, if one is open."""
        if self.dialog:
            self.dialog.remark = text
        else:
            self.tell(text)

    def confirm(self, title: str, text: str, yes: str, action: Action) -> None:
        self.choose(title, text, [(yes, action)])

    def choose(self, title: str, text: str, choices: list[tuple[str, Action]]) -> None:
        """Asks before something that cannot be undone."""
        self.open(question(title, text, choices, self.close))

    def render(self) -> None:
        guard, screen = self._events.guard, self.screen
        guard.release()
        markup.handlers.clear()
        if screen is not self._drawn:
            self._drawn = screen
            js.scrollTo(0, 0)
        self.language.follow(self.settings.language)
        self._appearance.apply(screen.instant)
        failed = self.engine.failure and screen.needs_engine
        shown = engine_failure(self.engine) if failed else screen.render()
        fault = self._faults.notice()
        notices = self.notices.render(not self.dialog and fault, screen.restful)
        js.glue.morph("app", el("div", notices, shown).text)
        if self.dialog:
            self._frame.show(self.dialog, fault)
        else:
            self._frame.hide()
        if not failed and screen.placed():
            self.render()
            return
        browser.mark_body("phase", "failed" if failed else self.screen.phase())
        self._focus.place(self.screen, bool(self.dialog), self._events.by_keyboard)
        guard.hold(self._events.scene(), self.screen.instant)
        self.keep_place()
        self._faults.drawn()

    def _reworded(self, loaded: bool) -> None:
        """Drops what was worded once, in the language before."""
        if not loaded:
            self.remark(_("That language could not be loaded. Check your connection."))
            return
        self.notices.reworded()
        if self.dialog:
            self.dialog.remark = ""
        for screen in self.screens:
            screen.reworded()
        browser.say("")

    def _wake_speakers(self) -> None:
        if self.settings.sound:
            # Opening the speakers blocks the page, so it waits until the tap has been drawn.
            browser.later(300, js.glue.wakeAudio)

    def _revive(self) -> None:
        for screen in list(self.screens):
            screen.revive()

    def _save_again(self) -> None:
        if self.store.failing:
            self.store.flush()
            if not self.store.failing:
                self.render()

    def _stored_elsewhere(self, event: StorageEvent) -> None:
        if event.key is None or event.key.startswith(PREFIX):
            name = event.key and event.key[len(PREFIX) :]
            self.store.changed_elsewhere(name)
            if name in ("settings", None):
                self.settings.reload()
            for screen in list(self.screens):
                screen.stored_elsewhere(name or "")
