"""What the review says of moves and their grades."""

from doublesix_page.messages import GradedMove, Heading, Seating
from doublesix_page.words import N_, Worded, _, ngettext
from doublesix_page.words.moves import move_name
from doublesix_page.words.names import of_seat
from doublesix_page.words.phrases import reason_of

from .currency import Currency

STEPS = Worded(
    {
        "first": N_("The deal"),
        "back": N_("One move back"),
        "next": N_("One move on"),
        "last": N_("The end"),
    }
)
VERDICTS = Worded(
    {
        "best": N_("Best"),
        "fine": N_("Fine"),
        "inaccuracy": N_("Inaccuracy"),
        "mistake": N_("Mistake"),
        "blunder": N_("Blunder"),
    }
)


def step(made: int, moves: int) -> str:
    if made < moves:
        return _("Move {number} of {total}", number=made + 1, total=moves)
    return _("The end")


def grade(table: Heading, decision: GradedMove) -> str:
    reason = reason_of(decision, table)
    if decision["verdict"] == "best":
        return _("Master agrees: {reason}.", reason=reason)
    currency = Currency(table)
    best, loss = move_name(decision["best_parts"], "half"), currency.loss(decision["loss"])
    if decision["best_parts"]["tile"] == decision["played_parts"]["tile"]:
        better = _("Master prefers {move} on another end: {reason}.", move=best, reason=reason)
    else:
        better = _("Master prefers {move}: {reason}.", move=best, reason=reason)
    if decision["verdict"] == "fine":
        cost = _("The difference is too small to call a mistake.")
    elif currency.rounds and decision["exact"]:
        cost = _("That cost {loss} rounds.", loss=loss)
    elif currency.rounds:
        cost = _("That cost about {loss} rounds.", loss=loss)
    elif decision["exact"]:
        cost = _("That cost {loss} points.", loss=loss)
    else:
        cost = _("That cost about {loss} points.", loss=loss)
    return better + " " + cost


def place(decision: GradedMove) -> str:
    return _("Round {round}, move {move}.", round=decision["round"], move=decision["move"])


def slip(table: Heading, decision: GradedMove) -> str:
    played = _("Played {move}.", move=move_name(decision["played_parts"], "half"))
    return played + " " + grade(table, decision)


def decision_line(decision: GradedMove, currency: Currency) -> str:
    line = f"{decision['move']}. {move_name(decision['played_parts'])}"
    if decision["verdict"] in ("best", "fine"):
        return line
    return f"{line} (\u2212{currency.loss(decision['loss'])})"


def graded(done: int, total: int) -> str:
    line = ngettext(
        "{done} of {count} choice graded", "{done} of {count} choices graded", total, done=done
    )
    return line + ". " + _("Weighing the luck…") if 0 < done == total else line


def swing(values: list[float], currency: Currency) -> str:
    return _(
        "Expected margin: {first} at the deal, between {low} and {high}, {last} at the end",
        first=currency.margin(values[0]),
        low=currency.margin(min(values)),
        high=currency.margin(max(values)),
        last=currency.margin(values[-1]),
    )


def chart_key(currency: Currency) -> str:
    if currency.rounds:
        return _(
            "What this seat could expect of the round, in rounds, from what it knew at the time."
        )
    return _(
        "The points this seat could expect to win the round by, from what it knew at the time."
    )


def play_as(table: Seating, seat: int) -> str:
    you, other = N_("Replay this round from your seat"), N_("Replay this round from {name}'s seat")
    return of_seat(table, seat, you, other)
