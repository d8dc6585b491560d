"""The app: one screen, at most one dialog over it, and the events that reach them."""

import js
from jsffi import to_js

from doublesix_page.kinds import Action, Any, Handler
from doublesix_page.platform import browser
from doublesix_page.platform.engine import Engine
from doublesix_page.storage.results import Results
from doublesix_page.storage.settings import Settings
from doublesix_page.storage.store import PREFIX, Store
from doublesix_page.words import labels

from . import markup, widgets
from .markup import Markup, el
from .screen import Dialog, Screen

_POINTER_EVENTS = ("pointerdown", "pointermove", "pointerup", "pointercancel", "wheel")


class App:
    def __init__(self, menu: Any) -> None:
        self.notice = ""
        self.store = Store(self.tell)
        self.settings = Settings(self.store)
        self.results = Results(self.store)
        self.engine = Engine(self.render, lambda: self.screen.revive())
        self.screen = Screen()
        self.dialog: Dialog | None = None
        # When and where the last click fell; no place if it came from a key.
        self.last_click: tuple[float, tuple[float, float] | None] = (-1e9, None)
        # A site that adds to the game puts functions that return markup in these.
        self.menu_choices: list[Action] = []
        self.settings_sections: list[Action] = []
        self._menu = menu
        self._wanted = ""
        self._by_keyboard = False
        self._calm = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._dark = js.matchMedia("(prefers-color-scheme: dark)")
        self._dialog = js.document.createElement("dialog")
        self._dialog.id = "dialog"
        self._dialog.setAttribute("aria-labelledby", "dialog-title")
        js.document.body.append(self._dialog)

    def listen(self) -> None:
        page = js.document
        browser.listen(page, "click", self._clicked)
        browser.listen(page, "input", self._typed)
        browser.listen(page, "keydown", self._keyed)
        for kind in _POINTER_EVENTS:
            browser.listen(page, kind, self._pointed)
        browser.listen(self._dialog, "cancel", self.acting(lambda _: self.close()))
        browser.listen(js.window, "storage", self.acting(self._stored_elsewhere))
        browser.listen(js.window, "resize", lambda _: self.render())
        for query in (self._calm, self._dark):
            browser.listen(query, "change", lambda _: self.render())
        self.engine.connect()

    def acting(self, handler: Any) -> Any:
        """Wraps a callback from the browser so that its effect is drawn."""

        def act(*given: Any) -> None:
            handler(*given)
            self.render()

        return act

    def later(self, milliseconds: float, action: Action) -> None:
        browser.later(milliseconds, self.acting(action))

    def show(self, screen: Screen, leaving: bool = True) -> None:
        """Changes screen. One that will be returned to is not left."""
        self.close()
        if leaving:
            self.screen.leave()
        self.screen = screen
        browser.say("")
        js.scrollTo(0, 0)

    def show_menu(self, notice: str = "") -> None:
        self.show(self._menu(self))
        if notice:
            self.tell(notice)

    def tell(self, notice: str) -> None:
        self.notice = notice

    def remark(self, text: str) -> None:
        """Tells the player something where they are looking: in the dialog, if one is open."""
        if self.dialog:
            self.dialog.remark = text
        else:
            self.tell(text)

    def open(self, dialog: Dialog) -> None:
        self.close()
        self.dialog = dialog

    def close(self) -> None:
        dialog, self.dialog = self.dialog, None
        if dialog and dialog.closed:
            dialog.closed()

    def confirm(self, title: str, text: str, yes: str, action: Action) -> None:
        self.choose(title, text, [(yes, action)])

    def choose(self, title: str, text: str, choices: list[tuple[str, Action]]) -> None:
        """Asks before something that cannot be undone. A double tap is too quick to agree."""
        ready_at = browser.now() + browser.DOUBLE_TAP

        def agreed(action: Action) -> None:
            self.close()
            action()

        def body() -> list[Markup]:
            early = browser.now() < ready_at
            buttons = [
                el(
                    "button.danger",
                    label,
                    on=markup.bound(agreed, action),
                    id="confirm" + str(place or ""),
                    disabled=early,
                )
                for place, (label, action) in enumerate(choices)
            ]
            keep = el("button", labels.CANCEL, on=self.close, id="cancel")
            return [el("p", text), el("div.row.wrapping", keep, buttons)]

        self.open(Dialog(title, body))
        self.later(browser.DOUBLE_TAP + 10, lambda: None)

    def render(self) -> None:
        markup.handlers.clear()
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

    def _focus(self, selectors: str) -> None:
        for selector in selectors.split(","):
            element = browser.find(selector)
            if element:
                element.focus(to_js({"preventScroll": True, "focusVisible": self._by_keyboard}))
                return

    def _dress(self) -> None:
        settings = self.settings
        theme, motion = settings["theme"], settings["motion"]
        if theme == "system":
            theme = "dark" if self._dark.matches else "light"
        if motion == "system":
            motion = "off" if self._calm.matches else "on"
        browser.mark_body("theme", theme)
        browser.mark_body("motion", "off" if self.screen.instant else motion)
        browser.mark_body("tiles", "large" if settings["large"] else "plain")

    def _notices(self) -> list[Any]:
        engine = self.engine
        dismiss = widgets.icon_button("close", labels.DISMISS, lambda: self.tell(""))
        return [
            bool(self.notice) and el("div.notice", el("p", self.notice), dismiss, role="alert"),
            self.store.failing and el("div.notice.slim", el("p", labels.CANNOT_SAVE), role="alert"),
            engine.update_waiting
            and self.screen.restful
            and not self.store.failing
            and el(
                "div.notice",
                el("p", labels.UPDATE_READY),
                el("button", labels.UPDATE, on=engine.update, id="update"),
                role="status",
            ),
        ]

    def _failure(self) -> Markup:
        return el(
            "main.splash",
            el("h1", labels.NAME, tabindex=-1),
            el("p", labels.ENGINE_FAILED, role="alert"),
            el("p.quiet", self.engine.failure[-200:]),
            el("button.primary", labels.RETRY, on=self.engine.restart, id="retry"),
            id="failure",
        )

    def _draw_dialog(self) -> None:
        dialog = self.dialog
        if dialog:
            title = el("h2", dialog.title, id="dialog-title", tabindex=-1, autofocus=True)
            head = el(
                "div.dialog-head", title, widgets.icon_button("close", labels.CLOSE, self.close)
            )
            body = el("div.dialog-body", dialog.body(), tabindex=0, id=f"body-{id(dialog)}")
            remark = el("p.remark", dialog.remark, role="alert", id="remark")
            js.glue.morph("dialog", el("div", head, remark, body).text)
            if not self._dialog.open:
                self._dialog.showModal()
        elif self._dialog.firstChild:
            self._dialog.close()
            self._dialog.replaceChildren()

    def _handler(self, event: Any, attribute: str) -> Handler | None:
        element = event.target.closest(f"[{attribute}]")
        return markup.handlers[int(element.getAttribute(attribute))] if element else None

    def _clicked(self, event: Any) -> None:
        self.last_click = browser.now(), (event.clientX, event.clientY) if event.detail else None
        self._by_keyboard = self._by_keyboard and not event.detail
        on_backdrop = event.target.id == "dialog"
        action: Any = self.close if on_backdrop else self._handler(event, "data-do")
        if action:
            action()
            self.render()
        if self.settings["sound"]:
            # In a task of its own, so that opening the speakers never delays the tap.
            browser.later(50, js.glue.wakeAudio)

    def _typed(self, event: Any) -> None:
        handler, field = self._handler(event, "data-set"), event.target
        if not handler:
            return
        if field.type == "file":
            file = field.files.item(0)
            field.value = ""
            if file:
                handler(file)
        else:
            handler(field.checked if field.type == "checkbox" else field.value)
        self.render()

    def _keyed(self, event: Any) -> None:
        self._by_keyboard = True
        if self.dialog or event.ctrlKey or event.metaKey or event.altKey:
            return
        if event.target.tagName not in ("INPUT", "SELECT") and self.screen.key(event):
            event.preventDefault()
            self.render()

    def _pointed(self, event: Any) -> None:
        if not self.dialog and self.screen.pointer(event):
            self.render()

    def _stored_elsewhere(self, event: Any) -> None:
        if event.key and event.key.startswith(PREFIX):
            name = event.key[len(PREFIX) :]
            self.store.changed_elsewhere(name)
            if name == "settings":
                self.settings.reload()
            self.screen.stored_elsewhere(name)
