"""Starts the page."""

import js

from .board import tiles
from .kinds import Json
from .routes import ROUTES
from .ui.app import App


def start(more_routes: Json | None = None) -> None:
    """A site that adds to the game registers its screens, links and additions in `more_routes`."""
    js.document.body.insertAdjacentHTML("beforeend", tiles.IVORY)
    app = App(ROUTES | (more_routes or {}))
    menu = app.go("menu")
    set_aside = app.notice  # starting a match clears notices, but this one is yet to be read
    app.arrive()
    app.tell(app.notice or set_aside)
    if menu in app.screens:
        menu.check_saves()
    app.listen()
    app.render()
