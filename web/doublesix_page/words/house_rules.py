"""The words of each house rule: in the set-up, in a record, in Learn and in a round's sum."""

from doublesix_page.messages import TableRules
from doublesix_page.type_names import Json

from . import N_, Worded, _


class RuleWords:
    """`choices` names its values. `explained` is Learn's sentence for a scoring rule that is on,
    in which {points} is its value, or a sentence for each choice. `bonuses` names what it pays.
    """

    def __init__(
        self,
        name: str,
        choices: dict[str, str] | None = None,
        about: str = "",
        explained: str | dict[str, str] = "",
        bonuses: dict[str, str] | None = None,
    ) -> None:
        self.name, self.choices, self.about = name, choices or {}, about
        self.explained, self.bonuses = explained, bonuses or {}


RULES = {
    "target": RuleWords(N_("Play to", "target")),
    "hand": RuleWords(N_("Tiles in a hand")),
    "lead": RuleWords(
        N_("Who leads"),
        {
            "highest": N_("Highest double"),
            "rotating": N_("Each in turn"),
            "highest-then-rotating": N_("Highest, then in turn"),
            "winner": N_("The last round's winner"),
            "winning-side": N_("Either of the last round's winners"),
        },
    ),
    "reserve": RuleWords(N_("Tiles never drawn"), {"all": N_("All (no drawing)")}),
    "subtract": RuleWords(N_("A blocked round subtracts the winner's own pips")),
    "blocked": RuleWords(
        N_("Who wins a blocked round"),
        {
            "side": N_("The lighter side"),
            "hand": N_("The lightest hand"),
            "blocker": N_("The blocker or the next seat"),
        },
    ),
    "count": RuleWords(
        N_("Pips that the winners count"),
        {"others": N_("The losers' hands"), "all": N_("Every hand")},
    ),
    "tally": RuleWords(
        N_("How the score is kept"),
        {"points": N_("In points"), "rounds": N_("In rounds"), "six-love": N_("Six-love")},
    ),
    "capicua": RuleWords(
        N_("Points for a capicúa"),
        explained=N_("Capicúa, {points}: going out with a tile that fits two different ends."),
        bonuses={"capicua": N_("Capicúa", "bonus")},
    ),
    "chuchazo": RuleWords(
        N_("Points for a chuchazo"),
        explained=N_("Chuchazo, {points}: going out with the double blank."),
        bonuses={"chuchazo": N_("Chuchazo", "bonus")},
    ),
    "corrido": RuleWords(
        N_("Points for a corrido"),
        explained=N_("Corrido, {points}: each time that the other three all pass after your tile."),
        bonuses={"corrido": N_("Corrido", "bonus")},
    ),
    "salida": RuleWords(
        N_("Points for a salida"),
        explained=N_(
            "Salida, {points}: the next player passes on your lead, and your partner then plays."
        ),
        bonuses={"salida": N_("Salida", "bonus")},
    ),
    "premios": RuleWords(
        N_("Premios in the first four rounds"),
        explained=N_("Premios: going out in round 1, 2, 3 or 4 adds 100, 75, 50 or 25."),
        bonuses={"premio": N_("Premio", "bonus")},
    ),
    "key": RuleWords(
        N_("The key tile doubles a round"),
        explained=N_(
            "Going out with the key makes a round worth 2, and never more. The key fits two "
            "different ends, and is the last tile of both their numbers."
        ),
        bonuses={"key": N_("The key", "bonus")},
    ),
    "finishes": RuleWords(
        N_("What the last tile is worth"),
        {
            "plain": N_("Always 1"),
            "both-ends": N_("2 if it fits both ends"),
            "graded": N_("1 to 4, by its kind"),
        },
        explained={
            "both-ends": N_(
                "Dekabès: going out with a tile that fits two different ends is worth 2."
            ),
            "graded": N_(
                "The last tile can make it worth more: 2 for a double (carroça), 3 for a tile that "
                "fits two different ends (lá-e-lô), and 4 for a double whose number is at both "
                "ends (cruzada)."
            ),
        },
        bonuses={
            "dekabes": N_("Dekabès", "bonus"),
            "carroca": N_("Carroça", "bonus"),
            "la-e-lo": N_("Lá-e-lô", "bonus"),
            "cruzada": N_("Cruzada", "bonus"),
        },
    ),
    "ties": RuleWords(
        N_("The round after a tie"),
        {
            "double": N_("Is worth 2"),
            "multiply": N_("Doubles, then triples"),
            "ignore": N_("Is like any other"),
        },
        explained={
            "double": N_("The round after a tie is worth at least 2."),
            "multiply": N_(
                "The round after a tie counts double, after two ties in a row triple, and so on."
            ),
        },
        bonuses={"after-tie": N_("After a tie", "bonus")},
    ),
    "entry": RuleWords(
        N_("Points to get in"),
        about=N_("With 0, every score counts."),
        explained=N_(
            "You need {points} at once to get in: until then, a smaller score is not written down."
        ),
    ),
    "clockwise": RuleWords(N_("The turn passes to the left")),
    "arms": RuleWords(N_("Tiles on the starting double")),
    "partners": RuleWords(N_("Play in pairs")),
    "spinner": RuleWords(
        N_("The first double is a spinner"), about=N_("Turn it off to play Muggins.")
    ),
    "rounds": RuleWords(N_("Rounds")),
    "blank": RuleWords(
        N_("What the double blank costs"), explained=N_("The double blank counts {points}.")
    ),
    "opening": RuleWords(
        N_("Your first turn lays"), {"chain": N_("A whole train"), "single": N_("One tile")}
    ),
}
# The presets that share a card.
FORMS = Worded(
    {
        "block": N_("Classic"),
        "draw": N_("Classic"),
        "block-61": N_("To 61"),
        "draw-61": N_("To 61"),
        "mexican-train": N_("Double twelve"),
        "mexican-train-9": N_("Double nine"),
    }
)
BONUS_NAMES = {bonus: name for rule in RULES.values() for bonus, name in rule.bonuses.items()}


def rule_name(rule: str) -> str:
    """A stored match may have a rule from a later release."""
    return _(RULES[rule].name) if rule in RULES else rule


def about_rule(rule: str) -> str:
    return RULES[rule].about and _(RULES[rule].about)


def choice_name(rule: str, value: object) -> str:
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    named = RULES[rule].choices.get(str(value)) if rule in RULES else None
    return _(named) if named else str(value)


def house_rule(rule: str, value: object) -> str:
    return _("{rule}: {choice}", rule=rule_name(rule), choice=choice_name(rule, value))


def explanations(rules: TableRules, names: list[str]) -> list[str]:
    """Of those of these house rules that score, and are on."""
    values: Json = dict(rules)
    sentences = []
    for rule in names:
        text = RULES[rule].explained
        text = text.get(values[rule], "") if isinstance(text, dict) else text
        if text and values[rule]:
            sentences.append(_(text, points=values[rule]))
    return sentences
