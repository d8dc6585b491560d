"""Starts the page, with the ways into online play added. Only a player's choice connects."""

import json

import js

from doublesix_page import main
from doublesix_page.platform import browser
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import labels

from . import avatars, profile, words
from .visit import LIST, SEAT, Visit, interrupted_visit

MAX_CODE = 64


def start() -> None:
    main.start(_extend)


def _extend(app: App) -> None:
    labels.PRIVATE, labels.OFFLINE_READY = words.PRIVATE, words.OFFLINE_READY
    app.menu_choices.append(bound(_menu_choice, app))
    app.settings_sections.append(lambda: [el("h3", words.TITLE), profile.fields(app)])
    # Heard before the page's own listener, which would take the link for a local match's.
    browser.listen(js.window, "hashchange", app.acting(lambda _: _follow_invitation(app)))
    interrupted = interrupted_visit()
    if js.location.hash:
        _follow_invitation(app)
    elif interrupted:
        Visit(app, interrupted["purpose"], interrupted["token"])


def _menu_choice(app: App) -> Markup:
    if app.store.load("seat"):
        lines = el("b", words.RETURN), el("span", words.RETURN_ABOUT)
        return el("button.waiting.primary", lines, on=bound(Visit, app, SEAT), id="online-return")
    faces = el("span.faces", [avatars.picture(name) for name in ("fish", "sun", "cat")])
    return el("button.online", faces, words.PLAY, on=bound(_ask, app, LIST), id="play-online")


def _follow_invitation(app: App) -> None:
    code = dict(json.loads(js.glue.pairs(js.location.hash[1:]))).get("invite")
    if code is not None:
        browser.take_fragment()
        _ask(app, "invite:" + code.strip()[:MAX_CODE])


def _ask(app: App, purpose: str) -> None:
    def body() -> list[Markup | list[Markup]]:
        go = words.JOIN if purpose == LIST else words.TAKE_SEAT
        return [
            el("p", words.WHAT_IS_SENT, id="what-is-sent"),
            profile.fields(app),
            profile.game_picker(profile.load(app)["game"], bound(profile.change, app, "game"))
            if purpose == LIST
            else [],
            el("button.primary.play", go, on=bound(Visit, app, purpose), id="join"),
        ]

    app.open(Dialog(words.PLAY if purpose == LIST else words.INVITED, body))
