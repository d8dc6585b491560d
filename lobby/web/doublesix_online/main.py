"""Starts the page, with the ways into online play added. Only a player's choice connects."""

from doublesix_page import main
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _

from . import avatars, profile
from .visit import LIST, SEAT, Visit

MAX_CODE = 64


def start() -> None:
    main.start(
        {
            "visit": Visit,
            "link:invite": _follow_invitation,
            "menu-choices": _menu_choice,
            "menu-promise": _promise,
            "settings-sections": lambda app: [el("h3", _("Online play")), profile.fields(app)],
        }
    )


def _promise(app: App) -> str:
    if app.engine.offline:
        return _("Ready to play offline. Nothing leaves this device unless you play online.")
    return _("Nothing leaves this device unless you play online.")


def _menu_choice(app: App) -> Markup:
    if app.store.load("seat"):
        lines = (
            el("b", _("Return to your online match")),
            el("span", _("Your seat is held for a short while.")),
        )
        return el("button.waiting.primary", lines, on=bound(Visit, app, SEAT), id="online-return")
    faces = el("span.faces", [avatars.picture(name) for name in ("fish", "sun", "cat")])
    return el("button.online", faces, _("Play online"), on=bound(_ask, app, LIST), id="play-online")


def _follow_invitation(app: App, fields: list[list[str]]) -> None:
    _ask(app, "invite:" + dict(fields)["invite"].strip()[:MAX_CODE])


def _ask(app: App, purpose: str) -> None:
    def body() -> list[Markup | list[Markup]]:
        go = _("Join the lobby") if purpose == LIST else _("Take my seat")
        return [
            el(
                "p",
                _(
                    "Playing online sends your screen name, your avatar and your moves to "
                    "this server."
                ),
                id="what-is-sent",
            ),
            profile.fields(app),
            profile.game_picker(profile.load(app)["game"], bound(profile.change, app, "game"))
            if purpose == LIST
            else [],
            el("button.primary.play", go, on=bound(Visit, app, purpose), id="join"),
        ]

    app.open(Dialog(_("Play online") if purpose == LIST else _("You are invited to a match"), body))
