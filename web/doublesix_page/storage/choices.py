"""What a house rule can be set to, given a table's other rules. A test holds this to the host."""

from catalogue import HOUSE_RULES
from doublesix_page.type_names import Json

TYPE_CHECKING = False
if TYPE_CHECKING:
    Value = int | str | bool

DECLARED = {rule["name"]: rule for rule in HOUSE_RULES}
NAMES = [rule["name"] for rule in HOUSE_RULES]
_LONGEST_LIST = 10  # of a fixed range of numbers; a wider one is typed
_DEPENDENT = ["lead", "reserve", "count", "subtract", "finishes", "ties", "key"]
# The rules that are picked from a list, each after those on which its choices depend.
LISTED = [
    name
    for name in NAMES
    if (DECLARED[name]["most"] or 0) <= _LONGEST_LIST and name not in _DEPENDENT
] + _DEPENDENT


def applied(usual: Json, options: Json) -> Json:
    """A preset's rules with these house rules, and the counts of tiles that follow."""
    rules = usual | options
    left = usual["boneyard"] + usual["seats"] * (usual["hand"] - rules["hand"])
    reserve = rules["reserve"]
    return rules | {"boneyard": left, "never_drawn": left if reserve == "all" else reserve}


def is_typed(name: str) -> bool:
    """A number with too wide a range for a list."""
    return name in DECLARED and name not in LISTED


def matters(name: str, rules: Json) -> bool:
    return is_typed(name) or len(choices(name, rules, rules)) > 1


def choices(name: str, rules: Json, usual: Json) -> list["Value"]:
    """Of a listed rule. Where it cannot matter it has one, which the host takes."""
    rule, in_points = DECLARED[name], rules["tally"] == "points"
    for moot, applies, value in (
        ("partners", rules["seats"] != 4, False),
        ("reserve", not rules["boneyard"], "all" if usual["reserve"] == "all" else 0),
        ("count", not in_points, usual["count"]),
        ("subtract", not in_points or rules["count"] == "all", False),
        ("finishes", in_points, "plain"),
        ("ties", in_points, "double"),
        ("ties", rules["blocked"] == "blocker", usual["ties"]),
        ("key", in_points or rules["finishes"] != "plain", False),
    ):
        if moot == name and applies:
            return [value]
    if rule["kind"] == "switch":
        return [False, True]
    barred = [] if rules["partners"] else ["winning-side"]
    if rules["pays"] == "nothing":  # there may be no winner to lead
        barred = ["winner", "winning-side"]
    values: list[Value] = [word for word in rule["words"] if word not in barred]
    most = {
        "hand": rules["hand"] + rules["boneyard"] // rules["seats"],
        "reserve": rules["boneyard"] - 1,
    }.get(name, rule["most"])
    return values if most is None else values + list(range(rule["least"], most + 1, rule["step"]))
