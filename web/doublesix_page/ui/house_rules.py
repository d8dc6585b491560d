"""The set-up's controls for house rules, from their declarations. The host judges the values."""

from catalogue import HOUSE_RULES, VARIES
from doublesix_page.storage.tables import at_length, length_of, usual, value_of
from doublesix_page.type_names import TYPE_CHECKING, Any, Handler, Json
from doublesix_page.words.house_rules import ABOUT_RULES, HOUSE_RULE_NAMES, choice_name

from . import widgets
from .markup import Markup, el

if TYPE_CHECKING:
    from catalogue import HouseRule

_DECLARED = {rule["name"]: rule for rule in HOUSE_RULES}


def controls(table: Json, change: Handler) -> list[Markup]:
    """One for each rule on offer, but pairs, which go with the seats. `change` gets options."""
    return [control(table, name, change) for name in VARIES[table["preset"]] if name != "partners"]


def changed(table: Json) -> list[str]:
    """The rules that differ from the usual, beyond what the set-up shows elsewhere."""
    shown = at_length(table, "full") if length_of(table) else table
    return [name for name in shown["options"] if name != "partners"]


def control(table: Json, name: str, change: Handler) -> Markup:
    rule, label = _DECLARED[name], HOUSE_RULE_NAMES[name]
    value = value_of(table, name)
    hook = name if name == "target" else "rule-" + name

    def chosen(value: Any) -> None:
        options = table["options"] | {name: value}
        if value == usual(table)[name]:
            del options[name]
        change(options)

    if rule["kind"] == "switch":
        about = ABOUT_RULES[name] if name in ABOUT_RULES else ""  # noqa: SIM401
        return widgets.switch(label, about, value is True, chosen, id=hook)
    if rule["most"] is not None:
        return _number_field(label, value, rule["most"], chosen, hook)
    values: list[Any] = rule["words"] + _numbers(rule, usual(table))
    choices = [(one, choice_name(name, one)) for one in values]
    return widgets.select(label, choices, value, chosen, id=hook)


def for_other_seats(options: Json) -> Json:
    """Without the numbers that were chosen to fit the tiles at another count of seats."""
    counted = [rule["name"] for rule in HOUSE_RULES if _counts_tiles(rule)]
    return {name: options[name] for name in options if name not in counted}


def _counts_tiles(rule: "HouseRule") -> bool:
    return rule["kind"] == "number" and rule["most"] is None


def _numbers(rule: "HouseRule", rules: Json) -> list[Any]:
    if not _counts_tiles(rule):
        return []
    tiles, seats = rules["tiles"], rules["seats"]
    most = tiles // seats if rule["name"] == "hand" else tiles - seats - 1
    return list(range(rule["least"], most + 1))


def _number_field(label: str, value: Any, most: int, chosen: Handler, hook: str) -> Markup:
    def typed(text: str) -> None:
        # Anything but a number goes to the host as typed, which refuses it with the reason.
        chosen(int(text) if text.isdigit() and len(text) < 9 else text)

    field = el(
        "input",
        type="text",
        inputmode="numeric",
        maxlength=len(str(most)),
        value=value,
        change=typed,
        id=hook,
    )
    return el("label.field", el("span", label), field)
