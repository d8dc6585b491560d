"""The player's data as a whole: whether it is safe, and exporting, importing or erasing it."""

from doublesix_page.matches import maintenance
from doublesix_page.messages import FromWorker
from doublesix_page.platform import browser
from doublesix_page.storage import backup
from doublesix_page.type_names import Text
from doublesix_page.ui import files, widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, bound, el
from doublesix_page.words import _, ngettext
from doublesix_page.words.phrases import reason_of


class DataSection:
    def __init__(self, app: App) -> None:
        self._app = app
        self._kept: bool | None = None  # None if the browser has not said, or cannot
        browser.keeping(False, app.acting(self._heard))

    def _heard(self, kept: bool | None) -> None:
        self._kept = kept

    def _ask(self) -> None:
        def answered(kept: bool | None) -> None:
            self._heard(kept)
            if not kept:
                self._app.remark(_("The browser said no. Export a backup from time to time."))

        browser.keeping(True, self._app.acting(answered))

    def _safety(self) -> str:
        if self._app.store.failing:
            return _("Not safe: this browser cannot save at the moment. Export your data now.")
        if self._kept:
            return _("Safe: this browser has agreed to keep it until you remove it.")
        return _(
            "Not safe for good: a browser may clear it when space runs low, and Safari does after "
            "seven days without a visit. Keep an export. On an iPhone, add Double Six to the home "
            "screen and import it there."
        )

    def render(self) -> list[Child]:
        app = self._app
        chosen = bound(files.read_chosen, app, bound(_check, app))
        return [
            el("h3", _("Your data")),
            el(
                "p.quiet",
                _("It is all in this browser. Export it as one file to move to a new device."),
            ),
            el("p.quiet", self._safety(), id="data-safety"),
            self._kept is False
            and el("button", _("Ask the browser to keep it"), on=self._ask, id="keep-data"),
            el(
                "div.row",
                el(
                    "button",
                    _("Export everything"),
                    on=bound(backup.download, app.store),
                    id="export",
                ),
                widgets.file_button(_("Import a backup"), chosen, id="import"),
            ),
            el("button.danger", _("Remove all my data"), on=bound(_erase, app), id="erase"),
        ]


def _everything() -> str:
    return _(
        "matches in progress, History, results, ratings, streaks, puzzles, drills, scorepads, "
        "saved house rules and settings"
    )


def _erase(app: App) -> None:
    def erase() -> None:
        app.show_menu()
        app.store.erase()
        _start_afresh(app, lambda: _("All of your Double Six data has been removed."))

    app.confirm(
        _("Remove all my data"),
        _("These will be removed for good: {everything}.", everything=_everything()),
        _("Remove it all"),
        bound(app.ask_to_leave, erase),
    )


def _check(app: App, text: str) -> None:
    try:
        texts, saves = backup.read(text)
    except ValueError as error:
        files.refuse(app, str(error))
        return

    def inspected(reply: FromWorker) -> None:
        if reply["type"] == "refused":
            files.refuse(app, reason_of(reply))
        else:
            offer()

    def offer() -> None:
        app.confirm(
            _("Import a backup"),
            _(
                "The file is sound. It will replace everything in this browser: {everything}.",
                everything=_everything(),
            ),
            _("Replace them"),
            bound(app.ask_to_leave, bound(_replace, app, texts)),
        )

    records = [saves[name]["record"] for name in sorted(saves)]
    if records:
        app.engine.ask_once({"type": "inspect", "records": records}, inspected)
    else:
        offer()


def _replace(app: App, texts: dict[str, str]) -> None:
    app.show_menu()
    left_out = app.store.replace_all(texts)
    _start_afresh(app, bound(_imported, left_out))
    app.past.replayed.clear()
    maintenance.mend(app)
    maintenance.replay_past(app, app.past.names())


def _imported(left_out: int | None) -> str:
    if left_out is None:
        return _("Nothing was imported: {cause}.", cause=_("this browser has no room for it"))
    if not left_out:
        return _("Imported.")
    return ngettext(
        "Imported, but this browser had no room for the oldest {count} match in History.",
        "Imported, but this browser had no room for the oldest {count} matches in History.",
        left_out,
    )


def _start_afresh(app: App, notice: Text) -> None:
    app.settings.reload()
    app.show_menu(notice)
