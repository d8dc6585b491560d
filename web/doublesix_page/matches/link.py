"""Links to a match, and to a set of house rules. The host judges the rules that they carry."""

from catalogue import HOUSE_RULES, LEVELS, LEVELS_FOR, MAX_SEED, PRESETS
from doublesix_page.messages import Heading
from doublesix_page.storage.choices import DECLARED
from doublesix_page.storage.rule_sets import MAX_NAME
from doublesix_page.type_names import Json, MatchPlan
from doublesix_page.words import _

from . import sentences

_RULES = tuple([rule["name"] for rule in HOUSE_RULES])
PACES = ("instant", "fast", "normal", "slow")
_FIELDS = ("preset", "seats", "seed", "pace", "apart") + _RULES
MAX_LINK = 2000


def read_link(pairs: list[list[str]]) -> MatchPlan:
    """The plan for a match, or a ValueError that says what is wrong with the link."""
    fields = fields_of(pairs, _FIELDS, "seats", "seed")
    preset = one_of("preset", fields["preset"], sorted(PRESETS))
    levels = [
        one_of("player", level.strip(), ["human"] + LEVELS) for level in fields["seats"].split(",")
    ]
    if len(levels) not in PRESETS[preset]:
        raise ValueError(sentences.link_seats(preset, sorted(PRESETS[preset]), len(levels)))
    if "human" not in levels:
        raise ValueError(_("at least one seat must be human"))
    if not 1 <= len(fields.get("seed", "any")) <= MAX_SEED:
        raise ValueError(_("a seed has 1 to {limit} characters", limit=MAX_SEED))
    return {
        "preset": preset,
        "players": [{"level": level, "name": ""} for level in levels],
        "options": {name: fields[name] for name in _RULES if name in fields},
        "seed": fields.get("seed"),
        "pace": one_of("pace", fields["pace"], PACES) if "pace" in fields else "",
        "slot": "apart"
        if one_of("apart", fields.get("apart", "0"), ("0", "1")) == "1"
        else "match",
    }


def read_rule_set(pairs: list[list[str]]) -> Json:
    """A named set of house rules, or a ValueError that says what is wrong with the link."""
    fields = fields_of(pairs, ("rules", "preset", "players") + _RULES, "players", "rules")
    preset = one_of("preset", fields["preset"], sorted(PRESETS))
    seats = one_of("players", fields["players"], [str(n) for n in sorted(PRESETS[preset])])
    name = " ".join(fields["rules"].split())
    if not 1 <= len(name) <= MAX_NAME:
        raise ValueError(_("a name has 1 to {limit} characters", limit=MAX_NAME))
    options = {rule: _value(rule, fields[rule]) for rule in _RULES if rule in fields}
    return {"name": name, "preset": preset, "seats": int(seats), "options": options}


def rule_set_fields(kept: Json) -> list[tuple[str, str]]:
    fields = [("rules", kept["name"]), ("preset", kept["preset"]), ("players", str(kept["seats"]))]
    return fields + _option_fields(kept["options"])


def fields_of(pairs: list[list[str]], known: tuple[str, ...], needed: str, free: str) -> Json:
    """`needed` must be there, as must the preset. `free` is the field that is taken as written."""
    if sum(len(name) + len(value) for name, value in pairs) > MAX_LINK:
        raise ValueError(_("it is longer than {limit} characters", limit=MAX_LINK))
    fields: dict[str, str] = {}
    for name, value in pairs:
        name = name.strip().lower()
        if name not in known:
            raise ValueError(sentences.link_unknown("field", name, known))
        if name in fields:
            raise ValueError(_("it gives “{field}” twice", field=name))
        fields[name] = value if name == free else value.strip().lower()
    for name in ("preset", needed):
        if name not in fields:
            raise ValueError(_("it has no “{field}”", field=name))
    return fields


def _value(name: str, text: str) -> int | str | bool:
    rule = DECLARED[name]
    if rule["kind"] == "switch":
        return one_of(name, text, ("true", "false")) == "true"
    if rule["kind"] == "choice" or text in rule["words"]:
        return one_of(name, text, rule["words"])
    if not (text.isdigit() and len(text) < 9):
        raise ValueError(_("“{field}” is not a number", field=name))
    return int(text)


def _option_fields(options: Json) -> list[tuple[str, str]]:
    return [(name, str(value).lower()) for name, value in sorted(options.items())]


def one_of(what: str, value: str, allowed: list[str] | tuple[str, ...]) -> str:
    if value not in allowed:
        raise ValueError(sentences.link_unknown(what, value, allowed))
    return value


def share_fields(table: Heading, seat: int) -> list[tuple[str, str]]:
    """The fields of a link that gives a friend this seat's tiles, under the same rules."""
    levels = [player["level"] for player in table["players"]]
    stand_in = "sharp" if "sharp" in LEVELS_FOR[table["preset"]] else "master"
    levels = [stand_in if level == "human" else level for level in levels]
    levels[seat] = "human"
    fields = [
        ("preset", table["preset"]),
        ("seats", ",".join(levels)),
        ("seed", table["seed"] or ""),
    ]
    return fields + _option_fields(dict(table["options"])) + [("apart", "1")]
