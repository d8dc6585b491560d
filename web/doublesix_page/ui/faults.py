"""What the player sees of an error that nothing caught."""

import js

from doublesix_page.type_names import Action
from doublesix_page.words import _

from . import widgets
from .markup import Markup, el
from .screen import Screen


def notice(cause: str, dismiss: Action) -> Markup:
    return el(
        "div.notice",
        el(
            "p",
            _("Something went wrong. If the game is stuck, reload it."),
            " ",
            el("small", cause[:200]),
        ),
        el("button", _("Reload"), on=lambda: js.location.reload(), id="reload"),
        widgets.icon_button("close", _("Dismiss"), dismiss),
        role="alert",
        id="fault",
    )


class BareScreen(Screen):
    """Stands under the notice when not even the menu can be drawn."""

    needs_engine = False

    def phase(self) -> str:
        return "failed"

    def render(self) -> Markup:
        return el("main.splash", el("h1", _("Double Six"), tabindex=-1))
