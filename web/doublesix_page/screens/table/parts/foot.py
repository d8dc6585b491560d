"""Below the felt while a round is played: what is going on, the hand, and the boneyard."""

from doublesix_page.board.ends import open_ends
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import _, pgettext

from .. import sentences
from ..play import Play
from .hand import Hand
from .seats import plate


def foot(play: Play, hand: Hand) -> list[Markup]:
    state = play.state
    if state["seat"] is None:
        covered = play.phase() == "covered"
        lines = (
            [el("h2", sentences.hand_over(state, play.anchor)), el("p", sentences.news(state))]
            if covered
            else el("p", _("All hands are hidden."))
        )
        held = el("div.hidden-hand", lines)
    else:
        held = hand.render()
    bar = el("div.bar", plate(play, play.anchor, "own"), open_ends(state), _boneyard(play))
    return [_status(play, hand), held, bar]


def _status(play: Play, hand: Hand) -> Markup:
    state, offer = play.state, None
    if play.phase() == "covered":
        # Clear of the hand, where the last player's finger has just been.
        label = sentences.uncover(state, play.anchor)
        go = el("button.primary", label, on=play.uncover, id="continue")
        return el("div.status", go, id="status")
    if play.status:
        look, text = ".refusal", play.status
    elif play.hinting:
        look, text = ".advice", sentences.hint(state, play.hint) if play.hint else _("Thinking…")
    elif play.selected and not hand.dragged:
        arms = [move["arm"] for move in play.offers()]
        look, text = (
            "",
            _("Pick an end.") if len(set(arms)) == len(arms) else _("Pick the number to leave."),
        )
        if not play.app.settings["quick_offered"]:
            offer = el(
                "button.link", _("Always pick for me"), on=play.always_pick, id="always-pick"
            )
    else:
        look, text = "", f"{sentences.news(state)} {sentences.prompt(state)}"
    return el("div.status" + look, el("p", text), offer, id="status")


def _boneyard(play: Play) -> Markup:
    state = play.state
    action = state["actions"][0] if state["actions"] and play.phase() == "your-turn" else None
    left = state["boneyard"]
    label = {
        "draw": pgettext("action", "Draw"),
        "pass": pgettext("action", "Pass"),
        None: _("Boneyard"),
    }[action]
    looks = ".primary" * bool(action) + ".hinted" * (play.hinted_move() == action)
    return el(
        "button.boneyard" + looks,
        el("b", label),
        el("span", sentences.boneyard(left, state["rules"]["never_drawn"])),
        on=play.draw_or_pass,
        id="boneyard",
        data_move=action,
    )
