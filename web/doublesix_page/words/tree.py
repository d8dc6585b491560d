"""What is said at Chicken Foot."""

from doublesix_page.messages import Heading, MoveParts, State, Tree

from . import _, ngettext
from .formats import listed
from .layout import LayoutWords


def ends_by_number(tree: Tree) -> list[tuple[int, int]]:
    """Each open number, with how many ends show it."""
    numbers = [number for _tile, number in tree["tips"]]
    return [(number, numbers.count(number)) for number in sorted(set(numbers))]


def ends_on(number: int, count: int) -> str:
    return ngettext("{number} on {count} end", "{number} on {count} ends", count, number=number)


def toes_needed(count: int) -> str:
    return ngettext("needs {count} toe", "needs {count} toes", count)


def foot_told(tree: Tree) -> str:
    foot = tree["foot"]
    if not foot:
        return ""
    return ngettext(
        "The foot on {number}-{number} needs {count} toe.",
        "The foot on {number}-{number} needs {count} toes.",
        tree["needed"],
        number=foot[1],
    )


def _open(tree: Tree) -> str:
    told = [ends_on(number, count) for number, count in ends_by_number(tree)]
    return _("Open numbers: {numbers}", numbers=listed(told)) + "." if told else ""


def tree_told(length: int, tree: Tree | None) -> str:
    laid = ngettext("{count} tile laid", "{count} tiles laid", length)
    return f"{laid}. {foot_told(tree) or _open(tree)}" if tree else laid


def offer(move: MoveParts) -> str:
    return _(
        "Play {tile} on the {end}, leaving {number}",
        tile=move["tile"],
        end=move["inner"],
        number=move["outer"],
    )


class TreeWords(LayoutWords):
    def is_lead(self, play: MoveParts) -> bool:
        return False

    def play_name(self, table: Heading, play: MoveParts, by: int | None) -> str:
        if play["inner"] == play["outer"]:
            return play["tile"]
        return _("{tile}, leaving {number}", tile=play["tile"], number=play["outer"])

    def consequences(self, state: State) -> list[str]:
        last = state["log"][-1]["parts"]
        started = last["kind"] == "play" and last["inner"] == last["outer"]
        return [_("Chicken foot!")] if started and state["tree"]["foot"] else []

    def prompt(self, state: State) -> str:
        foot = state["tree"]["foot"]
        if not foot:
            return super().prompt(state)
        if any(entry["moves"] for entry in state["hand"]):
            return _("Your turn: the foot needs the number {number}.", number=foot[1])
        if state["actions"][0] == "draw":
            return _("You have no {number} for the foot: draw.", number=foot[1])
        return _("You have no {number} for the foot: pass.", number=foot[1])

    def pick(self, offers: list[MoveParts]) -> str:
        return _("Pick the number to play it on.")

    def read_ends(self, state: State, closed_too: bool) -> str:
        tree = state["tree"]
        told = [foot_told(tree)] + [_open(tree)] * (closed_too or not tree["foot"])
        return " ".join([line for line in told if line])
