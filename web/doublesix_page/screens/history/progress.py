"""The Record's ratings, each with its line over time, and the costliest habits."""

from catalogue import PRESETS, SCALES
from doublesix_page.platform import browser
from doublesix_page.storage.ratings import FEWEST, Form, Ratings, costliest_habits
from doublesix_page.type_names import TYPE_CHECKING, Any
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import _, ngettext
from doublesix_page.words.coaching import IDEAS, LESSONS, plays_like, rating_figure
from doublesix_page.words.formats import date, listed, number, percent
from doublesix_page.words.names import GAME_NAMES, LEVEL_NAMES

if TYPE_CHECKING:
    from doublesix_page.storage.types import GradedMatch

HABITS = 3
WIDTH, HEIGHT, LEFT, EDGE, FOOT = 320, 150, 72, 8, 16
LABEL = 12  # the height that a level's name needs
LABELLED = ("gentle", "master", "casual", "steady", "sharp", "eager")  # in turn, while there's room


def progress(app: App) -> list[Any]:
    ratings = Ratings(app.store)
    matches, waiting = ratings.matches(), len(ratings.waiting())
    presets: list[str] = []
    for match in matches[::-1]:
        presets += [match["preset"]] * (match["preset"] not in presets)
    busy = ngettext("Grading {count} match…", "Grading {count} matches…", waiting)
    return [
        el("h3", _("Your rating")),
        bool(waiting) and el("p.quiet", busy, role="status", id="ungraded"),
        [_game(preset, [one for one in matches if one["preset"] == preset]) for preset in presets],
        el("p.quiet", _about(), id="about-rating"),
        _habits(matches),
    ]


def _about() -> str:
    how = _(
        "A rating comes from your choices, so luck is not in it. Moves made with a hint or "
        "taken back do not count, nor do deals from a link's seed."
    )
    which = _(
        "A game is rated at its smallest table, to any target, with no other house rule. "
        "Not rated yet: {games}.",
        games=listed([GAME_NAMES[preset] for preset in PRESETS if preset not in SCALES]),
    )
    return how + " " + which


def _game(preset: str, matches: list["GradedMatch"]) -> Any:
    everything, rated, marks = Form(), Form(), []
    for match in matches:
        everything.add(match)
        if match["rated"] and preset in SCALES:
            rated.add(match)
            if rated.choices >= FEWEST:
                rating, error, like = rated.rating(preset)
                marks.append((match["kept"], rating, error))
    form = rated if marks else everything
    if not form.choices:
        return None
    figures = [("accuracy", percent(form.accuracy())), ("choices", number(form.choices))]
    if marks:
        figures.insert(0, ("rating", rating_figure(rating, error)))
        says = el("p.plays-like", plays_like(like))
    elif rated.choices:
        more = FEWEST - rated.choices
        one_more = ngettext(
            "{count} more choice for a rating", "{count} more choices for a rating", more
        )
        says = el("p", one_more)
    else:
        says = el("p", _("This table is not rated yet."))
    return el(
        "section.card",
        el("h4", GAME_NAMES[preset]),
        says,
        widgets.figures(figures),
        len(marks) > 1 and _line(marks, SCALES[preset]["levels"], like),
        data_rating=preset,
    )


def _line(marks: list[tuple[str, int, int]], levels: dict[str, int], like: str) -> Markup:
    """The rating after each match, in a band of its error, against the levels."""
    ratings = [rating for _kept, rating, _error in marks]
    low, high = min(ratings + [levels["gentle"]]) - 100, max(ratings + [levels["master"]]) + 100

    def y(rating: int) -> float:
        down = (high - min(max(rating, low), high)) / (high - low)
        return round(down * (HEIGHT - FOOT), 1)

    def points(side: int) -> list[str]:
        step = (WIDTH - LEFT - EDGE) / (len(marks) - 1)
        return [
            f"{LEFT + place * step:.1f} {y(rating + side * error)}"
            for place, (_kept, rating, error) in enumerate(marks)
        ]

    rules: list[Markup] = []
    taken: list[float] = []
    for level in [one for one in (like,) + LABELLED if one in levels]:
        at = y(levels[level])
        if all(abs(at - other) >= LABEL for other in taken):
            taken.append(at)
            rules.append(el("path.rule", d=f"M{LEFT} {at}H{WIDTH - EDGE}"))
            rules.append(el("text", LEVEL_NAMES[level], x=LEFT - 5, y=at + 4))
    first, last = _day(marks[0][0]), _day(marks[-1][0])
    label = _(
        "Your rating over {count} matches: from {first} to {last}",
        count=len(marks),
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


def _habits(matches: list["GradedMatch"]) -> Any:
    """A cost is shown as a share, since games do not all count in points."""
    habits = costliest_habits(matches)
    total = sum(habit["cost"] for _idea, habit in habits)
    cards = [
        el(
            "li.card",
            el("h4", IDEAS[idea]),
            el(
                "p.quiet",
                ngettext(
                    "Missed {count} time lately: {share} of what your habits cost",
                    "Missed {count} times lately: {share} of what your habits cost",
                    habit["times"],
                    share=percent(habit["cost"] / total if total else None),
                ),
            ),
            el("p", LESSONS[idea]),
        )
        for idea, habit in habits[:HABITS]
        if idea in IDEAS
    ]
    return bool(cards) and [
        el("h3", _("Your costliest habits")),
        el("ol.habits", cards, id="habits"),
    ]
