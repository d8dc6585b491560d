"""The app: what every screen is handed, and the drawing of the one that shows."""

import js

from doublesix_page.platform import browser
from doublesix_page.platform.engine import Engine
from doublesix_page.platform.history import History
from doublesix_page.platform.language import Speaker
from doublesix_page.storage.past import PastMatches
from doublesix_page.storage.results import Results
from doublesix_page.storage.settings import Settings
from doublesix_page.storage.store import PREFIX, Store
from doublesix_page.type_names import Action, Any, Json, Text
from doublesix_page.words import _, worded

from . import faults, markup, widgets
from .events import Events
from .markup import Markup, el
from .router import Router
from .screen import Dialog, Screen

MOST_NOTICES = 2  # about stored data at one time; any others follow
SAVE_AGAIN = 2000  # ms between tries at storing what found no room


class App(Router):
    def __init__(self, routes: Json) -> None:
        super().__init__(routes, History())
        self.notice: Text = ""
        self.speaker = Speaker(self.acting(self._reworded))
        self.store = Store()
        self.settings = Settings(self.store)
        self.results = Results(self.store)
        self.past = PastMatches(self.store)
        self.engine = Engine(self.render, self._revive)
        self._events = Events(self, self.render)
        self._fault = ""  # the last uncaught error, until it is dismissed
        self._faults_undrawn = 0
        self._drawn = self.screen
        self._wanted = ""
        self._calm = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._dark = js.matchMedia("(prefers-color-scheme: dark)")
        self._dialog = js.document.createElement("dialog")
        self._dialog.id = "dialog"
        self._dialog.setAttribute("aria-labelledby", "dialog-title")
        js.document.body.append(self._dialog)

    def listen(self) -> None:
        self._events.listen()
        browser.listen(js.document, "click", self._wake_speakers)
        browser.listen_for_errors(self._recover)
        for kind in ("popstate", "hashchange"):
            browser.listen(js.window, kind, self.acting(lambda _: self.navigated()))
        browser.listen(self._dialog, "cancel", self.acting(lambda _: self.close()))
        browser.listen(js.window, "storage", self.acting(self._stored_elsewhere))
        browser.listen(js.window, "resize", lambda _: self.render())
        for query in (self._calm, self._dark):
            browser.listen(query, "change", lambda _: self.render())
        js.setInterval(self._save_again, SAVE_AGAIN)
        browser.listen(js.window, "pagehide", lambda _event: self._save_again())
        self.engine.connect()

    def acting(self, handler: Any) -> Any:
        """Wraps a callback from the browser so that its effect is drawn."""

        def act(*given: Any) -> None:
            handler(*given)
            self.render()

        return act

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
        self.notice = notice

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

        def agreed(action: Action) -> None:
            self.close()
            action()

        def body() -> list[Markup]:
            buttons = [
                el(
                    "button.danger",
                    label,
                    on=markup.bound(agreed, action),
                    id="confirm" + str(place or ""),
                )
                for place, (label, action) in enumerate(choices)
            ]
            keep = el("button", _("Cancel"), on=self.close, id="cancel")
            return [el("p", text), el("div.row.wrapping", keep, buttons)]

        self.open(Dialog(title, body))

    def render(self) -> None:
        guard = self._events.guard
        guard.release()
        markup.handlers.clear()
        if self.screen is not self._drawn:
            self._drawn = self.screen
            js.scrollTo(0, 0)
        self._dress()
        failed = self.engine.failure and self.screen.needs_engine
        shown = self._failure() if failed else self.screen.render()
        js.glue.morph(
            "app", el("div", el("div.notices", self._notices(), id="notices"), shown).text
        )
        self._draw_dialog()
        if not failed and self.screen.placed():
            self.render()
            return
        browser.mark_body("phase", "failed" if failed else self.screen.phase())
        wanted, self._wanted = self._wanted, self.screen.wants_focus()
        if self._wanted and not wanted:
            self._focus(self._wanted)
        elif js.document.activeElement.tagName == "BODY":
            self._focus("#dialog-title" if self.dialog else self.screen.home())
        guard.hold(self._events.scene(), self.screen.instant)
        self.keep_place()
        self._faults_undrawn = 0

    def _focus(self, selectors: str) -> None:
        for selector in selectors.split(","):
            element = browser.find(selector)
            if element:
                browser.focus(element, self._events.by_keyboard)
                return

    def _dress(self) -> None:
        settings = self.settings
        self.speaker.follow(settings.language)
        theme, motion = settings.theme, settings.motion
        if theme == "system":
            theme = "dark" if self._dark.matches else "light"
        if motion == "system":
            motion = "off" if self._calm.matches else "on"
        browser.mark_body("theme", theme)
        browser.mark_body("motion", "off" if self.screen.instant else motion)
        browser.mark_body("tiles", "large" if settings.large else "plain")
        browser.mark_body("marks", "numerals" if settings.numerals else "pips")

    def _reworded(self, loaded: bool) -> None:
        """Drops what was worded once, in the language before."""
        if not loaded:
            self.remark(_("That language could not be loaded. Check your connection."))
            return
        if isinstance(self.notice, str):
            self.notice = ""
        if self.dialog:
            self.dialog.remark = ""
        for screen in self.screens:
            screen.reworded()
        browser.say("")

    def _notices(self) -> list[Any]:
        engine = self.engine
        told = [worded(one) for one in [self.notice] + self.store.notices[-MOST_NOTICES:] if one]
        dismiss = widgets.icon_button("close", _("Dismiss"), self._dismiss)
        return [
            not self.dialog and self._fault_notice(),
            bool(told) and el("div.notice", el("p", " ".join(told)), dismiss, role="alert"),
            self.store.failing
            and el(
                "div.notice.slim",
                el(
                    "p", _("This browser cannot save. You can play on, but a reload would lose it.")
                ),
                role="alert",
            ),
            engine.update_waiting
            and self.screen.restful
            and not self.store.failing
            and el(
                "div.notice",
                el("p", _("A new version is ready.")),
                el("button", _("Update"), on=engine.update, id="update"),
                role="status",
            ),
        ]

    def _dismiss(self) -> None:
        self.notice = ""
        del self.store.notices[-MOST_NOTICES:]

    def _fault_notice(self) -> Any:
        def dismiss() -> None:
            self._fault = ""

        return bool(self._fault) and faults.notice(self._fault, dismiss)

    def _failure(self) -> Markup:
        return el(
            "main.splash",
            el("h1", _("Double Six"), tabindex=-1),
            el(
                "p",
                _("The game could not be loaded. Check your connection; any saved match is safe."),
                role="alert",
            ),
            el("p.quiet", self.engine.failure[-200:]),
            el("button.primary", _("Try again"), on=self.engine.restart, id="retry"),
            id="failure",
        )

    def _draw_dialog(self) -> None:
        dialog = self.dialog
        if dialog:
            title = el("h2", worded(dialog.title), id="dialog-title", tabindex=-1, autofocus=True)
            head = el(
                "div.dialog-head", title, widgets.icon_button("close", _("Close"), self.close)
            )
            body = el("div.dialog-body", dialog.body(), tabindex=0, id=f"body-{id(dialog)}")
            remark = el("p.remark", dialog.remark, role="alert", id="remark")
            js.glue.morph("dialog", el("div", head, remark, self._fault_notice(), body).text)
            if not self._dialog.open:
                self._dialog.showModal()
        elif self._dialog.firstChild:
            self._dialog.close()
            self._dialog.replaceChildren()

    def _wake_speakers(self, event: Any) -> None:
        if self.settings.sound:
            # In a task of its own, so that opening the speakers never delays the tap.
            browser.later(50, js.glue.wakeAudio)

    def _recover(self, cause: str) -> None:
        """Shows an uncaught error. One in doing so comes back here, and less is attempted.

        `except` would not do: a JavaScript exception passes straight through MicroPython's.
        """
        self._fault = self._fault if self._faults_undrawn else cause
        self._faults_undrawn += 1
        if self._faults_undrawn == 2:
            self.show_menu()
        elif self._faults_undrawn == 3:
            self.screens, self.dialog = [faults.BareScreen()], None
        if self._faults_undrawn <= 3:
            self.render()

    def _revive(self) -> None:
        for screen in list(self.screens):
            screen.revive()

    def _save_again(self) -> None:
        if self.store.failing:
            self.store.flush()
            if not self.store.failing:
                self.render()

    def _stored_elsewhere(self, event: Any) -> None:
        """An event with no key says that everything was cleared."""
        if event.key is None or event.key.startswith(PREFIX):
            name = event.key and event.key[len(PREFIX) :]
            self.store.changed_elsewhere(name)
            if name in ("settings", None):
                self.settings.reload()
            for screen in list(self.screens):
                screen.stored_elsewhere(name or "")
