"""Links that start a match. House rules are only carried here; the host judges them."""

from catalogue import HOUSE_RULES, LEVELS, LEVELS_FOR, MAX_SEED, PRESETS
from doublesix_page.messages import Heading
from doublesix_page.type_names import Json
from doublesix_page.words import _

from . import sentences

_RULES = tuple([rule["name"] for rule in HOUSE_RULES])
PACES = ("instant", "fast", "normal", "slow")
_FIELDS = ("preset", "seats", "seed", "pace", "apart") + _RULES
MAX_LINK = 2000


def read_link(pairs: list[list[str]]) -> Json:
    """The plan for a match, or a ValueError that says what is wrong with the link."""
    if sum(len(name) + len(value) for name, value in pairs) > MAX_LINK:
        raise ValueError(_("it is longer than {limit} characters", limit=MAX_LINK))
    fields: dict[str, str] = {}
    for name, value in pairs:
        name = name.strip().lower()
        if name not in _FIELDS:
            raise ValueError(sentences.link_unknown("field", name, _FIELDS))
        if name in fields:
            raise ValueError(_("it gives “{field}” twice", field=name))
        fields[name] = value if name == "seed" else value.strip().lower()
    for name in ("preset", "seats"):
        if name not in fields:
            raise ValueError(_("it has no “{field}”", field=name))
    preset = _one_of("preset", fields["preset"], sorted(PRESETS))
    levels = [
        _one_of("player", level.strip(), ["human"] + LEVELS) for level in fields["seats"].split(",")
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
        "pace": _one_of("pace", fields["pace"], PACES) if "pace" in fields else "",
        "slot": "apart"
        if _one_of("apart", fields.get("apart", "0"), ("0", "1")) == "1"
        else "match",
    }


def _one_of(what: str, value: str, allowed: list[str] | tuple[str, ...]) -> str:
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
    fields += [(name, str(value).lower()) for name, value in sorted(table["options"].items())]
    return fields + [("apart", "1")]
