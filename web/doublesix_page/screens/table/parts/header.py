"""The game's name, the round, and the tools."""

from doublesix_page.board.board import Board
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.words import _
from doublesix_page.words.names import GAME_NAMES

from .. import sentences
from ..play import Play
from . import dialogs


def header(play: Play, board: Board) -> Markup:
    state, assists = play.state, play.connection.assists
    playing = not state["ending"]
    odds = (
        assists
        and playing
        and state["has_odds"]
        and play.app.settings.odds
        and state["seat"] is not None
    )
    tools = [
        play.connection.tools(),
        odds and widgets.icon_button("odds", _("Odds"), bound(dialogs.open_odds, play), id="odds"),
        state["take_back"]
        and widgets.icon_button("undo", _("Take back"), play.take_back, id="take-back"),
        assists
        and playing
        and widgets.icon_button(
            "hint",
            _("Hint"),
            play.toggle_hint,
            id="hint",
            aria_pressed=widgets.truth(play.hinting),
            aria_disabled=widgets.truth(play.phase() != "your-turn"),
        ),
        not play.script
        and widgets.icon_button(
            "more", _("More"), bound(dialogs.open_more, play, board), id="more"
        ),
    ]
    title = el("h1", GAME_NAMES[state["preset"]], tabindex=-1)
    return el(
        "header",
        el(
            "div.heading",
            widgets.icon_button(
                "back", _(play.connection.way_out), play.connection.to_menu, id="to-menu"
            ),
            el("div", title, el("p", _(play.connection.heading) or sentences.round_heading(state))),
        ),
        el("div.tools", tools),
    )
