"""What the coach says of a player: the ideas behind its reasons, and a rating."""

from doublesix_page.messages import Seating

from . import N_, Worded, _
from .formats import sentence
from .names import LEVEL_NAMES
from .phrases import phrased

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
        "finish": N_("Playing for the finish"),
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
            "Leave the ends that the next player is least likely to follow. Their passes and "
            "draws tell you which, and so does counting the tiles that are still out."
        ),
        "partner": N_(
            "Play for the pair. Leave ends that your partner can follow, bring back your "
            "side's suits, and cover the other side's."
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
            "When the game may block, count your pips and guess theirs from the unseen tiles. "
            "Steer towards a block if you would win the count, and away from one if not."
        ),
        "pips": N_(
            "When two plays are otherwise alike, or an opponent is about to go out, lay the "
            "heavier tile: the pips left in your hand count against you."
        ),
        "doubles": N_(
            "A double fits only one number, so it is the easiest tile to be left with. Lay it "
            "when you can, unless another play does real harm to an opponent."
        ),
        "finish": N_(
            "Going out with a double is worth 2, or 4 if its number is at both ends. Near the "
            "end, keep a double whose number you can bring back."
        ),
        "matadors": N_(
            "A matador fits anywhere, and nothing else follows a blank. Keep one for when you "
            "are stuck, or to go out with."
        ),
        "drawing": N_(
            "Draw by choice only when your only plays would spend a matador or leave you stuck. "
            "Stop once an opponent is close to going out."
        ),
        "ending": N_(
            "With the boneyard empty, every tile that you cannot see is in the other hand. "
            "List them, and play the round out in your head."
        ),
    }
)


def what_it_does(reason: object, table: Seating) -> str:
    """A reason as a sentence of its own, after one that has named the move."""
    return sentence(_("it {reason}", reason=phrased(reason, table)))


def rating_figure(rating: int, error: int) -> str:
    """To the nearest ten, since no rating is surer than that."""
    return f"{round(rating / 10) * 10}\u00a0±\u00a0{round(error / 10) * 10}"


def plays_like(level: str) -> str:
    return _("You play like {level}", level=LEVEL_NAMES[level])
