"""The boneyard: a pile to tap, which is also where one passes."""

from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import _, pgettext
from doublesix_page.words.layout import words_for

from .. import sentences
from ..play import Play

MOST_PILED = 6


def pile(play: Play) -> Markup:
    state = play.state
    action = state["actions"][0] if state["actions"] and play.phase() == "your-turn" else None
    left = state["boneyard"]
    if action == "draw":
        label = pgettext("action", "Draw")
    elif action and words_for(state).pass_label(state):
        label, left = words_for(state).pass_label(state), 0  # the boneyard has no part in it
    else:
        label = pgettext("action", "Pass") if action or not left else _("Boneyard")
    stuck = action and not any(entry["moves"] for entry in state["hand"])
    heap = Markup("<i></i>" * min((left + 1) // 2, MOST_PILED))
    count = sentences.boneyard(left, state["rules"]["never_drawn"])
    return el(
        "button.boneyard" + ".primary" * bool(stuck) + ".hinted" * (play.hinted_move() == action),
        bool(left) and el("span.heap", heap),
        el("span.legend", el("b", label), " ", bool(left) and el("span", count)),
        on=play.draw_or_pass,
        id="boneyard",
        data_move=action,
    )
