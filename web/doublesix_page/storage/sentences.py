"""What is said of stored data that cannot be used."""

from doublesix_page.words import N_, _

_UNOPENED = {
    "save": N_("A saved match could not be opened: {cause}."),
    "past": N_("A past match could not be opened: {cause}."),
    "results": N_("Your record could not be opened: {cause}."),
    "settings": N_("Your settings could not be opened: {cause}."),
}


def fault(found: str) -> str:
    if found == "newer":
        return _("it comes from a newer version")
    return _("it is damaged at “{place}”", place=found[:80])


def set_aside(kind: str, cause: str) -> str:
    what = _UNOPENED.get(kind, N_("Some stored data could not be opened: {cause}."))
    kept = _("It has been set aside, not deleted, and goes into any export.")
    return _(what, cause=cause) + " " + kept
