"""The controls for a table's house rules, from their declarations. The host judges mixtures."""

from catalogue import SMALLEST_HAND, VARIES
from doublesix_page.storage.choices import DECLARED, choices, is_typed, matters
from doublesix_page.storage.tables import at_length, length_of, playable, rules_of, usual
from doublesix_page.type_names import Handler, MatchPlan, Sequence
from doublesix_page.words import _
from doublesix_page.words.formats import number
from doublesix_page.words.house_rules import about_rule, choice_name, rule_name

from . import widgets
from .markup import Markup, el


def controls(table: MatchPlan, change: Handler, without: Sequence[str] = ()) -> list[Markup]:
    """One for each rule that can matter, but pairs, which go with the seats.

    `change` is given all of the table's options.
    """
    offered, rules = VARIES[table["preset"]], rules_of(playable(table))
    linked = sorted([name for name in table["options"] if name in DECLARED and name not in offered])
    names = [name for name in offered if matters(name, rules)]
    shown = [name for name in names + linked if name != "partners" and name not in without]
    return [control(table, name, change) for name in shown]


def changed(table: MatchPlan) -> list[str]:
    """The rules that differ from the usual, beyond what the set-up shows elsewhere."""
    shown = playable(at_length(table, "full") if length_of(table) else table)
    return [name for name in shown["options"] if name != "partners"]


def control(table: MatchPlan, name: str, change: Handler) -> Markup:
    rules, label = rules_of(playable(table)), rule_name(name)
    value = rules[name]
    hook = name if name == "target" else "rule-" + name

    def chosen(value: object) -> None:
        options = table["options"] | {name: value}
        if value == usual(table)[name]:
            del options[name]
        change(options)

    if DECLARED[name]["kind"] == "switch":
        return widgets.switch(label, about_rule(name), value is True, chosen, id=hook)
    if is_typed(name):
        return _number_field(name, value, chosen, hook)
    values = choices(name, rules, usual(table))
    if name == "hand":
        values = values[min(SMALLEST_HAND.get(table["preset"], 1), value) - 1 :]
    named = [(one, choice_name(name, one)) for one in values]
    return widgets.select(label, named, value, chosen, id=hook)


def bad_number(table: MatchPlan) -> str:
    """What is wrong with the first typed rule that is not a number in its range."""
    for name in sorted(table["options"]):
        if is_typed(name) and not _in_range(name, table["options"][name]):
            return _(
                "“{rule}” needs a number from {least} to {most}.",
                rule=rule_name(name),
                **_limits(name),
            )
    return ""


def _limits(name: str) -> dict[str, str]:
    return {"least": number(DECLARED[name]["least"]), "most": number(DECLARED[name]["most"] or 0)}


def _in_range(name: str, value: object) -> bool:
    rule = DECLARED[name]
    return isinstance(value, int) and rule["least"] <= value <= (rule["most"] or 0)


def _number_field(name: str, value: object, chosen: Handler, hook: str) -> Markup:
    def typed(text: str) -> None:
        digits = text.strip()
        chosen(int(digits) if digits.isdigit() and len(digits) < 9 else text)

    wrong = not _in_range(name, value)
    field = el(
        "input",
        type="text",
        inputmode="numeric",
        maxlength=len(str(DECLARED[name]["most"])),
        value=value,
        change=typed,
        aria_invalid=wrong and "true",
        id=hook,
    )
    about = _("From {least} to {most}.", **_limits(name)) if wrong else about_rule(name)
    return el("label.field", el("span", rule_name(name), bool(about) and el("small", about)), field)
