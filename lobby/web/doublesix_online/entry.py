"""The ways into online play: the menu, a link and a typed code. None connects unasked."""

import js

from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _
from doublesix_page.words.formats import listed
from doublesix_page.words.names import GAME_NAMES, isolated

from . import profile, saved_seats, sentences
from .client import JOIN, LIST, OPEN, RETURN
from .saved_seats import CODE_LENGTH, SavedSeat

MAX_INVITATION = 64
_IN_A_CODE = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def code_in(typed: str) -> str:
    """From a code in any case and spacing, or a whole link. Empty if it has not a code's length."""
    text = typed.split("table=")[-1].split("&")[0]
    text = js.String.prototype.normalize.call(text, "NFKC").upper()
    code = "".join([character for character in text if character in _IN_A_CODE])
    return code if len(code) == CODE_LENGTH else ""


def on_the_menu(app: App) -> Child:
    in_a_match, back = saved_seats.in_a_match(app), None
    if in_a_match:
        lines = _("Return to your online match"), _("Your seat is held for a short while.")
        back = _way_back(app, "button.waiting.primary", lines, "online-return", RETURN)
    elif saved_seats.invitation(app):
        lines = (
            _("Return to your invitation"),
            _("The match starts when you and your friend are both there."),
        )
        back = _way_back(app, "button.waiting.primary", lines, "online-return", LIST)
    friends = el("button", _("Play with friends"), on=bound(ask_friends, app), id="play-friends")
    anyone = el("button", _("Play online"), on=bound(_ask_to_list, app), id="play-online")
    tables = [_to_table(app, code, seat) for code, seat in saved_seats.tables(app)]
    return [back, tables, el("div.row.online", friends, not in_a_match and anyone)]


def follow_invitation(app: App, fields: list[list[str]]) -> None:
    code = dict(fields)["invite"].strip()[:MAX_INVITATION]
    if code and code == saved_seats.invitation(app):
        app.go("online", LIST)
        app.tell(_("That is your own invitation. Send it to a friend."))
    else:
        _ask_to_join(app, _("You are invited to a match"), code)


def follow_table(app: App, fields: list[list[str]]) -> None:
    code = code_in(dict(fields)["table"])
    if not code:
        app.show_menu(_("That link to a table is incomplete. Ask for it again, or for the code."))
    elif saved_seats.load(app, saved_seats.name_of(code)):
        app.go("online", JOIN, code)
    else:
        _ask_to_join(app, _("You are invited to a table"), code)


def ask_friends(app: App, code: str = "") -> None:
    typed = {"code": sentences.spaced(code)}

    def join() -> None:
        code = code_in(typed["code"])
        if code:
            app.go("online", JOIN, code)
        else:
            app.remark(_("A code has {count} letters and digits.", count=CODE_LENGTH))

    def body() -> Child:
        field = el(
            "input",
            type="text",
            value=typed["code"],
            maxlength=300,  # a whole link may be pasted
            autocomplete="off",
            autocapitalize="characters",
            spellcheck="false",
            change=lambda text: typed.update({"code": text}),
            data_enter="join",
            aria_labelledby="or-code",
            id="code",
        )
        gather = bound(app.go, "online", OPEN)
        return [
            profile.fields(app, "join" if typed["code"] else "gather"),
            el("button.primary.play", _("Open a table"), on=gather, id="gather"),
            el("p", _("Or type a friend's code"), id="or-code"),
            el("div.row.with-code", field, el("button", _("Join"), on=join, id="join")),
            profile.what_is_sent(),
        ]

    app.open(Dialog(_("Play with friends"), body))


def _ask_to_join(app: App, title: str, code: str) -> None:
    def body() -> Child:
        sit = bound(app.go, "online", JOIN, code)
        go = el("button.primary.play", _("Take my seat"), on=sit, id="join")
        return [profile.fields(app, "join"), go, profile.what_is_sent()]

    app.open(Dialog(title, body))


def _ask_to_list(app: App) -> None:
    def body() -> Child:
        join = bound(app.go, "online", LIST)
        return [
            profile.fields(app, "join"),
            profile.game_picker(profile.load(app)["game"], bound(profile.change, app, "game")),
            el("button.primary.play", _("Join the lobby"), on=join, id="join"),
            profile.what_is_sent(),
        ]

    app.open(Dialog(_("Play online"), body))


def _to_table(app: App, code: str, seat: SavedSeat) -> Markup:
    game, names = GAME_NAMES[seat["preset"]], listed([isolated(one) for one in seat["others"]])
    title = (
        _("Continue {game} with friends", game=game)
        if seat["playing"]
        else _("Your table: {game}", game=game)
    )
    about = (names or _("Nobody else yet")) + " · " + sentences.spaced(code).replace(" ", "\xa0")
    return _way_back(app, "button.waiting.friends", (title, about), "table-" + code, RETURN, code)


def _way_back(app: App, selector: str, lines: tuple[str, str], hook: str, *where: str) -> Markup:
    go = bound(app.go, "online", *where)
    return el(selector, el("b", lines[0]), el("span", lines[1]), on=go, id=hook)
