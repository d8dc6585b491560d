"""Starts the page."""

import js

from .board import tiles
from .kinds import Handler
from .matches import starting
from .platform import browser
from .screens.menu.menu import MenuScreen
from .ui.app import App


def start(extend: Handler | None = None) -> None:
    """`extend` is given the app before anything is drawn, by a site that adds to the game."""
    js.document.body.insertAdjacentHTML("beforeend", tiles.IVORY)
    app = App(MenuScreen)
    menu = MenuScreen(app)
    app.show(menu)
    if extend:
        extend(app)
    set_aside = app.notice  # starting a match clears notices, but this one is yet to be read
    starting.follow_link(app)
    app.tell(app.notice or set_aside)
    if app.screen is menu:
        menu.check_saves()
    browser.listen(js.window, "hashchange", app.acting(lambda _: starting.follow_link(app)))
    app.listen()
    app.render()
