"""What is said differently at each layout."""

from doublesix_page.layouts import class_for
from doublesix_page.messages import Heading, MoveParts, State

from . import _


class LayoutWords:
    def is_lead(self, play: MoveParts) -> bool:
        return not play["arm"]

    def play_name(self, table: Heading, play: MoveParts, by: int | None) -> str:
        """A tile, and where it goes. `by` is the player, if the sentence has named them."""
        return play["tile"]

    def consequences(self, state: State) -> list[str]:
        """What the last move changed that the whole table must know."""
        return []

    def prompt(self, state: State) -> str:
        """For the seat to move."""
        if any(entry["moves"] for entry in state["hand"]):
            return _("Your turn.")
        draws = state["actions"][0] == "draw"
        return _("Nothing fits: draw.") if draws else _("Nothing fits: pass.")

    def pick(self, offers: list[MoveParts]) -> str:
        """For a tile that has several moves."""
        return _("Pick an end.")

    def pass_label(self, state: State) -> str:
        """For the button, where a pass is a choice with a name of its own."""
        return ""

    def read_ends(self, state: State, closed_too: bool) -> str:
        raise NotImplementedError


def words_for(table: Heading) -> LayoutWords:
    words: LayoutWords = class_for(table, "words")()
    return words
