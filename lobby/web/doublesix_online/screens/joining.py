"""On the way to a seat: after a reload, or from a link. At a full table, asking for one's own."""

from doublesix_page.messages import Refused
from doublesix_page.ui.markup import Child, Markup, el
from doublesix_page.words import N_, _, worded
from doublesix_page.words.formats import sentence
from doublesix_page.words.names import GAME_NAMES, isolated
from doublesix_page.words.phrases import reason_of

from .. import avatars
from ..client import Client, OnlineScreen
from ..messages import FromLobby, Person, ToLobby

_CLOSED = N_("That invitation is no longer open. Ask your friend for a new link.")


class JoiningScreen(OnlineScreen):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.disconnected()

    def disconnected(self) -> None:
        self._line = _("Connecting…")
        self._away: list[Person] | None = None  # once a seat has been refused

    def phase(self) -> str:
        return "waiting"

    def receive(self, message: FromLobby) -> None:
        if message["type"] == "host-away":
            self._line = _(
                "{name} has stepped away. {game} starts as soon as they are back.",
                name=isolated(message["host"]["name"]),
                game=GAME_NAMES[message["game"]],
            )
        elif message["type"] == "invitation-ended" and message["code"] == self.client.code:
            self.app.show_menu(_(_CLOSED))

    def refused(self, message: Refused) -> None:
        client, app, away = self.client, self.app, message.get("away")
        self._line, client.claiming = sentence(reason_of(message)), ""
        if isinstance(away, list):
            self._away = away
        elif not client.among_friends:
            app.show_menu(_(_CLOSED))
        elif self._away is None:
            app.show_menu()
            app.go("friends", client.code)
            app.remark(self._line)

    def render(self) -> Markup:
        client = self.client
        line = _("Waiting for somebody at the table to agree.") if client.claiming else self._line
        return el(
            "main.splash",
            el("h1", _("Online play"), tabindex=-1),
            el("p", worded(client.trouble) or line, role="status"),
            self._away is not None and self._claims(self._away),
            el("button", _("Menu"), on=self.app.show_menu, id="to-menu"),
            id="joining",
        )

    def _claims(self, away: list[Person]) -> Child:
        client = self.client
        if client.claiming:
            return el(
                "p.quiet",
                _("Between matches, an empty table that is not locked agrees after a minute."),
            )
        buttons = []
        for place, person in enumerate(away):
            face = avatars.picture(person["avatar"])
            label = _("I am {name}", name=isolated(person["name"]))
            claim: ToLobby = {"type": "claim", "code": client.code, "player": person["id"]}
            buttons.append(client.button("button.primary", [face, label], claim, f"claim-{place}"))
        about = (
            _("If one of these seats is yours, ask for it back.")
            if away
            else _("If a seat is yours, close the table in your other browser first.")
        )
        again = client.button(
            "button", _("Try again"), {"type": "follow", "code": client.code}, "retry"
        )
        return [el("p.quiet", about), el("div.list.claims", buttons, again)]
