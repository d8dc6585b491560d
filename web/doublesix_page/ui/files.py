"""A file that the player has chosen to import."""

from doublesix_page.platform import browser
from doublesix_page.storage.backup import MAX_BYTES
from doublesix_page.type_names import File, Handler
from doublesix_page.words import _

from .app import App


def read_chosen(app: App, done: Handler, file: File) -> None:
    if file.size > MAX_BYTES:
        refuse(app, too_large(MAX_BYTES))
    else:
        app.remark(_("Checking the file…"))
        browser.read_file(file, app.acting(done))


def too_large(limit: int) -> str:
    return _("the file is larger than {size} MB", size=limit // 1_000_000)


def refuse(app: App, cause: str) -> None:
    app.remark(_("Nothing was imported: {cause}.", cause=cause))
