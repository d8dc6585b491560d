"""Every kind of stored document, and how one is opened."""

from doublesix_page.type_names import Any, Callable, Json

from . import pads, types
from .shapes import MisfitError, fit

SLOTS = ("match", "apart", "try", "daily")

# By the part of a name before its first colon. A few files add their own, as `settings.py` does.
SHAPES: Json = {
    "save": types.Save,
    "past": types.Past,
    "grades": types.Grades,
    "mistakes": types.Mistakes,
    "rating": types.OldRatings,
    "ungraded": types.Ungraded,
    "results": types.Tally,
    "puzzles": types.Attempts,
    "earlier-days": types.EarlierDays,
    "pad": pads.Pad,
    "pad-results": pads.Results,
    "drills": types.Drills,
    "course": types.Course,
    "house-rules": types.RuleSets,
}

# For a change of meaning; a new field needs only a default. A kind's Nth function takes a
# document of format N, not yet fitted to any shape, and returns one of format N + 1.
MIGRATIONS: dict[str, list[Callable[[Json], Json]]] = {}
# Fields that a new one has replaced. Unlike a new format, this leaves the document readable by a
# tab that is still on the release before, which would otherwise set it aside.
REPLACED = {"save": "orders"}


class NewerError(ValueError):
    """A document from a release that this one does not know."""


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
    kind = kind_of(name)
    fitted = fit(document | {"format": format_of(name)}, SHAPES.get(kind, {}), name, damage)
    if kind in REPLACED:
        fitted.pop(REPLACED[kind], None)
    return fitted


def is_outdated(name: str, stored: Json) -> bool:
    """Whether a document that has been opened should be stored as it now is."""
    return stored["format"] != format_of(name) or REPLACED.get(kind_of(name)) in stored


def fresh(name: str, **fields: object) -> Any:
    """A new document: these fields, and the defaults of the rest."""
    return fit(fields, SHAPES[kind_of(name)], name, [])


def new_save(terms: Json) -> types.Save:
    """The save of a match that is yet to be dealt."""
    blank = {"preset": types.PRESET[0], "players": [], "scores": []}
    save: types.Save = fresh("save", record="", summary=blank, started=False, **terms)
    return save
