"""The house rules, as the menu and the record call them."""

from doublesix_page.type_names import Any

from . import N_, Worded, _

HOUSE_RULE_NAMES = Worded(
    {
        "target": N_("Play to", "target"),
        "hand": N_("Tiles in a hand"),
        "lead": N_("Who leads"),
        "reserve": N_("Tiles never drawn"),
        "subtract": N_("A blocked round subtracts the winner's own pips"),
        "blocked": N_("Who wins a blocked round"),
        "count": N_("Pips that the winners count"),
        "tally": N_("How the score is kept"),
        "capicua": N_("Points for a capicúa"),
        "chuchazo": N_("Points for a chuchazo"),
        "corrido": N_("Points for a corrido"),
        "salida": N_("Points for a salida"),
        "premios": N_("Premios in the first four rounds"),
        "key": N_("The key tile doubles a round"),
        "partners": N_("Play in pairs"),
        "spinner": N_("The first double is a spinner"),
        "rounds": N_("Rounds"),
        "blank": N_("What the 0-0 costs"),
        "opening": N_("Your first turn lays"),
    }
)
ABOUT_RULES = Worded({"spinner": N_("Turn it off to play Muggins.")})
_CHOICES = Worded(
    {
        ("lead", "highest"): N_("Highest double"),
        ("lead", "rotating"): N_("Each in turn"),
        ("lead", "highest-then-rotating"): N_("Highest, then in turn"),
        ("lead", "winner"): N_("The last round's winner"),
        ("lead", "winning-side"): N_("Either of the last round's winners"),
        ("blocked", "side"): N_("The lighter side"),
        ("blocked", "hand"): N_("The lightest hand"),
        ("blocked", "blocker"): N_("The blocker or the next seat"),
        ("count", "others"): N_("The losers' hands"),
        ("count", "all"): N_("Every hand"),
        ("tally", "points"): N_("In points"),
        ("tally", "rounds"): N_("In rounds"),
        ("tally", "six-love"): N_("Six-love"),
        ("opening", "chain"): N_("A whole train"),
        ("opening", "single"): N_("One tile"),
        ("reserve", "all"): N_("All (no drawing)"),
    }
)


def choice_name(rule: str, value: Any) -> str:
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    return _CHOICES[rule, value] if (rule, value) in _CHOICES else str(value)


def house_rule(rule: str, value: Any) -> str:
    name = HOUSE_RULE_NAMES[rule] if rule in HOUSE_RULE_NAMES else rule  # noqa: SIM401
    return _("{rule}: {choice}", rule=name, choice=choice_name(rule, value))
