"""The house rules, as the menu and the record call them."""

from doublesix_page.kinds import Any

from . import N_, Worded, _

HOUSE_RULE_NAMES = Worded(
    {
        "target": N_("Play to", "target"),
        "hand": N_("Tiles in a hand"),
        "lead": N_("Who leads"),
        "reserve": N_("Tiles never drawn"),
        "subtract": N_("A blocked round subtracts the winner's own pips"),
    }
)
_CHOICES = Worded(
    {
        ("lead", "highest"): N_("Highest double"),
        ("lead", "rotating"): N_("Each in turn"),
        ("lead", "highest-then-rotating"): N_("Highest, then in turn"),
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
