"""The ways to a friends' table: the menu, a link and a typed code. None connects unasked."""

import js

from doublesix_page.type_names import Any, Json
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _
from doublesix_page.words.formats import listed
from doublesix_page.words.names import GAME_NAMES, isolated

from .. import avatars, profile
from . import kept

CODE_LENGTH = 9
_LINKED = "table="
_IN_A_CODE = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def code_in(typed: str) -> str:
    """From a code in any case and spacing, or a whole link. Empty if it has not a code's length."""
    text = typed.split(_LINKED)[-1].split("&")[0]
    text = js.String.prototype.normalize.call(text, "NFKC").upper()
    code = "".join([character for character in text if character in _IN_A_CODE])
    return code if len(code) == CODE_LENGTH else ""


def on_the_menu(app: App) -> list[Markup]:
    faces = el("span.faces", [avatars.picture(name) for name in ("leaf", "star", "bird", "cat")])
    label = _("Play with friends")
    ask = el("button.online", faces, label, on=bound(_ask, app), id="play-friends")
    return [_way_back(app, code, table) for code, table in kept.listed(app)] + [ask]


def follow_link(app: App, fields: list[list[str]]) -> None:
    code = code_in(dict(fields)["table"])
    if not code:
        app.show_menu(_("That link to a table is incomplete. Ask for it again, or for the code."))
    elif kept.token(app, code):
        app.go("friends", code, True)
    else:

        def body() -> list[Any]:
            sit = bound(app.go, "friends", code, True)
            go = el("button.primary.play", _("Take my seat"), on=sit, id="join")
            return [profile.fields(app), go, profile.what_is_sent()]

        app.open(Dialog(_("You are invited to a table"), body))


def _way_back(app: App, code: str, table: Json) -> Markup:
    game, names = GAME_NAMES[table["preset"]], listed([isolated(one) for one in table["others"]])
    title = (
        _("Continue {game} with friends", game=game)
        if table["playing"]
        else _("Your table: {game}", game=game)
    )
    lines = el("b", title), el("span", names or _("Nobody else has come yet."))
    return el(
        "button.waiting.friends", lines, on=bound(app.go, "friends", code), id="table-" + code
    )


def _ask(app: App) -> None:
    typed = {"code": ""}

    def join() -> None:
        code = code_in(typed["code"])
        if code:
            app.go("friends", code, True)
        else:
            app.remark(_("A code has {count} letters and digits.", count=CODE_LENGTH))

    def body() -> list[Any]:
        field = el(
            "input",
            type="text",
            value=typed["code"],
            maxlength=300,  # a whole link may be pasted
            autocomplete="off",
            autocapitalize="characters",
            spellcheck="false",
            change=lambda text: typed.update({"code": text}),
            aria_labelledby="or-code",
            id="code",
        )
        return [
            profile.fields(app),
            el("button.primary.play", _("Open a table"), on=bound(app.go, "friends"), id="gather"),
            el("p", _("Or type a friend's code"), id="or-code"),
            el("div.row.with-code", field, el("button", _("Join"), on=join, id="join")),
            profile.what_is_sent(),
        ]

    app.open(Dialog(_("Play with friends"), body))
