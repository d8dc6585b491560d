"""What is said at a line game."""

from doublesix_page.messages import MoveParts, State

from . import _
from .formats import listed
from .layout import LayoutWords
from .moves import ARMS

NEARLY_HOME = 9  # points short of a target that must be hit exactly


def ends_told(ends: list[tuple[str, int]]) -> str:
    return listed([_("{arm} {number}", arm=ARMS[arm], number=number) for arm, number in ends])


class LineWords(LayoutWords):
    def prompt(self, state: State) -> str:
        if state["may_pass_lead"]:
            return _("Lead any tile, or let your partner lead.")
        playable = [entry for entry in state["hand"] if entry["moves"]]
        if not state["ends"]:
            if len(playable) == len(state["hand"]):
                return _("Your lead.")
            tile, (high, low) = playable[0]["tile"], playable[0]["halves"]
            if high == low:
                return _("Lead your {tile}, the highest double dealt.", tile=tile)
            return _("Lead your {tile}, the heaviest tile dealt.", tile=tile)
        side = state["players"][state["turn"] or 0]["side"]
        left = state["rules"]["target"] - state["scores"][side]
        if playable and state["rules"]["threes"] and left <= NEARLY_HOME:
            return _("Your turn: you need exactly {points}.", points=left)
        if playable and state["rules"]["entry"] and not state["scores"][side]:
            return _("Your turn: you need {points} to get in.", points=state["rules"]["entry"])
        return super().prompt(state)

    def pick(self, offers: list[MoveParts]) -> str:
        if len({move["arm"] for move in offers}) < len(offers):
            return _("Pick the number to leave.")
        return super().pick(offers)

    def pass_label(self, state: State) -> str:
        return _("Partner leads") if state["may_pass_lead"] else ""

    def read_ends(self, state: State, closed_too: bool) -> str:
        if not state["ends"]:
            return _("No tile laid yet.")
        lines = [_("Ends: {ends}.", ends=ends_told(state["ends"]))]
        if state["count"]:
            lines.append(_("Count {total}.", total=sum(state["count"])))
        return " ".join(lines)
