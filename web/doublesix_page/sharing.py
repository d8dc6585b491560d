"""Sharing a finished match as a link."""

import js

from . import browser
from .app import App
from .kinds import Json
from .link import share_fields
from .markup import Markup, el
from .screen import Dialog
from .words import labels


def copy_button(app: App, text: str) -> Markup:
    def copied(done: bool) -> None:
        app.remark(labels.COPIED if done else labels.NOT_COPIED)

    return el("button", labels.COPY, on=lambda: js.glue.copy(text, app.acting(copied)))


def open_share(app: App, table: Json, seat: int) -> None:
    link = browser.link_to(share_fields(table, seat))

    def body() -> list[Markup]:
        return [
            el("p", labels.SHARE_ABOUT),
            el("p.code", link, id="share-link"),
            copy_button(app, link),
        ]

    app.open(Dialog(labels.SHARE_TITLE, body))
