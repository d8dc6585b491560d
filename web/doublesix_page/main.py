"""Starts the page."""

from .kinds import Json
from .matches import upkeep
from .routes import ROUTES
from .ui.app import App


def start(more_routes: Json | None = None) -> None:
    """A site that adds to the game registers its screens, links and additions in `more_routes`."""
    app = App(ROUTES | (more_routes or {}))
    app.go("menu")
    app.arrive()
    upkeep.mend(app)
    app.listen()
    app.render()
