"""Starts the page."""

import js

from .board import tiles
from .kinds import Json
from .matches import upkeep
from .routes import ROUTES
from .ui.app import App


def start(more_routes: Json | None = None) -> None:
    """A site that adds to the game registers its screens, links and additions in `more_routes`."""
    js.document.body.insertAdjacentHTML("beforeend", tiles.IVORY)
    app = App(ROUTES | (more_routes or {}))
    app.go("menu")
    app.arrive()
    upkeep.mend(app)
    app.listen()
    app.render()
