"""Starts the page, with the ways into online play added. Only a player's choice connects."""

from doublesix_page import main
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _

from . import avatars, place, profile
from .connection import INVITED, LIST, SEAT
from .friends import door
from .visit import Visit

MAX_CODE = 64


def start() -> None:
    main.start(
        {
            "visit": Visit,
            "link:invite": _follow_invitation,
            "friends": "doublesix_online.friends.visit:FriendsVisit",
            "link:table": door.follow_link,
            "menu-choices": lambda app: [door.on_the_menu(app), _menu_choice(app)],
            "menu-promise": _promise,
            "settings-sections": lambda app: [el("h3", _("Online play")), profile.fields(app)],
        }
    )


def _promise(app: App) -> str:
    if app.engine.offline:
        return _("Ready to play offline. Nothing leaves this device unless you play online.")
    return _("Nothing leaves this device unless you play online.")


def _menu_choice(app: App) -> Markup | list[Markup]:
    if place.has_seat(app):
        held = _("Your seat is held for a short while.")
        return _way_back(app, SEAT, _("Return to your online match"), held)
    faces = el("span.faces", [avatars.picture(name) for name in ("fish", "sun")])
    play = el("button.online", faces, _("Play online"), on=bound(_ask, app, LIST), id="play-online")
    if not place.invitation(app):
        return play
    waits = _("The match starts when you and your friend are both there.")
    return [_way_back(app, LIST, _("Return to your invitation"), waits), play]


def _way_back(app: App, purpose: str, title: str, about: str) -> Markup:
    lines = el("b", title), el("span", about)
    return el("button.waiting.primary", lines, on=bound(Visit, app, purpose), id="online-return")


def _follow_invitation(app: App, fields: list[list[str]]) -> None:
    code = dict(fields)["invite"].strip()[:MAX_CODE]
    if code and code == place.invitation(app):
        Visit(app, LIST)
        app.tell(_("That is your own invitation. Send it to a friend."))
    else:
        _ask(app, INVITED + code)


def _ask(app: App, purpose: str) -> None:
    def body() -> list[Markup | list[Markup]]:
        go = _("Join the lobby") if purpose == LIST else _("Take my seat")
        return [
            profile.what_is_sent(),
            profile.fields(app),
            profile.game_picker(profile.load(app)["game"], bound(profile.change, app, "game"))
            if purpose == LIST
            else [],
            el("button.primary.play", go, on=bound(Visit, app, purpose), id="join"),
        ]

    app.open(Dialog(_("Play online") if purpose == LIST else _("You are invited to a match"), body))
