"""The end of a round or a match: one sentence, the sum, and one large button."""

from doublesix_page.matches.motives import computer_partner
from doublesix_page.messages import Ending, State
from doublesix_page.storage.results import humans, summary_of
from doublesix_page.type_names import Json
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.words import _
from doublesix_page.words.moves import move_told
from doublesix_page.words.results import match_result, match_won, round_result
from doublesix_page.words.sums import consequence

from ..play import Play
from .calls import bubble
from .sum import round_sum

CONFETTI = 28
_CUP = Markup(
    '<svg class="cup" viewBox="0 0 48 48" aria-hidden="true">'
    '<path class="handles" d="M13 10H5c0 9 3 13 10 14M35 10h8c0 9-3 13-10 14"/>'
    '<path d="M12 4h24v13c0 7-4 12-9 13.5V37h6l2 7H13l2-7h6v-6.5C16 29 12 24 12 17z"/>'
    '<path class="spots" d="M20 10h.01M28 10h.01M20 15.5h.01M28 15.5h.01M20 21h.01M28 21h.01"/>'
    "</svg>"
)


def ending_panel(play: Play, ending: Ending) -> list[Child]:
    state, stage = play.state, play.ending_pace.stage()
    epilogue, again = play.connection.epilogue() if state["over"] else ("", None)
    onward = el("div.onward", _onward(play, again), id="onward")
    if stage == "falling":
        # No more than the hand took up, so that the last tile is seen to land.
        entry = state["log"][-1].copy()
        entry.pop("bonuses", None)  # they are being called
        last = el("p", move_told(state, entry), aria_hidden="true")
        return [el("div.last-word", bubble(play, play.anchor), last, id="last-word"), onward]

    def fold() -> None:
        play.folded = not play.folded
        play.ending_pace.skip()

    folder = widgets.icon_button(
        "up" if play.folded else "down",
        _("Show the result") if play.folded else _("Put the result aside"),
        fold,
        id="fold",
        aria_expanded=widgets.truth(not play.folded),
    )
    won = play.cheers()
    result = match_result(state) if state["over"] else round_result(state)
    title = el("h2", (play.script and play.script.headline()) or result, id="ending-title")
    panel = el(
        "section.ending" + ".won" * won,
        el("div.ending-head", won and _CUP, title, folder),
        not play.folded and el("div.ending-body", _details(play, ending, epilogue)),
        tabindex=0,
        aria_labelledby="ending-title",
        id="ending",
        data_stage=stage or None,
    )
    confetti = stage == "cheering" and el(
        "div.confetti", Markup("<i></i>" * CONFETTI), aria_hidden="true"
    )
    return [panel, onward, confetti]


def _details(play: Play, ending: Ending, epilogue: Child) -> list[Child]:
    state = play.state
    if state["resigned"] is not None:
        last, follows = match_won(state) + ".", ""
    else:
        last, follows = (round_result(state) + ".") * state["over"], consequence(state, ending)
    return [
        bool(epilogue) and el("div.epilogue", epilogue),
        bool(last) and el("p.last-round", last),
        _sum(play, ending),
        bool(follows) and el("p.follows" + ".reset" * bool(ending["wiped"]), follows),
        not play.script and el("div.study", _study_buttons(play)),
    ]


def _sum(play: Play, ending: Ending) -> Markup:
    state = play.state
    if not state["lowest_wins"]:
        return round_sum(state, ending)
    from .standings import standings

    return standings(state, ending, play.ending_pace.scores(state))


def _onward(play: Play, again: Child) -> Child:
    if play.state["over"]:
        return again or el("button.primary", _("Menu"), on=play.connection.to_menu, id="leave")
    waiting = play.phase() != "round-over"
    return el(
        "button.primary",
        _("Waiting…") if waiting else _("Next round"),
        on=play.next_round,
        id=None if waiting else "continue",
        disabled=waiting,
    )


def _reader(state: State) -> int:
    return humans(state)[0] if state["seat"] is None else state["seat"]


def _study_buttons(play: Play) -> list[Child]:
    app, state, connection = play.app, play.state, play.connection
    seat = _reader(state)

    def review() -> None:
        match: Json = {
            "id": connection.match_id,
            "record": connection.record,
            "group": connection.group,
        }
        match |= {"seat": seat, "summary": summary_of(state)}
        app.go("review", match, None if state["over"] else state["round"])

    partner = computer_partner(state, seat) if connection.record else None
    ask = bound(app.go, "motives", state, connection.record, partner)
    check = bound(app.go, "deal-check", state, play.first_seal)
    shareable = state["seed"] and not state["one_round"]
    return [
        bool(connection.record) and el("button", _("Review"), on=review, id="review"),
        partner is not None and el("button", _("Ask partner"), on=ask, id="ask-partner"),
        el("button", _("Check the deal"), on=check, id="check-deal"),
        bool(shareable)
        and el("button", _("Share"), on=bound(app.go, "share", state, seat), id="share"),
    ]
