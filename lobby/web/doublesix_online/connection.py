"""What the online screens need of a visit to the lobby."""

from doublesix_page.kinds import Action, Any, Text
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import el
from doublesix_page.ui.screen import Screen
from doublesix_page.words import worded

from . import profile
from .messages import ToLobby

# What the player is here for. An invitation's code follows INVITED.
LIST, SEAT, MENU, INVITED = "list", "seat", "menu", "invite:"


class Connection:
    def __init__(self, app: App) -> None:
        self.app = app
        self.id = ""  # as other players know this one
        self.connected = False
        self.trouble: Text = ""  # why not

    def send(self, message: ToLobby) -> None:
        raise NotImplementedError

    def leave_seat(self, then: Action) -> None:
        """Gives the seat up, and goes on once the lobby has said what that cost."""
        raise NotImplementedError

    def closed(self, screen: Screen) -> None:
        """One of its screens has gone."""
        raise NotImplementedError

    def bookmark(self) -> list[Any]:
        raise NotImplementedError

    def send_profile(self) -> None:
        shown = profile.public(self.app)
        self.send({"type": "profile", "name": shown["name"], "avatar": shown["avatar"]})

    def notice(self) -> Any:
        """Says that the connection is down, while it is."""
        return bool(self.trouble) and el("div.notice", el("p", worded(self.trouble)), role="status")
