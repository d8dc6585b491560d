"""What the review says of moves and their grades."""

from doublesix_page.messages import GradedMove, GradedRound, Heading, Seating
from doublesix_page.words import N_, Worded, _, ngettext
from doublesix_page.words.coaching import what_it_does
from doublesix_page.words.currency import Currency
from doublesix_page.words.formats import capitalised
from doublesix_page.words.names import LEVEL_NAMES, of_seat
from doublesix_page.words.phrases import phrased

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


def verdict(
    table: Heading, seat: int, rounds: list[GradedRound], decisions: list[GradedMove]
) -> str:
    """One sentence, of a clause on luck and a clause on skill."""
    currency = Currency(table["rules"])
    luck, lost = sum([one["luck"] for one in rounds]), sum([one["lost"] for one in rounds])
    figure = currency.margin(luck)
    if abs(luck) <= FAIR * currency.step * len(rounds) ** 0.5:
        tiles = _("The tiles were fair ({luck})", luck=figure)
    elif luck > 0:
        tiles = _("The tiles were kind ({luck})", luck=figure)
    else:
        tiles = _("The tiles were unkind ({luck})", luck=figure)
    if not decisions:
        return _("{luck}, and every move was forced.", luck=tiles)
    helped = len([one for one in decisions if _had_help(one)])
    if helped == len(decisions):
        return _("{luck}, and every choice was made with help.", luck=tiles)
    if currency.loss(lost) == currency.loss(0):
        you, other = N_("your choices gave nothing away"), N_("{name}'s choices gave nothing away")
    elif currency.rounds:
        you = N_("your choices gave away {loss} rounds")
        other = N_("{name}'s choices gave away {loss} rounds")
    else:
        you = N_("your choices gave away {loss} points")
        other = N_("{name}'s choices gave away {loss} points")
    skill = of_seat(table, seat, you, other, loss=currency.loss(lost))
    if not helped:
        return _("{luck}, and {skill}.", luck=tiles, skill=skill)
    return ngettext(
        "{luck}, and {skill}, leaving out {count} made with help.",
        "{luck}, and {skill}, leaving out {count} made with help.",
        helped,
        luck=tiles,
        skill=skill,
    )


def name_of(decision: GradedMove, move: str) -> str:
    return next(phrased(one["name"]) for one in decision["candidates"] if one["move"] == move)


def played(decision: GradedMove) -> str:
    return _("Played: {move}", move=name_of(decision, decision["played"]))


def better(decision: GradedMove) -> str:
    return _("Better: {move}", move=name_of(decision, decision["best"]))


def grade(table: Heading, decision: GradedMove) -> list[str]:
    reason = what_it_does(decision["phrase"], table)
    if decision["verdict"] == "best":
        said = [_("Master agrees."), reason]
    else:
        prefers = _("Master prefers {move}.", move=name_of(decision, decision["best"]))
        said = [prefers, reason, _cost(Currency(table["rules"]), decision)]
    return [line for line in (" ".join(said).strip(), _aside(decision)) if line]


def _had_help(decision: GradedMove) -> bool:
    return not decision["counted"] and not _for_the_match(decision)


def _for_the_match(decision: GradedMove) -> bool:
    """The move is the hint's, which gives up some of this round's margin."""
    return bool(decision["hint_parts"]) and decision["verdict"] == "fine"


def _cost(currency: Currency, decision: GradedMove) -> str:
    loss = currency.loss(decision["loss"])
    if _for_the_match(decision):
        return ""
    if decision["verdict"] == "fine":
        return _("The difference is too small to call a mistake.")
    if decision["exact"]:
        return ""  # the reason gives both results
    if currency.rounds:
        return _("The move played cost about {loss} rounds.", loss=loss)
    return _("The move played cost about {loss} points.", loss=loss)


def _aside(decision: GradedMove) -> str:
    """Why a hint would differ, and why the move does not count."""
    hint, why = decision["hint"], decision["aside"]
    move = name_of(decision, hint) if hint else ""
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
        said += " " + _("This move had help, so it is left out of the figures.")
    return said.strip()


def played_like(table: Seating, seat: int, level: str) -> str:
    you, other = N_("You played like {level}."), N_("{name} played like {level}.")
    return of_seat(table, seat, you, other, level=LEVEL_NAMES[level])


def too_few(choices: int, needed: int) -> str:
    counted = ngettext("{count} choice counted.", "{count} choices counted.", choices)
    more = ngettext(
        "An accuracy or a rating needs about {count} more, and Progress adds up your matches.",
        "An accuracy or a rating needs about {count} more, and Progress adds up your matches.",
        needed,
    )
    return counted + " " + more


def accuracy_key(rated: bool) -> str:
    key = _("Accuracy is the share of a guesser's loss that was avoided.")
    return key if rated else key + " " + _("This table is not rated yet.")


def place(decision: GradedMove) -> str:
    return _("Round {round}, move {move}.", round=decision["round"], move=decision["move"])


def slip(table: Heading, decision: GradedMove) -> str:
    made = _("Played {move}.", move=name_of(decision, decision["played"]))
    return made + " " + grade(table, decision)[0]


def decision_line(decision: GradedMove, currency: Currency) -> str:
    line = f"{decision['move']}. {capitalised(name_of(decision, decision['played']))}"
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
