"""The dialog of past matches."""

from catalogue import MAX_RECORD_BYTES
from doublesix_page.matches import maintenance
from doublesix_page.messages import FromWorker
from doublesix_page.platform import browser
from doublesix_page.storage import backup
from doublesix_page.storage.past import day_of, with_result
from doublesix_page.storage.results import first_human, summary_of
from doublesix_page.type_names import TYPE_CHECKING, Any
from doublesix_page.ui import files, widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _
from doublesix_page.words.formats import date
from doublesix_page.words.names import GAME_NAMES, standing
from doublesix_page.words.phrases import reason_of

from . import sentences

if TYPE_CHECKING:
    from doublesix_page.storage.types import Past


def open_past(app: App) -> None:
    app.open(Dialog(lambda: _("History"), PastList(app).render))
    maintenance.replay_past(app)


class PastList:
    def __init__(self, app: App) -> None:
        self._app = app
        self._loaded: dict[str, Past] = {}
        self._doomed = ""  # the match whose deletion is yet to be agreed

    def matches(self) -> list[tuple[str, "Past"]]:
        past, matches = self._app.past, []
        replayed = past.replayed()
        for name in past.names():
            match = self._loaded.get(name) or past.load(name)
            if match:
                matches.append((name, with_result(match, replayed.get(name))))
            if match and match["summary"]["players"]:
                self._loaded[name] = match
        return matches

    def render(self) -> list[Any]:
        rows = [self._row(name, match) for name, match in self.matches()]
        chosen = bound(files.read_chosen, self._app, self.import_record)
        return [
            el("ul.past", rows) if rows else el("p", _("Your last 50 matches will be kept here.")),
            widgets.file_button(_("Import a record"), chosen, id="import-record"),
        ]

    def _row(self, name: str, match: "Past") -> Markup:
        summary, day = match["summary"], day_of(name)
        result, about = sentences.result(match), sentences.about(match)
        return el(
            "li.card",
            el("h3", GAME_NAMES[summary["preset"]], bool(day) and el("small", date(day))),
            el("p.result", el("b", result), bool(about) and el("span.quiet", about)),
            el("p", standing(sentences.seen(match))),
            self._actions(name, match),
            name == self._doomed and self._deleting(name),
        )

    def _actions(self, name: str, match: "Past") -> Markup:
        summary, record = match["summary"], match["record"]
        file = f"double-six-{summary['preset']}-{day_of(name)}.json"
        return el(
            "div.row.small",
            bool(record and summary["finished_rounds"])
            and el("button", _("Review"), on=bound(self._app.go, "review", match, None)),
            bool(record) and el("button", _("Export"), on=bound(browser.download, file, record)),
            el("button", _("Delete"), on=bound(self._doom, name)),
        )

    def _deleting(self, name: str) -> list[Markup]:
        return [
            el("p", _("Delete this match for good? Your record stays as it is."), role="alert"),
            el(
                "div.row.small",
                el("button", _("Cancel"), on=bound(self._doom, ""), id="cancel"),
                el("button.danger", _("Delete it"), on=bound(self._delete, name), id="confirm"),
            ),
        ]

    def _doom(self, name: str) -> None:
        self._doomed = name
        browser.later(0, lambda: browser.bring_into_view("#confirm"))

    def _delete(self, name: str) -> None:
        self._app.past.remove(name)
        self._app.remark(_("Deleted."))

    def import_record(self, text: str) -> None:
        app = self._app
        if backup.is_backup(backup.parsed(text)):
            files.refuse(
                app, _("the file is a backup, not one match's record; import it under Settings")
            )
        elif len(text) > MAX_RECORD_BYTES:
            files.refuse(app, files.too_large(MAX_RECORD_BYTES))
        else:
            app.engine.ask_once({"type": "inspect", "records": [text]}, self._inspected)

    def _inspected(self, reply: FromWorker) -> None:
        app = self._app
        if reply["type"] == "refused":
            files.refuse(app, reason_of(reply))
            return
        assert reply["type"] == "inspected"
        table, match_id = reply["matches"][0], browser.random_hex()
        if any(match["record"] == table["record"] for _name, match in self.matches()):
            app.remark(_("That match is already in History."))
        elif app.past.keep(
            match_id, summary_of(table), table["record"], first_human(table), kind="imported"
        ):
            app.remark(_("Imported."))
        else:
            app.past.remove(app.past.name_of(match_id) or "")
            files.refuse(app, _("this browser has no room for it"))
