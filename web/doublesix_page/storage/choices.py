"""What a house rule can be set to, given a table's other rules. A test holds this to the host."""

from catalogue import HOUSE_RULES
from doublesix_page.type_names import Json

TYPE_CHECKING = False
if TYPE_CHECKING:
    Value = int | str | bool

DECLARED = {rule["name"]: rule for rule in HOUSE_RULES}
_DEPENDENT = ["lead", "reserve", "count", "subtract", "key"]
# The rules that are picked from a list, each after those on which its choices depend.
LISTED = [
    rule["name"] for rule in HOUSE_RULES if rule["most"] is None and rule["name"] not in _DEPENDENT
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


def choices(name: str, rules: Json, usual: Json) -> list["Value"]:
    """Of a listed rule. It has only one where it cannot matter."""
    in_points = rules["tally"] == "points"
    if name == "hand":
        return list(range(1, rules["hand"] + rules["boneyard"] // rules["seats"] + 1))
    if name == "reserve":
        if rules["boneyard"]:
            return ["all"] + list(range(rules["boneyard"]))
        return ["all" if usual["reserve"] == "all" else 0]
    if name == "lead":
        barred = ["winning-side"] * (not rules["partners"] or rules["threes"])
        barred += ["winner"] * rules["threes"]
        return [lead for lead in DECLARED[name]["words"] if lead not in barred]
    moot = {
        "partners": rules["seats"] != 4,
        "subtract": not in_points or rules["count"] == "all",
        "count": not in_points,
        "key": in_points,
    }
    values: list[Value] = list(DECLARED[name]["words"]) or [False, True]
    return values[:1] if moot.get(name) else values
