"""What the friends' screens know of their table, and can ask of it."""

from doublesix_page.platform import browser
from doublesix_page.type_names import Any
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _

from .. import avatars
from ..connection import Connection
from ..messages import Friend, Gathered
from . import reactions, sentences


class Company(Connection):
    table: Gathered  # from the first `gathering`, before which no screen that reads it is shown

    def __init__(self, app: App, token: str | None) -> None:
        super().__init__(app, token)
        self.reactions = reactions.Reactions()
        self.link = ""
        self.qr: Markup | None = None
        self._pressed: tuple[Any, float] = (None, 0)  # the last button's message, and when

    @property
    def people(self) -> list[Friend]:
        return [friend for friend in self.table["seats"] if friend]

    @property
    def me(self) -> Friend:
        return self.at([self.table["seat"]])[0]

    @property
    def hosting(self) -> bool:
        return self.table["seat"] == self.table["host"]

    def at(self, seats: list[int]) -> list[Friend]:
        return [
            friend for seat, friend in enumerate(self.table["seats"]) if friend and seat in seats
        ]

    def turn(self) -> int | None:
        """The seat to move, as far as this player is told."""
        raise NotImplementedError

    def button(self, selector: str, label: str, message: Any, **attributes: Any) -> Markup:
        """One that sends a message, and so needs the connection."""

        def send() -> None:
            self.app.close()
            self.app.tell("")
            # The button stays until the lobby answers, and a second `start` would be refused.
            (last, when), now = self._pressed, browser.now()
            self._pressed = message, now
            if message != last or now - when > browser.DOUBLE_TAP:
                self.send(message)

        return el(selector, label, on=send, disabled=not self.connected, **attributes)

    def stand_in_button(self, friend: Friend) -> Markup:
        message = {"type": "stand-in", "player": friend["id"]}
        return self.button("button", _("Let the computer play"), message, id="stand-in")

    def rematch_button(self, label: str) -> Markup:
        if self.table["seat"] in self.table["rematch"]:
            return el("button.primary", _("Waiting…"), disabled=True)
        return self.button("button.primary", label, {"type": "rematch"}, id="rematch")

    def question(self) -> Any:
        """Asks whether to end the match, once somebody has proposed it."""
        table = self.table
        if not table["ending"] or self.me["waiting"]:
            return None
        agree = self.button("button", _("End it"), {"type": "end", "agree": True}, id="agree")
        return el(
            "div.notice.asking",
            el("p", sentences.ending(self.at(table["ending"]), self.id)),
            table["seat"] not in table["ending"] and agree,
            self.button("button", _("Play on"), {"type": "end", "agree": False}, id="play-on"),
            id="question",
        )

    def open_reactions(self) -> None:
        def react(reaction: str) -> None:
            self.app.close()
            self.send({"type": "react", "reaction": reaction})

        def body() -> Markup:
            sides = self.table["sides"]
            if self.turn() is not None and len(set(sides)) < len(sides):
                return el(
                    "p",
                    _("With partners these could be signals, so they wait for the round to end."),
                )
            return reactions.buttons(react)

        self.app.open(Dialog(_("Say something"), body))


def face(friend: Friend) -> Markup:
    picture = avatars.picture("computer" if friend["stand_in"] else friend["avatar"])
    return picture if friend["here"] or friend["stand_in"] else el("span.absent", picture)
