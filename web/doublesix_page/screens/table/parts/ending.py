"""The end of a round or a match: who won, and the sum."""

from doublesix_page.board import tiles
from doublesix_page.kinds import Any, Json
from doublesix_page.messages import Ending, State
from doublesix_page.storage.results import humans, summary_of
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.words import _, npgettext
from doublesix_page.words.names import seat_name
from doublesix_page.words.results import match_result, round_result
from doublesix_page.words.sums import award_sum

from ..play import Play
from .seats import plate


def ending_panel(play: Play, ending: Ending) -> list[Markup]:
    state = play.state
    over = state["over"]
    title = match_result(state) if over else round_result(state)
    line, again = play.sitting.epilogue() if over else ("", None)

    def fold() -> None:
        play.folded = not play.folded

    folder = widgets.icon_button(
        "up" if play.folded else "down",
        _("Show the result") if play.folded else _("Put the result aside"),
        fold,
        id="fold",
        aria_expanded=widgets.truth(not play.folded),
    )
    details = [
        bool(line) and el("p.epilogue", line),
        el("p.sum", over and round_result(state) + ". ", award_sum(state)),
        left_in_hand(state, ending),
    ]
    panel = el(
        "section.ending",
        el("div.ending-head", el("h2", title, id="ending-title"), folder),
        not play.folded and el("div.ending-body", details, tabindex=0),
        not (play.folded or play.sitting.scripted) and el("div.row.small", _study_buttons(play)),
        aria_labelledby="ending-title",
        id="ending",
    )
    if over:
        menu = el("button", _("Menu"), on=play.sitting.to_menu)
        onward = el("div.row", not again and menu, again)
    else:
        waiting = play.phase() != "round-over"
        onward = el(
            "button.primary",
            _("Waiting…") if waiting else _("Next round"),
            on=play.next_round,
            id=None if waiting else "continue",
            disabled=waiting,
        )
    return [panel, el("div.bar", plate(play, play.anchor, "own"), el("div.onward", onward))]


def _pips(count: int) -> Markup:
    return el("b", count, widgets.unit(npgettext("unit", "pip", "pips", count)))


def left_in_hand(state: State, ending: Ending) -> Markup:
    rows = [
        el(
            "li",
            el("bdi", seat_name(state, seat)),
            el("span.tiles", [tiles.small(tile) for tile in hand] or _("went out")),
            _pips(sum([tiles.pips(tile) for tile in hand])),
        )
        for seat, hand in enumerate(ending["hands"])
    ]
    return el("ul.hands", rows)


def _study_buttons(play: Play) -> list[Any]:
    app, state, sitting = play.app, play.state, play.sitting
    seat = humans(state)[0] if state["seat"] is None else state["seat"]

    def review() -> None:
        match: Json = {"id": sitting.match_id, "record": sitting.record, "group": sitting.group}
        match |= {"seat": seat, "summary": summary_of(state)}
        app.go("review", match, None if state["over"] else state["round"])

    check = bound(app.go, "deal-check", state, play.first_seal)
    shareable = state["seed"] and not state["one_round"]
    return [
        bool(sitting.record) and el("button", _("Review"), on=review, id="review"),
        el("button", _("Check the deal"), on=check, id="check-deal"),
        bool(shareable)
        and el("button", _("Share"), on=bound(app.go, "share", state, seat), id="share"),
    ]
