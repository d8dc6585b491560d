"""Starts the page, with the ways into online play added. Only a player's choice connects."""

from doublesix_page import main
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.ui.screen import Dialog

from . import avatars, profile, words
from .visit import LIST, SEAT, Visit

MAX_CODE = 64


def start() -> None:
    main.start(
        {
            "visit": Visit,
            "link:invite": _follow_invitation,
            "menu-choices": _menu_choice,
            "menu-promise": lambda app: (
                words.OFFLINE_READY if app.engine.offline else words.PRIVATE
            ),
            "settings-sections": lambda app: [el("h3", words.TITLE), profile.fields(app)],
        }
    )


def _menu_choice(app: App) -> Markup:
    if app.store.load("seat"):
        lines = el("b", words.RETURN), el("span", words.RETURN_ABOUT)
        return el("button.waiting.primary", lines, on=bound(Visit, app, SEAT), id="online-return")
    faces = el("span.faces", [avatars.picture(name) for name in ("fish", "sun", "cat")])
    return el("button.online", faces, words.PLAY, on=bound(_ask, app, LIST), id="play-online")


def _follow_invitation(app: App, fields: list[list[str]]) -> None:
    _ask(app, "invite:" + dict(fields)["invite"].strip()[:MAX_CODE])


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
