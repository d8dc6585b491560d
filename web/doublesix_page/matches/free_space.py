"""When History nears the end of the browser's storage, the player chooses what goes."""

from doublesix_page.storage import backup
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _, ngettext

AT_A_TIME = 200  # matches that are deleted, unless that is over half of them


def warn(app: App) -> None:
    """Once a visit, but every time that a match has found no space."""
    if (app.store.history_full or not app.past.warned) and app.store.nearly_full():
        app.past.warned = True
        ask(app)


def title(app: App) -> str:
    full = app.store.history_full or app.store.failing
    return _("History is full") if full else _("History is nearly full")


def ask(app: App) -> None:
    names = app.past.names()
    oldest = names[::-1][: min(len(names) // 2, AT_A_TIME)]

    def delete() -> None:
        app.past.remove(oldest)
        app.close()
        app.screen.stored_elsewhere(oldest[0])
        app.tell(lambda: _("Deleted."))

    def body() -> list[Markup | bool]:
        if app.store.history_full or app.store.failing:
            cause = _(
                "This browser has no room for your latest match. It will be lost when you "
                "leave, unless you export it or make room."
            )
        else:
            cause = _("This browser is running out of room for past matches.")
        label = ngettext(
            "Delete the oldest {count} match", "Delete the oldest {count} matches", len(oldest)
        )
        export = bound(backup.download, app.store)
        return [
            el("p", cause),
            el(
                "p",
                _(
                    "An export holds them all. Deleting some leaves your results and "
                    "ratings as they are."
                ),
            ),
            el("button.primary", _("Export everything"), on=export, id="export"),
            bool(oldest) and el("button.danger", label, on=delete, id="make-room"),
            el("button", _("Not now"), on=app.close, id="cancel"),
        ]

    app.open(Dialog(bound(title, app), body))
