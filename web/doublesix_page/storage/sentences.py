"""What is said of stored data that cannot be used."""

from doublesix_page.words import N_, _
from doublesix_page.words.formats import listed

from .documents import NewerError, kind_of
from .shapes import MisfitError

_UNOPENED = {
    "save": N_("A saved match could not be opened: {cause}."),
    "past": N_("A past match could not be opened: {cause}."),
    "results": N_("Your progress could not be opened: {cause}."),
    "grades": N_("Your progress could not be opened: {cause}."),
    "settings": N_("Your settings could not be opened: {cause}."),
}
_MENDED = {
    "save": N_("Part of a saved match was damaged and has been reset: {places}."),
    "past": N_("Part of a past match was damaged and has been reset: {places}."),
    "results": N_("Part of your progress was damaged and has been reset: {places}."),
    "grades": N_("Part of your progress was damaged and has been reset: {places}."),
    "settings": N_("Part of your settings was damaged and has been reset: {places}."),
}


def fault(error: ValueError, name: str) -> str:
    if isinstance(error, NewerError):
        return _("it comes from a newer version")
    place = str(error) if isinstance(error, MisfitError) else name
    return _("it is damaged at “{place}”", place=place[:100])


def set_aside(name: str, cause: str, called: str) -> str:
    what = _UNOPENED.get(kind_of(name), N_("Some stored data could not be opened: {cause}."))
    if called:
        what = N_("The match “{match}” could not be opened: {cause}.")
    kept = _("It has been set aside, not deleted, and goes into any export.")
    return _(what, cause=cause, match=called) + " " + kept


def mended(name: str, damage: list[str]) -> str:
    other = N_("Part of the stored data was damaged and has been reset: {places}.")
    places = listed(["“" + path[len(name) + 1 :][:40] + "”" for path in damage[:3]])
    return _(_MENDED.get(kind_of(name), other), places=places) + " " + _("The rest is kept.")
