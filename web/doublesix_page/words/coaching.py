"""What the coach says of a player: the ideas behind its reasons, and a rating."""

from . import N_, Worded, _
from .names import LEVEL_NAMES

IDEAS = Worded(
    {
        "scoring": N_("Taking the points"),
        "defence": N_("Giving nothing away"),
        "squeeze": N_("Making them miss"),
        "partner": N_("Helping your partner"),
        "playable": N_("Staying playable"),
        "race": N_("The race to go out"),
        "block": N_("Judging a block"),
        "pips": N_("Shedding weight"),
        "doubles": N_("Doubles early"),
        "matadors": N_("Saving matadors"),
        "drawing": N_("When to draw"),
        "ending": N_("Counting the ending"),
    }
)
LESSONS = Worded(
    {
        "scoring": N_(
            "Before you play, add up the ends after each tile that fits. If nothing scores, "
            "leave ends that your next tile can score on."
        ),
        "defence": N_(
            "Ask which tiles would score on the ends that you leave. Prefer ends whose scoring "
            "tiles are on the table or in your own hand."
        ),
        "squeeze": N_(
            "Remember the numbers that an opponent passed or drew on, and leave them showing. "
            "A number of which you hold many is one that they are likely to lack."
        ),
        "partner": N_(
            "Leave open the number that your partner showed first, and cover any that they "
            "passed on. Play for whichever of you has fewer tiles."
        ),
        "playable": N_(
            "Leave ends that you can follow yourself. Keep as many different numbers in hand "
            "as you can, so that something always fits."
        ),
        "race": N_(
            "Count everyone's tiles. If you are ahead, keep tiles that follow one another; if "
            "you are behind, you need somebody to miss a turn."
        ),
        "block": N_(
            "Before you close the ends, count your pips and guess theirs from the unseen tiles. "
            "Close with a light hand, and keep the game open with a heavy one."
        ),
        "pips": N_(
            "When two plays are otherwise alike, or an opponent is about to go out, lay the "
            "heavier tile: you pay for whatever is left."
        ),
        "doubles": N_(
            "A double fits only one number, so it is the easiest tile to be left with. Lay it "
            "when you can, unless another play does real harm to an opponent."
        ),
        "matadors": N_(
            "A matador fits anywhere, and nothing else follows a blank. Keep one for when you "
            "are stuck, or to go out with."
        ),
        "drawing": N_(
            "Draw by choice when your only plays would spend a matador or leave you stuck. "
            "Stop once an opponent is close to going out."
        ),
        "ending": N_(
            "With the boneyard empty, every tile that you cannot see is in the other hand. "
            "List them, and play the round out in your head."
        ),
    }
)


def rating_figure(rating: int, error: int) -> str:
    """To the nearest ten, since no rating is surer than that."""
    return f"{round(rating / 10) * 10}\u00a0±\u00a0{round(error / 10) * 10}"


def plays_like(level: str) -> str:
    return _("You play like {level}", level=LEVEL_NAMES[level])
