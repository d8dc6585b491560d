"""The screen name, avatar and game that this browser uses online."""

import js

from catalogue import PRESETS, SHELF
from doublesix_page.platform import browser
from doublesix_page.storage.documents import SHAPES, fresh
from doublesix_page.storage.shapes import Field
from doublesix_page.type_names import Handler, Json
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.words import _
from doublesix_page.words.names import ABOUT_GAMES, GAME_NAMES

from . import avatars

GAMES = [game for _family, cards in SHELF for card in cards for game in card]
GAMES_FOR_TWO = [game for game in GAMES if 2 in PRESETS[game]]
SHAPES["profile"] = {
    "name": Field(str, ""),
    "number": Field(int, lambda _profile: 100 + int(browser.random_hex()[:4], 16) % 900),
    "avatar": Field(avatars.NAMES, lambda _profile: _any_of(avatars.NAMES)),
    "game": Field(tuple(GAMES_FOR_TWO), "draw-61"),
    "chime": Field(bool, False),  # on the player's turn
}
# As the lobby judges it: joiners, spaces, marks and fillers alone do not make a name.
_SEEN = r"[^\p{Cf}\s\p{Mn}\p{Me}\u115f\u1160\u3164\uffa0\u2800\u{1d159}]"


def _any_of(choices: tuple[str, ...]) -> str:
    return choices[int(browser.random_hex()[:4], 16) % len(choices)]


def load(app: App) -> Json:
    profile: Json = app.store.load("profile") or fresh("profile")
    if "format" not in profile:
        app.store.save("profile", profile)
    return profile


def change(app: App, field: str, value: str | bool) -> None:
    app.store.save("profile", load(app) | {field: value})


def name(app: App) -> str:
    """As the lobby is told it."""
    profile = load(app)
    return str(profile["name"].strip()) if _can_be_seen(profile["name"]) else _guest(profile)


def _guest(profile: Json) -> str:
    return _("Guest {number}", number=profile["number"])


def _can_be_seen(name: str) -> bool:
    return bool(js.RegExp.new(_SEEN, "u").test(name))


def what_is_sent() -> Markup:
    text = _("Playing online sends your screen name, your avatar and your moves to this server.")
    return el("p", text, id="what-is-sent")


def fields(app: App, enter: str | None = None) -> list[Markup]:
    """`enter` is the id of the button that the Enter key presses."""
    profile = load(app)
    unseen = bool(profile["name"].strip()) and not _can_be_seen(profile["name"])
    refusal = _("That name cannot be seen, so you will be {name}.", name=_guest(profile))
    field = el(
        "input",
        type="text",
        value=profile["name"],
        maxlength=widgets.MAX_NAME,
        placeholder=_guest(profile),
        autocomplete="off",
        dir="auto",
        change=bound(change, app, "name"),
        data_enter=enter,
        aria_invalid="true" if unseen else None,
        id="screen-name",
    )
    choices = [
        el(
            "button",
            avatars.picture(avatar),
            on=bound(change, app, "avatar", avatar),
            aria_label=_(words),
            aria_pressed=widgets.truth(avatar == profile["avatar"]),
        )
        for avatar, words, _path in avatars.AVATARS
    ]
    return [
        el("label.field", el("span", _("Screen name")), field),
        el("p.remark", unseen and refusal, role="alert", id="name-refusal"),
        el("div.avatars", choices, role="group", aria_label=_("Avatar")),
    ]


def game_picker(
    chosen: str, pick: Handler, games: list[str] = GAMES_FOR_TWO, hook: str = "game"
) -> list[Markup]:
    named = [(game, GAME_NAMES[game]) for game in games]
    return [
        widgets.select(_("Game"), named, chosen, pick, id=hook),
        el("p.quiet", ABOUT_GAMES[chosen]),
    ]
