"""What the player sees of an error that nothing caught, or of a worker that would not start."""

import js

from doublesix_page.platform.engine import Engine
from doublesix_page.type_names import Action
from doublesix_page.words import _

from . import widgets
from .markup import Markup, el
from .router import Router
from .screen import Screen


class Faults:
    def __init__(self, router: Router, render: Action) -> None:
        self._router, self._render = router, render
        self._cause = ""  # the last uncaught error, until it is dismissed
        self._undrawn = 0

    def recover(self, cause: str) -> None:
        """Shows an uncaught error. One in doing so comes back here, and less is attempted.

        `except` would not do: a JavaScript exception passes straight through MicroPython's.
        """
        self._cause = self._cause if self._undrawn else cause
        self._undrawn += 1
        if self._undrawn == 2:
            self._router.go("menu")
        elif self._undrawn == 3:
            self._router.screens, self._router.dialog = [_BareScreen()], None
        if self._undrawn <= 3:
            self._render()

    def drawn(self) -> None:
        self._undrawn = 0

    def notice(self) -> Markup | None:
        if not self._cause:
            return None
        advice = _("Something went wrong. If the game is stuck, reload it.")
        return el(
            "div.notice",
            el("p", advice, " ", el("small", self._cause[:200])),
            el("button", _("Reload"), on=lambda: js.location.reload(), id="reload"),
            widgets.icon_button("close", _("Dismiss"), self._dismiss),
            role="alert",
            id="fault",
        )

    def _dismiss(self) -> None:
        self._cause = ""


def engine_failure(engine: Engine) -> Markup:
    advice = _("The game could not be loaded. Check your connection; any saved match is safe.")
    return el(
        "main.splash",
        el("h1", _("Double Six"), tabindex=-1),
        el("p", advice, role="alert"),
        el("p.quiet", engine.failure[-200:]),
        el("button.primary", _("Try again"), on=engine.restart, id="retry"),
        id="failure",
    )


class _BareScreen(Screen):
    """Stands under the notice when not even the menu can be drawn."""

    needs_engine = False

    def phase(self) -> str:
        return "failed"

    def render(self) -> Markup:
        return el("main.splash", el("h1", _("Double Six"), tabindex=-1))
