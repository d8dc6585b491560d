"""All of a player's data: exported, imported or erased as a whole."""

import json

from doublesix_page.kinds import Any, Handler, Json, Text
from doublesix_page.platform import browser
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import bound
from doublesix_page.words import _
from doublesix_page.words.phrases import reason_of

from . import sentences
from .shapes import FORMAT, fault, misfit
from .store import ASIDE

KIND = "doublesix-backup"
MAX_BYTES = 5_000_000  # about what a browser will store


def export_all(app: App) -> None:
    store = app.store
    loaded = [(name, store.load(name)) for name in store.names() if not name.startswith(ASIDE)]
    backup = {
        "kind": KIND,
        "format": FORMAT,
        "documents": {name: document for name, document in loaded if document},
        "aside": {name: store.text(name) for name in store.names(ASIDE)},
    }
    browser.download(f"double-six-{browser.today()}.json", json.dumps(backup))


def read_chosen(app: App, file: Any, limit: int, done: Handler) -> None:
    if file.size > limit:
        app.remark(
            _(
                "Nothing was imported: {cause}.",
                cause=_("the file is larger than {size} MB", size=limit // 1_000_000),
            )
        )
    else:
        browser.read_file(file, app.acting(done))


def import_all(app: App, file: Any) -> None:
    read_chosen(app, file, MAX_BYTES, bound(_check, app))


def erase_all(app: App) -> None:
    def erase() -> None:
        app.show_menu()
        app.store.erase()
        _start_afresh(app, lambda: _("All of your Double Six data has been removed."))

    app.confirm(
        _("Remove all my data"),
        _("Your saves, record, past matches and settings will be removed for good."),
        _("Remove it all"),
        erase,
    )


def read_backup(text: str) -> Json:
    """A backup's contents, or a ValueError that names the cause."""
    try:
        backup: Json = browser.parse_json(text)
    except ValueError:
        raise ValueError(_("the file is not complete JSON")) from None
    if not isinstance(backup, dict) or backup.get("kind") != KIND:
        raise ValueError(
            _("the file is not a Double Six backup; a single record goes under History")
        )
    found = fault("backup", backup) or misfit(
        backup, {"documents": dict, "aside": {str: str}}, "backup"
    )
    for name in [] if found else sorted(backup["documents"]):
        found = found or fault(name, backup["documents"][name])
    if found or not all(name.startswith(ASIDE) for name in backup["aside"]):
        raise ValueError(sentences.fault(found or "backup.aside"))
    return backup


def _check(app: App, text: str) -> None:
    try:
        backup = read_backup(text)
    except ValueError as error:
        app.remark(_("Nothing was imported: {cause}.", cause=str(error)))
        return

    def inspected(reply: Json) -> None:
        if reply["type"] == "refused":
            app.remark(_("Nothing was imported: {cause}.", cause=reason_of(reply)))
        else:
            replace = bound(_replace, app, backup)
            app.confirm(
                _("Import a backup"),
                _(
                    "The file is sound. It will replace the saves, record and settings in "
                    "this browser."
                ),
                _("Replace them"),
                replace,
            )

    documents = backup["documents"]
    with_records = [name for name in sorted(documents) if name.split(":")[0] in ("save", "past")]
    records = [documents[name]["record"] for name in with_records]
    app.remark(_("Checking the file…"))
    app.engine.ask_once({"type": "inspect", "records": records}, inspected)


def _replace(app: App, backup: Json) -> None:
    texts = {name: json.dumps(document) for name, document in backup["documents"].items()}
    app.show_menu()
    stored = app.store.replace_all(texts | backup["aside"])
    _start_afresh(
        app,
        lambda: (
            _("Imported.")
            if stored
            else _("Nothing was imported: {cause}.", cause=_("this browser has no room for it"))
        ),
    )


def _start_afresh(app: App, notice: Text) -> None:
    app.settings.reload()
    app.show_menu(notice)
