"""The settings dialog."""

from doublesix_page.platform.language import languages
from doublesix_page.type_names import Action
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _, language, pgettext

from .data import DataSection
from .looks import looks


def _language(app: App) -> Child:
    def pick(code: str) -> None:
        app.settings.set("language", code)
        app.language.ask(code)  # even if it is the same: its catalogue may have failed to load

    choices: list[tuple[str, Child]] = [
        (code, el("span", name, lang=code)) for code, name in languages()
    ]
    choices.insert(0, ("", pgettext("language", "Auto")))
    note = _(
        "The translations were written by a language model. No native speaker has checked them."
    )
    control = widgets.segments(_("Language"), choices, app.settings.language, pick)
    return [control, language.code != "en" and el("small", note)]


def open_settings(app: App, closed: Action | None = None) -> None:
    settings, data = app.settings, DataSection(app)

    def switch(name: str, label: str, about: str = "") -> Markup:
        change = bound(settings.set, name)
        return widgets.switch(label, about, settings[name], change, id="set-" + name)

    def choice(name: str, label: str, choices: list[tuple[str | bool, str]]) -> Markup:
        return widgets.segments(label, choices, settings[name], bound(settings.set, name))

    def body() -> list[Child]:
        first = [
            _language(app),
            switch(
                "large",
                _("Easy to see"),
                _("Larger tiles and text, a colour for each number, and more contrast."),
            ),
            choice(
                "numerals",
                _("Tiles show"),
                [
                    (False, pgettext("tiles show", "Pips")),
                    (True, pgettext("tiles show", "Numerals")),
                ],
            ),
        ]
        look = [
            el("h3", _("Look and sound")),
            looks(settings),
            switch("initials", _("Plain initials"), _("Letters in place of the animals' faces.")),
            switch("sound", _("Sound")),
            switch("calls", _("Calls"), _("Players say when they pass, draw or go out.")),
            choice(
                "theme",
                _("Theme"),
                [
                    ("system", pgettext("theme", "Auto")),
                    ("light", pgettext("theme", "Light")),
                    ("dark", pgettext("theme", "Dark")),
                ],
            ),
            choice(
                "motion",
                _("Motion"),
                [
                    ("system", pgettext("motion", "Auto")),
                    ("on", pgettext("motion", "On")),
                    ("off", pgettext("motion", "Off")),
                ],
            ),
        ]
        playing = [
            el("h3", _("Playing")),
            choice(
                "pace",
                _("Pace"),
                [
                    ("slow", pgettext("pace", "Slow")),
                    ("normal", pgettext("pace", "Normal")),
                    ("fast", pgettext("pace", "Fast")),
                ],
            ),
            switch("quick", _("Pick the end for me"), _("A tap plays that tile's best move.")),
            switch(
                "auto",
                _("Draw until a tile fits"),
                _("It passes for you too. Never where a quick draw would give your hand away."),
            ),
            switch(
                "keys",
                _("Letter keys"),
                _("E reads the ends, H the hand, S the scores. More under Learn."),
            ),
        ]
        assists = [
            el("h3", _("Assists")),
            switch("marks", _("Show playable marks"), _("Tiles that can go glow gold.")),
            switch("passes", _("Track passes"), _("Shows what each seat is known to lack.")),
            switch(
                "tints", _("Who played what"), _("Laid tiles wear their player's tint and mark.")
            ),
            switch(
                "unseen",
                _("Count unseen tiles"),
                _("Shows how many tiles of each number you have yet to see."),
            ),
            switch(
                "odds",
                _("Odds"),
                _("Adds a button for the chance that each seat holds each unseen tile."),
            ),
        ]
        groups = first, look, playing, assists, app.addition("settings-sections"), data.render()
        return [el("div.settings", group) for group in groups if group]

    app.open(Dialog(lambda: _("Settings"), body, closed))
