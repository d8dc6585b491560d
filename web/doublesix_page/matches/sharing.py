"""Sharing a finished match as a link."""

import js

from doublesix_page.messages import Heading
from doublesix_page.platform import browser
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import N_, _
from doublesix_page.words.names import of_seat, seat_title

from .link import share_fields


def copy_button(app: App, text: str, label: str = "") -> Markup:
    def copied(done: bool) -> None:
        app.remark(
            _("Copied.")
            if done
            else _("The browser would not copy it. Select the text and copy it yourself.")
        )

    return el("button", label or _("Copy"), on=lambda: js.glue.copy(text, app.acting(copied)))


def open_share(app: App, table: Heading, seat: int) -> None:
    """`seat` is the player's own. They may choose another."""

    def pick(chosen: int) -> None:
        nonlocal seat
        seat = chosen

    def body() -> list[Markup]:
        link = browser.link_to(share_fields(table, seat))
        seats = [(other, seat_title(table, other)) for other in range(len(table["players"]))]
        yours = N_("This link deals a friend the tiles you had, under the same rules.")
        theirs = N_("This link deals a friend the tiles that {name} had, under the same rules.")
        return [
            el("p", of_seat(table, seat, yours, theirs), id="share-about"),
            widgets.select(_("Whose tiles"), seats, seat, pick, id="share-seat"),
            el("p.code", link, id="share-link"),
            copy_button(app, link),
        ]

    app.open(Dialog(_("Share this deal"), body))
