"""What Learn says besides the rules."""

from catalogue import LEVELS
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import N_, Worded, _
from doublesix_page.words.names import ABOUT_LEVELS, LEVEL_NAMES

TOPICS = ("habits", "opponents", "table", "keyboard", "fair", "private")
TITLES = Worded(
    {
        "habits": N_("Playing well"),
        "opponents": N_("The opponents"),
        "table": N_("At the table"),
        "keyboard": N_("Keyboard"),
        "fair": N_("Is it fair?"),
        "private": N_("Is it private?"),
    }
)


def paragraphs(topic: str) -> list[Markup]:
    return [el("p", bool(lead) and [el("b", lead), " "], text) for lead, text in _parts()[topic]]


def _parts() -> dict[str, list[tuple[str, str]]]:
    """Each is a lead-in, if any, and its text."""
    levels = [(LEVEL_NAMES[level] + ".", ABOUT_LEVELS[level]) for level in LEVELS]
    fairness = _("Every level sees only its own tiles and the table, just as you do.")
    return {
        "opponents": [("", fairness)] + levels + [("", _("Hints and reviews are Master's."))],
        "table": [
            (
                "",
                _(
                    "Tap a tile to play it, or drag it to an end. Pinch or scroll to zoom, "
                    "drag the felt to look around, and double-tap it to see the whole chain "
                    "again."
                ),
            )
        ],
        "habits": [
            (
                _("Watch passes."),
                _(
                    "A player who passes or draws has neither open number. Bring those "
                    "numbers back. A draw can fill the gap, though; Track passes, in "
                    "Settings, keeps the notes for you."
                ),
            ),
            (
                _("Stay playable."),
                _(
                    "Keep as many different numbers as you can, and leave open the ones you "
                    "hold most of."
                ),
            ),
            (
                _("Mind your doubles."),
                _("A double fits only one number, so play it while that number is about."),
            ),
            (
                _("Count a number out."),
                _(
                    "Seven tiles carry each number in the double six, and ten in the double "
                    "nine. If you hold the last one, that end is yours alone."
                ),
            ),
            (
                _("Shed weight when behind."),
                _("The pips you are left with are somebody's points."),
            ),
        ],
        "fair": [
            (
                _("Is the deal rigged?"),
                _(
                    "No, and you can check. The whole deal is fixed before the first tile, "
                    "and its seal is on the table. After the round, Check the deal shows the "
                    "key that fits it. The level you play against makes no difference to the "
                    "tiles."
                ),
            ),
            (
                _("Does the computer peek?"),
                _(
                    "No. It is handed its own tiles and the moves so far, and nothing else. "
                    "Hints and odds use only what you can see."
                ),
            ),
            (
                _("Can I tell from its timing?"),
                _("No. A forced move is held back as long as a chosen one."),
            ),
        ],
        "private": [
            (
                _("What is sent?"),
                _(
                    "Nothing, in any game on this device. There is no account, cookie, "
                    "advertising or analytics, and after one visit it works with no "
                    "connection."
                ),
            ),
            (
                _("What is stored?"),
                _(
                    "Your matches, progress and settings, in this browser only. Settings can "
                    "export or remove them."
                ),
            ),
            (
                _("Could someone see my tiles?"),
                _(
                    "A save holds the shuffle's seed and the moves, never a hand. But someone "
                    "with this browser's developer tools, or your export, could work the "
                    "hands out from the seed."
                ),
            ),
        ],
        "keyboard": [
            (
                _("Tab, arrows and Enter"),
                _(
                    "move among your tiles and the ends, and play. Escape puts a tile back. "
                    "Shift with an arrow moves a tile along your hand."
                ),
            ),
            (_("E, H and S"), _("read out the ends, your hand and the scores.")),
            (_("D"), _("draws or passes.")),
            (_("T, U and L"), _("give a hint, take back a move and list the moves.")),
            (_("+, - and 0"), _("zoom in, zoom out and show the whole chain.")),
            (
                _("P, F and O"),
                _(
                    "in Mexican Train, move a tile into or out of your line, find your longest "
                    "train, and open with your line."
                ),
            ),
        ],
    }
