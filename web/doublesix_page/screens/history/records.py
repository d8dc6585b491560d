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
from doublesix_page.words import labels, sentences

SHOWN_DAYS = 14


def open_record(app: App) -> None:
    results = app.results.load()
    lines = sorted(results["tables"].items(), key=lambda item: (-item[1]["played"], item[0]))
    days = sorted(results["days"].items(), reverse=True)[:SHOWN_DAYS]

    def body() -> list[Any]:
        rows = [
            [day, sentences.signed(made["margin"]), sentences.signed(made["par"])]
            for day, made in days
        ]
        return [
            [_card(line) for _, line in lines] or el("p", labels.NO_RECORD),
            bool(days) and [el("h3", labels.DAILY), widgets.table(labels.DAY_HEADINGS, rows)],
            el("p.quiet", labels.RECORD_ABOUT),
        ]

    app.open(Dialog(labels.RECORD, body))


def _card(line: Json) -> Markup:
    figures = [("played", line["played"])]
    if line["won"] or line["lost"]:
        figures += [("won", line["won"]), ("lost", line["lost"])]
        figures += [("streak", sentences.streak(line["streak"]))]
        figures += [("points", sentences.scores([line["points"], line["against"]]))]
    if line["graded"]:
        figures += [("accuracy", sentences.percent(line["accuracy"] / 100))]
    return el(
        "section.card",
        el("h3", labels.GAMES[line["preset"]]),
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
            else el("p", labels.NO_PAST),
            widgets.file_button(labels.IMPORT_RECORD, load, id="import-record"),
        ]

    app.open(Dialog(labels.PAST, body))


def _past_row(app: App, match: Json) -> Markup:
    summary = match["summary"]
    name = f"double-six-{summary['preset']}-{match['date']}.json"
    return el(
        "li.card",
        el("h3", labels.GAMES[summary["preset"]], el("small", match["date"])),
        el("p", sentences.standing(summary)),
        el(
            "div.row.small",
            summary["finished_rounds"] > 0
            and el("button", labels.REVIEW, on=bound(app.go, "review", match, None)),
            el("button", labels.EXPORT_RECORD, on=bound(browser.download, name, match["record"])),
        ),
    )


def _import_record(app: App, text: str) -> None:
    def inspected(reply: Json) -> None:
        if reply["type"] == "refused":
            app.remark(sentences.not_imported(reply["reason"]))
            return
        table = reply["matches"][0]
        if not any(match["record"] == table["record"] for match in app.results.past()):
            seat = (humans(table) or [0])[0]
            app.results.keep(browser.random_hex(), summary_of(table), table["record"], seat)
        open_past(app)
        app.remark(labels.IMPORTED)

    app.remark(labels.CHECKING)
    app.engine.ask_once({"type": "inspect", "records": [text]}, inspected)
