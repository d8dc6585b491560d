"""The menu: matches waiting, a new table, and the way to everything else."""

from doublesix_page.board import tiles
from doublesix_page.kinds import Any, Json
from doublesix_page.matches import starting
from doublesix_page.storage.documents import SLOTS
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.ui.screen import Screen
from doublesix_page.words import _, pgettext
from doublesix_page.words.names import standing
from doublesix_page.words.offline import NOT_CACHED

from . import sentences
from .setup import Setup


class MenuScreen(Screen):
    topmost = True

    def __init__(self, app: App) -> None:
        self._app = app
        self._setup = Setup(app)
        self._saves: list[tuple[str, Json]] = []
        self.stored_elsewhere("")

    def stored_elsewhere(self, name: str) -> None:
        last = self._app.settings["slot"]
        slots = [last] + [slot for slot in SLOTS if slot != last]
        found = [(slot, self._app.store.load("save:" + slot)) for slot in slots]
        self._saves = [(slot, save) for slot, save in found if save]
        self._new = not (self._saves or self._app.store.text("results"))

    def render(self) -> Markup:
        app = self._app
        waiting = [
            self._waiting(slot, save, not place) for place, (slot, save) in enumerate(self._saves)
        ]
        brand = el(
            "header.brand",
            tiles.picture("6-6"),
            el(
                "div",
                el("h1", _("Double Six"), tabindex=-1),
                el("p", _("Dominoes. Free, fair, no ads.")),
            ),
        )
        lesson = el(
            "button.primary" if self._new else "button",
            _("Learn to play in two minutes"),
            on=bound(app.go, "lesson"),
            id="open-lesson",
        )
        return el(
            "main.menu",
            brand,
            self._new and lesson,
            waiting,
            self._setup.render(primary=not (waiting or self._new)),
            not self._new and lesson,
            app.addition("menu-choices"),
            el("nav", self._links(), aria_label=_("More")),
            self._readiness(),
            id="menu",
        )

    def _waiting(self, slot: str, save: Json, first: bool) -> Markup:
        summary = save["summary"]
        return el(
            "button.waiting.primary" if first else "button.waiting",
            el("b", sentences.resume(slot, summary["preset"])),
            el("span", standing(summary)),
            on=bound(starting.resume, self._app, slot),
            id="continue" if first else "continue-" + slot,
        )

    def _links(self) -> list[Markup]:
        app = self._app
        links = (
            ("day", _("Daily deal"), bound(starting.daily, app)),
            ("learn", _("Learn"), bound(app.go, "learn")),
            ("record", pgettext("statistics", "Record"), bound(app.go, "record")),
            ("past", _("History"), bound(app.go, "past")),
            ("settings", _("Settings"), bound(app.go, "settings")),
        )
        return [
            el("button", widgets.icon(name), label, on=action, id="open-" + name)
            for name, label, action in links
        ]

    def _readiness(self) -> Any:
        engine = self._app.engine
        if not engine.ready:
            bar = el(
                "progress", max=100, value=engine.progress, aria_label=_("Getting the game ready…")
            )
            return el("footer", bar, el("p", _("Getting the game ready…")))
        if engine.offline:
            promise = _("Ready to play offline. Nothing leaves this device.")
        else:
            promise = _("No account. Nothing leaves this device.")
        warning = engine.not_cached and el("p", NOT_CACHED[engine.not_cached], id="not-cached")
        return el("footer", el("p", self._app.addition("menu-promise") or promise), warning)


def open_menu(app: App) -> MenuScreen:
    menu = MenuScreen(app)
    app.show(menu)
    return menu
