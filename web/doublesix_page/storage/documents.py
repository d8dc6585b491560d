"""Every kind of stored document: its shape, its defaults and its migrations."""

from catalogue import LEVELS, PRESETS
from doublesix_page.platform import browser, jsontext
from doublesix_page.type_names import TYPE_CHECKING, Any, Json

from .shapes import Field, MisfitError, fit

if TYPE_CHECKING:
    from .types import Save

SLOTS = ("match", "apart", "try", "daily")
PRESET = tuple(PRESETS)
LEVEL = tuple(LEVELS) + ("human",)
OPTIONS = Field({str: (int, str, bool)}, {})
_TEXT, _COUNT, _WHO = Field(str, ""), Field(int, 0), Field((int, None), None)
_RESULT = {"winner": _WHO, "resigned": _WHO, "forfeit": _WHO}


class NewerError(ValueError):
    """A document from a release that this one does not know."""


def _bare_summary(match: Json) -> Json:
    """Enough to list a match by, until the host has replayed its record."""
    try:
        record = jsontext.loads(match["record"])
    except ValueError:
        record = None
    preset = record.get("preset") if isinstance(record, dict) else None
    return {"preset": preset, "players": [], "scores": []}


def _seats_agree(match: Json) -> bool:
    summary = match["summary"]
    sides = [player["side"] for player in summary["players"]]
    if not sides:
        return not summary["scores"]
    return (
        len(sides) in PRESETS[summary["preset"]]
        and len(summary["scores"]) > 1
        and set(sides) == set(range(len(summary["scores"])))
        and all(
            seat is None or 0 <= seat < len(sides)
            for seat in (match.get("seat"), summary["resigned"], summary["forfeit"])
        )
    )


_SUMMARY = {
    "preset": PRESET,
    "options": OPTIONS,
    "players": [{"level": LEVEL, "name": _TEXT, "typed": _TEXT, "side": int}],
    "scores": [int],
    "finished_rounds": _COUNT,
    "over": Field((bool, None), None),
} | _RESULT
_MATCH = {
    "id": Field(str, lambda _: browser.random_hex()),
    "record": str,
    "summary": Field(_SUMMARY, _bare_summary, _seats_agree),
}
_DAY = {
    "margin": int,
    "par": Field((int, None), None),
    "finished": Field(bool, True),
    "assisted": Field(bool, False),
}
_ATTEMPT = {"wrong": _COUNT, "shown": Field(bool, False), "solved": Field(bool, False)}
COUNTS = ("played", "won", "lost", "streak", "points", "against", "graded")
_LINE = {
    "group": _TEXT,
    "preset": PRESET,
    "options": OPTIONS,
    "levels": [LEVEL],
    "accuracy": Field((int, float), 0),
} | dict.fromkeys(COUNTS, _COUNT)
_FIGURE = (int, float)
_AIDED = Field([[int]], [])
_SLIP = {"round": int, "move": int, "best": str, "loss": _FIGURE, "exact": bool, "idea": _TEXT}
_GRADED = {
    "kept": str,
    "preset": PRESET,
    "rated": bool,
    "choices": int,
    "lost": _FIGURE,
    "stake": _FIGURE,
    "habits": Field({str: {"times": int, "cost": _FIGURE}}, {}),
    "slips": Field([_SLIP], []),
}

# By the part of a name before its first colon. `settings.py` and the online site add their own.
SHAPES: Json = {
    "save": _MATCH
    | {
        "started": Field(bool, True),
        "rated": Field(bool, False),
        "assisted": Field(bool, False),
        "coached": Field(bool, False),
        "aided": _AIDED,
        "pace": Field(("", "instant", "fast", "normal", "slow"), ""),
        "day": _TEXT,
        "orders": Field({str: [str]}, lambda _: {}),
    },
    "past": _MATCH | {"seat": _COUNT, "group": _TEXT, "kind": _TEXT, "aided": _AIDED},
    "rating": {"matches": Field({str: _GRADED}, {})},
    "ungraded": {"matches": Field([str], [])},
    "results": {
        "counted": Field([str], []),
        "graded": Field([str], []),
        "days": Field({str: _DAY}, {}),
        "tables": Field({str: _LINE}, {}),
        "latest": _TEXT,
        "run": _COUNT,
    },
    "puzzles": dict.fromkeys(("series", "daily", "mistake"), Field({str: _ATTEMPT}, {})),
    "replayed": {"matches": Field({str: _RESULT | {"over": bool, "kind": str}}, {})},
}

# For a change of meaning; a new field needs only a default. A kind's Nth function takes a
# document of format N, not yet fitted to any shape, and returns one of format N + 1.
MIGRATIONS: dict[str, list[Any]] = {}


def kind_of(name: str) -> str:
    return name.split(":")[0]


def format_of(name: str) -> int:
    return 1 + len(MIGRATIONS.get(kind_of(name), []))


def opened(name: str, document: Any, damage: list[str]) -> Any:
    """A document as this release reads it. Raises NewerError or MisfitError if it cannot."""
    written = document.get("format") if isinstance(document, dict) else None
    if type(written) is not int or written < 1:
        raise MisfitError(name + ".format")
    if written > format_of(name):
        raise NewerError(name)
    for migrate in MIGRATIONS.get(kind_of(name), [])[written - 1 :]:
        try:
            document = migrate(document)
        except (LookupError, TypeError, AttributeError):
            raise MisfitError(name) from None
    return fit(document | {"format": format_of(name)}, SHAPES.get(kind_of(name), {}), name, damage)


def fresh(name: str, **fields: Any) -> Any:
    """A new document: these fields, and the defaults of the rest."""
    return fit(fields, SHAPES[kind_of(name)], name, [])


def new_save(terms: Json) -> "Save":
    """The save of a match that is yet to be dealt."""
    blank = {"preset": PRESET[0], "players": [], "scores": []}
    save: Save = fresh("save", record="", summary=blank, started=False, **terms)
    return save
