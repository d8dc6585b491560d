"""Starts the page."""

from .matches import maintenance
from .routes import ROUTES
from .ui.app import App
from .ui.router import Routes


def start(more_routes: Routes | None = None) -> None:
    """A site that adds to the game registers its screens, links and additions in `more_routes`."""
    app = App(ROUTES | (more_routes or {}))
    app.go("menu")
    app.arrive()
    maintenance.mend(app)
    app.listen()
    app.render()
