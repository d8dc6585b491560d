"""Taps, typing, keys and pointers, each brought to the control or the screen that it is for."""

import js

from doublesix_page.platform import browser
from doublesix_page.type_names import Action, Callable, Event, KeyEvent, PointerEvent

from . import markup
from .guard import Guard
from .router import Router
from .screen import Screen

_POINTER_EVENTS = ("pointerdown", "pointermove", "pointerup", "pointercancel", "wheel")
_ANSWER_WAIT = 50  # ms


class Events:
    def __init__(self, router: Router, render: Action, press: Callable[[Action], None]) -> None:
        self.by_keyboard = False
        self.guard = Guard()
        self._router, self._render, self._press = router, render, press

    def listen(self) -> None:
        page = js.document
        browser.listen(page, "click", self._clicked)
        browser.listen(page, "input", self._typed)
        # In a task of its own, since a render that removes a field also ends its editing.
        browser.listen(page, "change", lambda _: browser.later(0, self._render))
        browser.listen(page, "keydown", self._keyed)
        browser.listen(page, "selectstart", self._selecting)
        for kind in _POINTER_EVENTS:
            browser.listen(page, kind, self._pointed)

    def scene(self) -> object:
        return self._router.dialog or self._router.screen

    def _clicked(self, event: PointerEvent) -> None:
        point, on_backdrop = (event.clientX, event.clientY), event.target.id == "dialog"
        if event.target.closest("[data-held]"):
            return
        # These cannot be disabled.
        bare = on_backdrop or event.target.closest("a, summary")
        if bare and event.detail and self.guard.repeats(point, self.scene()):
            event.preventDefault()
            return
        self.by_keyboard = self.by_keyboard and not event.detail
        if event.detail or self.by_keyboard:
            self.guard.pressed(point if event.detail else None, self.scene())
        action = self._router.close if on_backdrop else _handler(event, "data-do")
        if action:
            scene, screen = self.scene(), self._router.screen
            self._press(action)
            if scene is screen is self.scene() and screen.awaits_answer():
                self._render_if_unanswered(screen)
            else:
                self._render()
        else:
            self.guard.hold(self.scene(), self._router.screen.instant)

    def _render_if_unanswered(self, screen: Screen) -> None:
        """Drawing the wait takes longer than most answers do, and would hold them up."""
        self.guard.used_up()
        browser.mark_body("phase", screen.phase())
        browser.later(_ANSWER_WAIT, lambda: screen.awaits_answer() and self._render())

    def _selecting(self, event: Event) -> None:
        """The second click of two would select the text that has come up beneath it."""
        if self.guard.is_new(self.scene()):
            event.preventDefault()

    def _typed(self, event: Event) -> None:
        handler, field = _handler(event, "data-set"), event.target
        if not handler:
            return
        if field.type == "file":
            file = field.files.item(0)
            field.value = ""
            if file:
                handler(file)
        else:
            handler(field.checked if field.type == "checkbox" else field.value)
        self._render()

    def _keyed(self, event: KeyEvent) -> None:
        if not hasattr(event, "key"):
            return  # autofill sends these
        self.by_keyboard = True
        if event.key not in ("Enter", " "):
            self.guard.drop()
        elif event.repeat and event.key == "Enter":
            event.preventDefault()  # a key held down must not run on through what comes up
            return
        elif event.key == "Enter" and event.target.hasAttribute("data-enter"):
            event.preventDefault()  # or it would press whatever takes the focus next
            browser.find("#" + event.target.getAttribute("data-enter")).click()
            return
        router = self._router
        if router.dialog or event.ctrlKey or event.metaKey or event.altKey:
            return
        for_field = event.target.tagName in ("INPUT", "SELECT") and event.key != "Escape"
        if not for_field and router.screen.key(event):
            event.preventDefault()
            self._render()

    def _pointed(self, event: PointerEvent) -> None:
        if not self._router.dialog and self._router.screen.pointer(event):
            self._render()


def _handler(event: Event, attribute: str) -> Callable[..., object] | None:
    element = event.target.closest(f"[{attribute}]")
    return markup.handlers[int(element.getAttribute(attribute))] if element else None
