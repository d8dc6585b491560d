"""What the puzzles say."""

from catalogue import PUZZLES
from doublesix_page.messages import Puzzled
from doublesix_page.storage.types import Attempt, Choice, Day
from doublesix_page.words import _, ngettext
from doublesix_page.words.coaching import what_it_does
from doublesix_page.words.formats import signed
from doublesix_page.words.moves import move_name
from doublesix_page.words.names import GAME_NAMES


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


def line_result(puzzle: Puzzled) -> str:
    """Empty where nothing is proved."""
    if not puzzle["deals"]:
        return ""
    points = int(puzzle["aim"] - (puzzle["wrong"]["loss"] if puzzle["wrong"] else 0))
    if points > 0:
        return ngettext("Your line gained {count} point", "Your line gained {count} points", points)
    if points < 0:
        return ngettext("Your line lost {count} point", "Your line lost {count} points", -points)
    return _("Your line gained nothing")


def difficulty(level: int) -> str:
    return _("Difficulty {level} of {levels}", level=level, levels=len(PUZZLES))


def footing(puzzle: Puzzled) -> str:
    if puzzle["difficulty"]:
        return difficulty(puzzle["difficulty"])
    return _("Proved") if puzzle["deals"] else _("Master's judgement, not a proof")


def outcome(attempt: Attempt) -> str:
    if not attempt["solved"]:
        return _("Not solved yet")
    if attempt["shown"]:
        return _("Solved with help")
    if attempt["wrong"]:
        return _("Solved at try {number}", number=attempt["wrong"] + 1)
    return _("Solved at the first try")


def shared_puzzle(choice: Choice, attempt: Attempt) -> str:
    return _(
        "Daily puzzle ({game}, {level} of {levels}): {outcome}",
        game=GAME_NAMES[choice["preset"]],
        level=choice["difficulty"],
        levels=len(PUZZLES),
        outcome=outcome(attempt),
    )


def day_score(day: Day) -> str:
    if not day["finished"]:
        return _("Given up")
    score = signed(day["margin"])
    return _("{score} (assisted)", score=score) if day["assisted"] else score


def deal_outcome(day: "Day | None") -> str:
    if not day:
        return _("Not played yet")
    if not day["finished"] or day["par"] is None:
        return day_score(day)
    return _("{score}, to Master's {par}", score=day_score(day), par=signed(day["par"]))


def streak(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days)
