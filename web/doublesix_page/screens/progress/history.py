"""The list of past matches, a page at a time."""

from catalogue import MAX_RECORD_BYTES
from doublesix_page.matches import free_space, maintenance
from doublesix_page.messages import FromWorker
from doublesix_page.platform import browser
from doublesix_page.storage import backup
from doublesix_page.storage.days import is_day
from doublesix_page.storage.past import day_of, time_of
from doublesix_page.storage.results import first_human, summary_of
from doublesix_page.storage.store import PAST
from doublesix_page.storage.types import Past, Summary
from doublesix_page.type_names import Handler
from doublesix_page.ui import files, widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.words import _, ngettext
from doublesix_page.words.formats import date, month, number
from doublesix_page.words.names import GAME_NAMES, standing
from doublesix_page.words.phrases import reason_of

from . import sentences

PAGE = 10  # matches


class History:
    def __init__(self, app: App, review: Handler) -> None:
        self._app, self._review = app, review
        self._first = 0  # the place of the page's first match, counted from the latest
        self._deleting = ""  # the match whose deletion is yet to be agreed
        self._short = True  # of space; once it is found not to be, it is not tried again
        self.read()

    def read(self) -> None:
        self._names = self._app.past.names()
        self._short = self._short and bool(self._names) and self._app.store.nearly_full()
        self._months: list[tuple[int, str]] = []  # each with the place of its latest match
        start = "?"
        for place, name in enumerate(self._names):
            if not name.startswith(start) and is_day(time_of(name)[:10]):
                start = PAST + time_of(name)[:7]
                self._months.append((place, time_of(name)[:7]))
        self._turn_to(self._first)

    def _turn_to(self, first: int) -> None:
        count = len(self._names)
        self._first = max(first if first < count else count - PAGE, 0)
        names = self._names[self._first : self._first + PAGE]
        loaded = [(name, self._app.past.load(name)) for name in names]
        self._matches = [(name, match) for name, match in loaded if match]
        maintenance.replay_past(self._app, names)

    def render(self) -> Markup:
        app, count = self._app, len(self._names)
        rows = [self._row(name, match) for name, match in self._matches]
        total = ngettext("{count} match", "{count} matches", count)
        chosen = bound(files.read_chosen, app, self._import)
        return el(
            "section.panel",
            el(
                "h2",
                _("History"),
                bool(count) and el("small", total),
                id="history-title",
                tabindex=-1,
            ),
            self._short
            and el(
                "button.danger",
                free_space.title(app),
                on=bound(free_space.ask, app),
                id="history-full",
            ),
            self._pager(),
            el("ul.list", rows) if rows else el("p", _("Every match that you play is kept here.")),
            widgets.file_button(_("Import a record"), chosen, id="import-record"),
            id="history",
        )

    def _pager(self) -> Child:
        first, count = self._first, len(self._names)
        if count <= PAGE and not first:
            return None
        last = min(first + PAGE, count)
        months = [(place, month(one)) for place, one in self._months]
        shown = max([0] + [place for place, _month in months if place <= first])

        def turn(icon: str, label: str, to: int, ended: bool, hook: str) -> Markup:
            action = bound(self._turn_to, first if ended else to)
            return widgets.icon_button(
                icon, label, action, id=hook, aria_disabled=widgets.truth(ended)
            )

        return [
            len(months) > 1
            and widgets.select(_("Month"), months, shown, self._turn_to, id="history-month"),
            el(
                "div.pager",
                turn("back", _("Newer matches"), first - PAGE, not first, "newer"),
                el("p", f"{number(first + 1)}\u2013{number(last)}", role="status"),
                turn("next", _("Older matches"), last, last == count, "older"),
            ),
        ]

    def _row(self, name: str, match: Past) -> Markup:
        summary, day = match["summary"], day_of(name)
        result, about = sentences.result(match), sentences.about(match)
        return el(
            "li.card",
            el("h3", GAME_NAMES[summary["preset"]], bool(day) and el("small", date(day))),
            el("p.result", el("b", result), bool(about) and el("span.quiet", about)),
            el("p", standing(sentences.seen(match))),
            self._actions(name, match),
            name == self._deleting and self._question(name),
        )

    def _actions(self, name: str, match: Past) -> Markup:
        summary, record = match["summary"], match["record"]
        return el(
            "div.row.small",
            bool(record and summary["finished_rounds"])
            and el("button", _("Review"), on=bound(self._review, match)),
            bool(record) and el("button", _("Export"), on=bound(_export, name, match)),
            el("button", _("Delete"), on=bound(self._ask_to_delete, name)),
        )

    def _question(self, name: str) -> list[Markup]:
        return [
            el("p", _("Delete this match for good? Your results stay as they are."), role="alert"),
            el(
                "div.row.small",
                el("button", _("Cancel"), on=bound(self._ask_to_delete, ""), id="cancel"),
                el("button.danger", _("Delete it"), on=bound(self._delete, name), id="confirm"),
            ),
        ]

    def _ask_to_delete(self, name: str) -> None:
        self._deleting = name
        browser.later(0, lambda: browser.bring_into_view("#confirm"))

    def _delete(self, name: str) -> None:
        self._app.past.remove([name])
        self._app.remark(_("Deleted."))
        self.read()

    def _import(self, text: str) -> None:
        app, contents = self._app, backup.parsed(text)
        if backup.is_backup(contents):
            files.refuse(
                app, _("the file is a backup, not one match's record; import it under Settings")
            )
        elif len(text) > MAX_RECORD_BYTES:
            files.refuse(app, files.too_large(MAX_RECORD_BYTES))
        else:
            forfeit = contents.get("forfeit") if isinstance(contents, dict) else None
            app.engine.ask_once(
                {"type": "inspect", "records": [text]}, bound(self._inspected, forfeit)
            )

    def _inspected(self, forfeit: object, reply: FromWorker) -> None:
        app = self._app
        if reply["type"] == "refused":
            files.refuse(app, reason_of(reply))
            return
        assert reply["type"] == "inspected"
        table, match_id = reply["matches"][0], browser.random_hex()
        summary, seat = summary_of(table), first_human(table)
        if type(forfeit) is int and 0 <= forfeit < len(summary["players"]):
            _take_forfeit(summary, forfeit, seat)
        if app.past.has_record(table["record"]):
            app.remark(_("That match is already in History."))
            return
        if app.past.keep(match_id, summary, table["record"], seat, kind="imported"):
            app.remark(_("Imported."))
            free_space.warn(app)
        else:
            app.past.remove([app.past.name_of(match_id) or ""])
            files.refuse(app, _("this browser has no room for it"))
        self._first, self._short = 0, True
        self.read()


def _export(name: str, match: Past) -> None:
    """A forfeit is no move, so it is added to the record."""
    summary, record = match["summary"], match["record"]
    if summary["forfeit"] is not None:
        record = record.rstrip()[:-1] + ',"forfeit":' + str(summary["forfeit"]) + "}"
    browser.download(f"double-six-{summary['preset']}-{day_of(name)}.json", [record])


def _take_forfeit(summary: Summary, forfeit: int, seat: int) -> None:
    players = summary["players"]
    summary["forfeit"] = forfeit
    if players[forfeit]["side"] != players[seat]["side"]:
        summary["winner"] = players[seat]["side"]  # online, whatever a computer then played
