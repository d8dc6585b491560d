"""A game's rating, with its line over time."""

from catalogue import SCALES
from doublesix_page.platform import browser
from doublesix_page.storage.form import Form, rated_form
from doublesix_page.storage.types import Grades, Mark
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Child, Markup, el
from doublesix_page.words import _, ngettext
from doublesix_page.words.coaching import plays_like, rating_figure
from doublesix_page.words.formats import date, number, percent
from doublesix_page.words.names import LEVEL_NAMES
from doublesix_page.words.ratings import more_choices

WIDTH, HEIGHT, LEFT, EDGE, FOOT = 320, 150, 72, 8, 16
LABEL = 12  # the height that a level's name needs
LABELLED = ("gentle", "master", "casual", "steady", "sharp", "eager")  # in turn, while they fit


def rating(preset: str, grades: Grades, waiting: int) -> Markup:
    """`waiting` is how many matches have yet to be graded."""
    busy = ngettext("Grading {count} match…", "Grading {count} matches…", waiting)
    how = _(
        "A rating comes from your choices, so luck is not in it. Moves made with a hint or "
        "taken back do not count, nor do deals from a link's seed."
    )
    which = _("A game is rated at its smallest table, to any target, with no other house rule.")
    return el(
        "section.panel",
        el("h2", _("Your rating")),
        _standing(preset, grades),
        bool(waiting) and el("p.quiet", busy, role="status", id="ungraded"),
        preset in SCALES
        and el(
            "details",
            el("summary", _("What counts")),
            el("p.quiet", how, " ", which),
            id="about-rating",
        ),
        data_rating=preset,
    )


def _standing(preset: str, grades: Grades) -> list[Child]:
    rated, every = rated_form(preset, grades["matches"]), Form(preset, grades["matches"])
    if rated.choices and not rated.needed():
        figure, error, like = rated.rating()
        figures = [("rating", rating_figure(figure, error))] + _figures(rated)
        line = len(grades["line"]) > 1 and _line(grades["line"], SCALES[preset]["levels"], like)
        return [el("p.plays-like", plays_like(like)), widgets.figures(figures), line]
    if preset not in SCALES:
        unrated = el("p", _("This game is not rated yet."))
        return [unrated, bool(every.choices) and _accuracy(every)]
    if every.choices and not rated.choices:
        return [el("p", _("This table is not rated yet.")), _accuracy(every)]
    return [_awaited(rated, True), not every.needed() and _accuracy(every)]


def _figures(form: Form) -> list[tuple[str, str]]:
    return [("accuracy", percent(form.accuracy())), ("choices", number(form.choices))]


def _accuracy(form: Form) -> Markup:
    return _awaited(form, False) if form.needed() else widgets.figures(_figures(form))


def _awaited(form: Form, rated: bool) -> Markup:
    words = more_choices(form.needed(), rated)
    bar = el("progress", max=form.choices + form.needed(), value=form.choices, aria_label=words)
    return el("p.awaited", words, bar, id="choices-needed")


def _line(marks: list[Mark], levels: dict[str, int], like: str) -> Markup:
    """The rating after each match, in a band of its error, against the levels."""
    ratings = [mark["rating"] for mark in marks]
    start, span = marks[0]["number"], max(marks[-1]["number"] - marks[0]["number"], 1)
    low, high = min(ratings + [levels["gentle"]]) - 100, max(ratings + [levels["master"]]) + 100

    def y(rating: int) -> float:
        down = (high - min(max(rating, low), high)) / (high - low)
        return round(down * (HEIGHT - FOOT), 1)

    def points(side: int) -> list[str]:
        step = (WIDTH - LEFT - EDGE) / span
        across = [LEFT + (mark["number"] - start) * step for mark in marks]
        down = [y(mark["rating"] + side * mark["error"]) for mark in marks]
        return [f"{across[at]:.1f} {down[at]}" for at in range(len(marks))]

    rules: list[Markup] = []
    taken: list[float] = []
    for level in [one for one in (like,) + LABELLED if one in levels]:
        at = y(levels[level])
        if all(abs(at - other) >= LABEL for other in taken):
            taken.append(at)
            rules.append(el("path.rule", d=f"M{LEFT} {at}H{WIDTH - EDGE}"))
            rules.append(el("text", LEVEL_NAMES[level], x=LEFT - 5, y=at + 4))
    first, last = _day(marks[0]["kept"]), _day(marks[-1]["kept"])
    label = _(
        "Your rating over {count} matches: from {first} to {last}",
        count=span + 1,
        first=ratings[0],
        last=ratings[-1],
    )
    return el(
        "svg.chart",
        rules,
        el("path.area", d="M" + "L".join(points(1) + points(-1)[::-1]) + "Z"),
        el("path.line", d="M" + "L".join(points(0))),
        first != last and el("text.from", first, x=LEFT, y=HEIGHT - 2),
        el("text", last, x=WIDTH - EDGE, y=HEIGHT - 2),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        aria_label=label,
    )


def _day(time: str) -> str:
    day = browser.local_day(time)
    return day and date(day)
