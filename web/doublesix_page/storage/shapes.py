"""The shape of every stored document, and a check against it."""

from catalogue import LEVELS, PRESETS
from doublesix_page.kinds import Any, Json

FORMAT = 1
SLOTS = ("match", "apart", "daily")

# A shape is a type, a literal, a tuple of alternatives, [shape] for a list,
# {str: shape} for any keys, or a dict of required keys.
_PRESET = tuple(PRESETS)
_LEVEL = tuple(LEVELS) + ("human",)
_OPTIONS = {str: (int, str, bool)}
_SUMMARY = {
    "preset": _PRESET,
    "options": _OPTIONS,
    "players": [{"level": _LEVEL, "name": str, "side": int}],
    "scores": [int],
    "finished_rounds": int,
}
SHAPES: Json = {
    "settings": {
        "marks": bool,
        "passes": bool,
        "odds": bool,
        "quick": bool,
        "quick_offered": bool,
        "auto": bool,
        "sound": bool,
        "large": bool,
        "keys": bool,
        "pace": ("slow", "normal", "fast"),
        "motion": ("system", "on", "off"),
        "theme": ("system", "light", "dark"),
        "sort": ("pips", "numbers", "doubles"),
        "slot": SLOTS,
        "table": {
            "preset": _PRESET,
            "players": [{"level": _LEVEL, "name": str}],
            "options": _OPTIONS,
        },
    },
    "save": {
        "id": str,
        "record": str,
        "summary": _SUMMARY,
        "started": bool,
        "rated": bool,
        "pace": ("", "instant", "fast", "normal", "slow"),
        "day": str,
    },
    "past": {"id": str, "record": str, "summary": _SUMMARY, "seat": int, "group": str},
    "results": {
        "counted": [str],
        "graded": [str],
        "days": {str: {"margin": int, "par": (int, None)}},
        "tables": {
            str: {
                "group": str,
                "preset": _PRESET,
                "options": _OPTIONS,
                "levels": [_LEVEL],
                "played": int,
                "won": int,
                "lost": int,
                "streak": int,
                "points": int,
                "against": int,
                "graded": int,
                "accuracy": (int, float),
            }
        },
    },
}


def misfit(value: Any, shape: Any, path: str) -> str | None:
    """The path of the first part of `value` that is not of its shape."""
    if isinstance(shape, tuple):
        return None if any(misfit(value, one, path) is None for one in shape) else path
    if isinstance(shape, list) and isinstance(value, list):
        parts = [(item, shape[0], f"{path}[{place}]") for place, item in enumerate(value)]
    elif isinstance(shape, dict) and isinstance(value, dict):
        keys = value if str in shape else shape
        if any(key not in value for key in keys):
            return f"{path}.{min(key for key in keys if key not in value)}"
        parts = [(value[key], shape.get(key, shape.get(str)), f"{path}.{key}") for key in keys]
    else:
        return None if type(value) is shape or value == shape else path
    for part in parts:
        found = misfit(*part)
        if found:
            return found
    return None


def fault(name: str, document: Any) -> str | None:
    """Why a stored document cannot be used: "newer", or the path of the damage."""
    if not isinstance(document, dict) or type(document.get("format")) is not int:
        return name
    if document["format"] > FORMAT:
        return "newer"
    shape = SHAPES.get(name.split(":")[0], {})
    found = misfit(document, shape, name)
    if not found and "summary" in shape and not _seats_agree(document):
        return name + ".summary"
    return found


def _seats_agree(match: Json) -> bool:
    summary = match["summary"]
    sides = [player["side"] for player in summary["players"]]
    return (
        len(sides) in PRESETS[summary["preset"]]
        and match.get("seat", 0) in range(len(sides))
        and len(summary["scores"]) > 1
        and set(sides) == set(range(len(summary["scores"])))
    )
