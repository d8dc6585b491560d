"""The settings dialog."""

from doublesix_page.kinds import Action, Any
from doublesix_page.storage import backup
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import labels


def open_settings(app: App, closed: Action | None = None) -> None:
    settings = app.settings

    def switch(name: str) -> Markup:
        label, about = labels.SWITCHES[name]
        change = bound(settings.set, name)
        return widgets.switch(label, about, settings[name], change, id="set-" + name)

    def choice(name: str) -> Markup:
        label, choices = labels.CHOICES[name]
        return widgets.segments(label, choices, settings[name], bound(settings.set, name))

    def body() -> list[Any]:
        return [
            el("h3", labels.ASSISTS),
            [switch(name) for name in ("marks", "passes", "odds")],
            el("h3", labels.PLAYING),
            [switch("quick"), switch("auto"), choice("pace"), switch("keys")],
            el("h3", labels.LOOK_AND_SOUND),
            [switch("sound"), switch("large"), choice("theme"), choice("motion")],
            app.addition("settings-sections"),
            el("h3", labels.YOUR_DATA),
            el("p.quiet", labels.DATA_ABOUT),
            el(
                "div.row",
                el("button", labels.EXPORT, on=bound(backup.export_all, app), id="export"),
                widgets.file_button(labels.IMPORT, bound(backup.import_all, app), id="import"),
            ),
            el("button.danger", labels.ERASE, on=bound(backup.erase_all, app), id="erase"),
        ]

    app.open(Dialog(labels.SETTINGS, body, closed))
