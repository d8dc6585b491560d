"""A game's costliest habits, each with the way to practise it."""

from catalogue import DRILLS_FOR
from doublesix_page.storage.form import Form, costliest_habits
from doublesix_page.storage.types import Grades, Habit
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.words import _, ngettext
from doublesix_page.words.coaching import IDEAS, LESSONS
from doublesix_page.words.drills import DRILL_NAMES
from doublesix_page.words.formats import percent

SHOWN = 3
# By idea, the drills that help, the best first. Any other idea is taught by the game's own lesson.
_DRILLS = {
    "defence": ("count",),
    "squeeze": ("read", "count"),
    "playable": ("count",),
    "race": ("count",),
    "block": ("lock", "weigh"),
    "pips": ("weigh",),
    "doubles": ("count",),
    "finish": ("count",),
    "ending": ("read", "count"),
}
_LESSONS = {"partner": "pairs-suit"}


def habits(app: App, preset: str, grades: Grades) -> Child:
    if Form(preset, grades["matches"]).needed():
        return None
    found = costliest_habits(grades["matches"])
    total = sum(habit["cost"] for _idea, habit in found)
    cards = [_card(app, preset, *one, total) for one in found[:SHOWN] if one[0] in IDEAS]
    heading = el("h2", _("Your costliest habits"))
    return bool(cards) and el("section.panel", heading, el("ol.list", cards, id="habits"))


def _card(app: App, preset: str, idea: str, habit: Habit, total: float) -> Markup:
    """A cost is shown as a share, since games do not all count in points."""
    cost = ngettext(
        "Missed {count} time lately: {share} of what your habits cost",
        "Missed {count} times lately: {share} of what your habits cost",
        habit["times"],
        share=percent(habit["cost"] / total if total else None),
    )
    summary = el("summary", IDEAS[idea], el("small", cost))
    return el(
        "li.card",
        el("details", summary, el("p", LESSONS[idea])),
        _practice(app, preset, idea),
        data_habit=idea,
    )


def _practice(app: App, preset: str, idea: str) -> Markup:
    """A drill if this game has one that helps, and otherwise a lesson."""
    drills = [kind for kind in _DRILLS.get(idea, ()) if kind in DRILLS_FOR[preset]]
    if drills:
        label = _("Drill: {name}", name=DRILL_NAMES[drills[0]])
        return el("button", label, on=bound(app.go, "drill", drills[0], preset))
    lesson = bound(app.go, "lesson", _LESSONS.get(idea, preset))
    return el("button", _("Play the lesson"), on=lesson)
