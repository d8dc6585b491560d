"""What the puzzles say."""

from catalogue import PUZZLES
from doublesix_page.messages import Puzzled
from doublesix_page.type_names import TYPE_CHECKING
from doublesix_page.words import _, ngettext
from doublesix_page.words.coaching import what_it_does
from doublesix_page.words.formats import signed
from doublesix_page.words.moves import move_name

if TYPE_CHECKING:
    from doublesix_page.storage.types import Attempt, Day


def standing(puzzle: Puzzled) -> str:
    """The task, or how the try has gone."""
    proved, wrong = puzzle["deals"], puzzle["wrong"]
    if wrong and wrong["phrase"]:
        reason = what_it_does(wrong["phrase"], puzzle["state"])
        return _("Master prefers another move. {reason}", reason=reason)
    if wrong:
        return _(
            "Not that: after {move}, best play comes to {result}, not {aim}.",
            move=move_name(wrong["played"], "half"),
            result=signed(puzzle["aim"] - wrong["loss"]),
            aim=signed(puzzle["aim"]),
        )
    if puzzle["solved"] and proved:
        return _("Solved! {aim}, against the best defence.", aim=signed(puzzle["aim"]))
    if puzzle["solved"]:
        return _("Solved! Master finds nothing clearly better.")
    if puzzle["moves"]:
        return _("Right so far. Play it out.")
    if not proved:
        return _("You slipped here in one of your matches. Find a better move.")
    if proved > 1:
        return _("{count} deals fit the passes. Find the move that is best in all.", count=proved)
    return _("Best play comes to {aim} from here. Find it.", aim=signed(puzzle["aim"]))


def footing(puzzle: Puzzled) -> str:
    if puzzle["difficulty"]:
        return _("Difficulty {level} of {levels}", level=puzzle["difficulty"], levels=len(PUZZLES))
    return _("Proved") if puzzle["deals"] else _("Master's judgement, not a proof")


def outcome(attempt: "Attempt") -> str:
    if not attempt["solved"]:
        return _("Not solved yet")
    if attempt["shown"]:
        return _("Solved with help")
    if attempt["wrong"]:
        return _("Solved at try {number}", number=attempt["wrong"] + 1)
    return _("Solved at the first try")


def deal_outcome(day: "Day | None") -> str:
    if not day:
        return _("Not played yet")
    if not day["finished"]:
        return _("Given up")
    score = signed(day["margin"])
    score = _("{score} (assisted)", score=score) if day["assisted"] else score
    if day["par"] is None:
        return score
    return _("{score}, to Master's {par}", score=score, par=signed(day["par"]))


def streak(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days)
