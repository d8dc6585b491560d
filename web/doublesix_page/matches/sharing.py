"""Sharing a finished match as a link."""

import js

from doublesix_page.kinds import Json
from doublesix_page.platform import browser
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _

from .link import share_fields


def copy_button(app: App, text: str) -> Markup:
    def copied(done: bool) -> None:
        app.remark(
            _("Copied.")
            if done
            else _("The browser would not copy it. Select the text and copy it yourself.")
        )

    return el("button", _("Copy"), on=lambda: js.glue.copy(text, app.acting(copied)))


def open_share(app: App, table: Json, seat: int) -> None:
    link = browser.link_to(share_fields(table, seat))

    def body() -> list[Markup]:
        return [
            el("p", _("This link deals a friend the tiles you had, under the same rules.")),
            el("p.code", link, id="share-link"),
            copy_button(app, link),
        ]

    app.open(Dialog(_("Share this deal"), body))
