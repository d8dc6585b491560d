"""Starts the page, with the ways into online play added."""

from doublesix_page import main
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import el
from doublesix_page.ui.router import Routes
from doublesix_page.words import _

from . import entry, profile


def _promise(app: App) -> str:
    if app.engine.offline:
        return _("Ready to play offline. Nothing leaves this device unless you play online.")
    return _("Nothing leaves this device unless you play online.")


ROUTES: Routes = {
    "online": "doublesix_online.session:Session",
    "friends": entry.ask_friends,
    "link:invite": entry.follow_invitation,
    "link:table": entry.follow_table,
    "menu-choices": entry.on_the_menu,
    "menu-promise": _promise,
    "settings-sections": lambda app: [el("h3", _("Online play")), profile.fields(app)],
}


def start() -> None:
    main.start(ROUTES)
