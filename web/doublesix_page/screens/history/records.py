"""The dialogs for each table's record and for past matches."""

from catalogue import MAX_RECORD_BYTES
from doublesix_page.kinds import Any, Json
from doublesix_page.platform import browser
from doublesix_page.storage import backup
from doublesix_page.storage.results import humans, summary_of
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _, pgettext
from doublesix_page.words.formats import date, percent, signed
from doublesix_page.words.names import GAME_NAMES, LEVEL_NAMES, standing
from doublesix_page.words.phrases import reason_of

from . import sentences

SHOWN_DAYS = 14


def open_record(app: App) -> None:
    results = app.results.load()
    lines = sorted(results["tables"].items(), key=lambda item: (-item[1]["played"], item[0]))
    days = sorted(results["days"].items(), reverse=True)[:SHOWN_DAYS]

    def body() -> list[Any]:
        rows = [[date(day), signed(made["margin"]), signed(made["par"])] for day, made in days]
        return [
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
                    "device count as played only. Accuracy is the mean of the matches you "
                    "have reviewed."
                ),
            ),
        ]

    app.open(Dialog(pgettext("statistics", "Record"), body))


def _card(line: Json) -> Markup:
    figures = [("played", line["played"])]
    if line["won"] or line["lost"]:
        figures += [("won", line["won"]), ("lost", line["lost"])]
        figures += [("streak", sentences.streak(line["streak"]))]
        figures += [("points", sentences.scores([line["points"], line["against"]]))]
    if line["graded"]:
        figures += [("accuracy", percent(line["accuracy"] / 100))]
    return el(
        "section.card",
        el("h3", GAME_NAMES[line["preset"]]),
        el("p.quiet", sentences.table_line(line)),
        widgets.figures(figures),
    )


def open_past(app: App) -> None:
    matches = app.results.past()

    def load(file: Any) -> None:
        backup.read_chosen(app, file, MAX_RECORD_BYTES, bound(_import_record, app))

    def body() -> list[Any]:
        return [
            el("ul.past", [_past_row(app, match) for match in matches])
            if matches
            else el("p", _("Your last 50 matches will be kept here.")),
            widgets.file_button(_("Import a record"), load, id="import-record"),
        ]

    app.open(Dialog(_("History"), body))


def _past_row(app: App, match: Json) -> Markup:
    summary = match["summary"]
    name = f"double-six-{summary['preset']}-{match['date']}.json"
    return el(
        "li.card",
        el("h3", GAME_NAMES[summary["preset"]], el("small", date(match["date"]))),
        el("p", standing(summary)),
        el(
            "div.row.small",
            summary["finished_rounds"] > 0
            and el("button", _("Review"), on=bound(app.go, "review", match, None)),
            el("button", _("Export"), on=bound(browser.download, name, match["record"])),
        ),
    )


def _import_record(app: App, text: str) -> None:
    def inspected(reply: Json) -> None:
        if reply["type"] == "refused":
            app.remark(_("Nothing was imported: {cause}.", cause=reason_of(reply)))
            return
        table = reply["matches"][0]
        if not any(match["record"] == table["record"] for match in app.results.past()):
            seat = (humans(table) or [0])[0]
            app.results.keep(browser.random_hex(), summary_of(table), table["record"], seat)
        open_past(app)
        app.remark(_("Imported."))

    app.remark(_("Checking the file…"))
    app.engine.ask_once({"type": "inspect", "records": [text]}, inspected)
