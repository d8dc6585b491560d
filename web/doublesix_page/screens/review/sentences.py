"""What the review says of moves and their grades."""

from doublesix_page.messages import GradedMove, GradedRound, Heading, Seating
from doublesix_page.words import N_, Worded, _, ngettext
from doublesix_page.words.moves import move_name
from doublesix_page.words.names import LEVEL_NAMES, of_seat
from doublesix_page.words.phrases import reason_of

from .currency import Currency

FAIR = 0.3  # of a step of the chart, in one round: luck within this is no news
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


def rank(place: int, slips: int) -> str:
    if not place:
        return _("Costliest move")
    return _("Mistake {number} of {total}", number=place + 1, total=slips)


def verdict(table: Heading, seat: int, rounds: list[GradedRound], choices: int) -> str:
    """One sentence, of a clause on luck and a clause on skill."""
    currency = Currency(table)
    luck, lost = sum([one["luck"] for one in rounds]), sum([one["lost"] for one in rounds])
    figure = currency.margin(luck)
    if abs(luck) <= FAIR * currency.step * len(rounds) ** 0.5:
        tiles = _("The tiles were fair ({luck})", luck=figure)
    elif luck > 0:
        tiles = _("The tiles were kind ({luck})", luck=figure)
    else:
        tiles = _("The tiles were unkind ({luck})", luck=figure)
    if not choices:
        return _("{luck}, and every move was forced.", luck=tiles)
    if currency.loss(lost) == currency.loss(0):
        you, other = N_("your choices gave nothing away"), N_("{name} gave nothing away")
    elif currency.rounds:
        you = N_("your choices gave away {loss} rounds")
        other = N_("{name} gave away {loss} rounds")
    else:
        you = N_("your choices gave away {loss} points")
        other = N_("{name} gave away {loss} points")
    skill = of_seat(table, seat, you, other, loss=currency.loss(lost))
    return _("{luck}, and {skill}.", luck=tiles, skill=skill)


def played(decision: GradedMove) -> str:
    return _("Played: {move}", move=move_name(decision["played_parts"], "half"))


def better(decision: GradedMove) -> str:
    best = move_name(decision["best_parts"], "half")
    if best == move_name(decision["played_parts"], "half"):
        return _("Better: {move}, on another end", move=best)
    return _("Better: {move}", move=best)


def grade(table: Heading, decision: GradedMove) -> list[str]:
    reason = reason_of(decision, table)
    if decision["verdict"] == "best":
        said = _("Master agrees: {reason}.", reason=reason)
    else:
        best = move_name(decision["best_parts"])
        said = _("Master prefers {move}: {reason}.", move=best, reason=reason)
        said += " " + _cost(Currency(table), decision)
    return [line for line in (said.strip(), _aside(decision)) if line]


def _for_the_match(decision: GradedMove) -> bool:
    """The move is the hint's, which gives up some of this round's margin."""
    return bool(decision["hint_parts"]) and decision["verdict"] == "fine"


def _cost(currency: Currency, decision: GradedMove) -> str:
    loss = currency.loss(decision["loss"])
    if _for_the_match(decision):
        return ""
    if decision["verdict"] == "fine":
        return _("The difference is too small to call a mistake.")
    if currency.rounds and decision["exact"]:
        return _("That cost {loss} rounds.", loss=loss)
    if currency.rounds:
        return _("That cost about {loss} rounds.", loss=loss)
    if decision["exact"]:
        return _("That cost {loss} points.", loss=loss)
    return _("That cost about {loss} points.", loss=loss)


def _aside(decision: GradedMove) -> str:
    """Why a hint would differ, and why the move does not count."""
    hint, why = decision["hint_parts"], decision["aside"]
    move = move_name(hint, "half") if hint else ""
    if _for_the_match(decision):
        return _("For the match, though, the move played is right. A hint plays it too.")
    if why == "close":
        said = _("A hint plays {move}, and the move played does as well.", move=move)
    elif why == "match" and hint:
        said = _("A hint plays {move}, for the match. A review counts only this round.", move=move)
    elif why == "match":
        said = _("A review counts only this round. A hint plays for the match, and may differ.")
    else:
        said = _("A hint searches longer in this game, and may differ.") if why else ""
    if not decision["counted"]:
        said += " " + _("This move had help, so it is left out of accuracy and rating.")
    return said.strip()


def played_like(table: Seating, seat: int, level: str) -> str:
    you, other = N_("You played like {level}."), N_("{name} played like {level}.")
    return of_seat(table, seat, you, other, level=LEVEL_NAMES[level])


def accuracy_key(rated: bool) -> str:
    key = _("Accuracy is the share of a guesser's loss that was avoided.")
    return key if rated else key + " " + _("This table is not rated yet.")


def place(decision: GradedMove) -> str:
    return _("Round {round}, move {move}.", round=decision["round"], move=decision["move"])


def slip(table: Heading, decision: GradedMove) -> str:
    made = _("Played {move}.", move=move_name(decision["played_parts"], "half"))
    return made + " " + grade(table, decision)[0]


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
