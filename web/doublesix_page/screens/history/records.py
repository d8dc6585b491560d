"""The dialog of each table's record, and of the daily deals."""

from catalogue import PRESETS
from doublesix_page.matches import coaching
from doublesix_page.matches.maintenance import SHOWN_DAYS
from doublesix_page.type_names import TYPE_CHECKING, Any
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _, pgettext
from doublesix_page.words.formats import date, percent, signed
from doublesix_page.words.names import GAME_NAMES, LEVEL_NAMES

from . import sentences
from .progress import progress

if TYPE_CHECKING:
    from doublesix_page.storage.types import Line


def open_record(app: App) -> None:
    tables = app.results.load()["tables"]
    lines = sorted(tables.items(), key=lambda item: (-item[1]["played"], item[0]))

    kept: list[Any] = []

    def drawn() -> Any:
        """Grades may still be on their way, but a long history is slow to add up."""
        now = [app.store.text("rating"), app.store.text("ungraded"), _("Your rating")]
        if kept[:-1] != now:
            kept[:] = now + [progress(app)]
        return kept[-1]

    def body() -> list[Any]:
        days = app.results.latest_days(SHOWN_DAYS)  # Master's score may still be on its way
        rows = [[date(day), sentences.day_score(one), signed(one["par"])] for day, one in days]
        return [
            drawn(),
            el("h3", _("Your tables")),
            [_card(line) for _key, line in lines]
            or el("p", _("Finish a match and it will be counted here.")),
            bool(days)
            and [
                el("h3", _("Daily deal")),
                widgets.table([_("Day"), _("You"), LEVEL_NAMES["master"]], rows),
            ],
            el(
                "p.quiet",
                _(
                    "Practice, matches from a link's seed and matches between people at one "
                    "device count as played only."
                ),
            ),
        ]

    coaching.catch_up(app)
    app.open(Dialog(pgettext("statistics", "Record"), body))


def _scored_in(line: "Line") -> str:
    usual = PRESETS[line["preset"]].get(len(line["levels"]), {})
    tally = line["options"].get("tally", usual.get("tally", "points"))
    return "points" if tally == "points" else "rounds"


def _card(line: "Line") -> Markup:
    figures: list[tuple[str, Any]] = [("played", line["played"])]
    if line["won"] or line["lost"]:
        figures += [("won", line["won"]), ("lost", line["lost"])]
        figures += [("streak", sentences.streak(line["streak"]))]
        figures += [(_scored_in(line), sentences.scores([line["points"], line["against"]]))]
    if line["graded"]:
        figures += [("old-accuracy", percent(line["accuracy"] / 100))]
    return el(
        "section.card",
        el("h4", GAME_NAMES[line["preset"]]),
        el("p.quiet", sentences.table_line(line)),
        widgets.figures(figures),
    )
