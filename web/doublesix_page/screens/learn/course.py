"""The course for pairs: its lessons in order, and which of them have been played."""

from doublesix_page.storage.documents import fresh
from doublesix_page.storage.store import Store
from doublesix_page.words import N_, Worded

LESSONS = ("pairs-lead", "pairs-suit", "pairs-pass", "pairs-count", "pairs-lock")
TITLES = Worded(
    {
        "pairs-lead": N_("The lead", "lesson"),
        "pairs-suit": N_("Your partner's suit"),
        "pairs-pass": N_("Reading a pass"),
        "pairs-count": N_("Counting a suit"),
        "pairs-lock": N_("When to lock"),
    }
)


def after(name: str) -> str:
    """Empty after the last, or after a lesson that is no part of the course."""
    return LESSONS[LESSONS.index(name) + 1] if name in LESSONS[:-1] else ""


def done(store: Store) -> list[str]:
    return list((store.load("course") or fresh("course"))["done"])


def note_done(store: Store, name: str) -> None:
    if name in LESSONS and name not in done(store):
        store.save("course", {"done": done(store) + [name]})
