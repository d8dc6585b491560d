"""The match's score, in step with the counting at a round's end."""

from doublesix_page.messages import State
from doublesix_page.ui.markup import Markup, el
from doublesix_page.ui.scores import Side, scores
from doublesix_page.words import _, pgettext
from doublesix_page.words.names import own_seat, side_name

from ..play import Play


def score(play: Play) -> Markup:
    state, own = play.state, own_seat(play.state)
    first, count = 0 if own is None else state["players"][own]["side"], len(state["scores"])
    sides = [_side(play, (first + step) % count) for step in range(count)]
    drawn = scores(state["rules"], sides, state["one_round"])
    return el("div.score-place", drawn, role="group", aria_label=_("Score"), id="score")


def _side(play: Play, number: int) -> Side:
    state, stage, ending = play.state, play.ending_pace.stage(), play.state["ending"]
    sheet = state["sheet"][:-1] if stage in ("falling", "turning") else state["sheet"]
    rounds = [line["points"][number] for line in sheet]
    side = Side(number, _name(state, number), state["scores"][number], rounds)
    side.shown = play.ending_pace.scores(state)[number]
    side.counted = stage == "counting" and bool(ending and ending["gains"][number])
    if ending and ending["wiped"] and stage in ("wiping", ""):
        side.struck = ending["wiped"][number]
    for entry in state["log"]:
        if "points" in entry and state["players"][entry["seat"]]["side"] == number:
            side.last = entry["points"]
    return side


def _name(state: State, side: int) -> str:
    own = own_seat(state)
    if own is None or not state["rules"]["partners"]:
        return side_name(state, side)
    ours = state["players"][own]["side"] == side
    return pgettext("side", "Us") if ours else pgettext("side", "Them")
