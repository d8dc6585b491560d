"""The menu's row of ways to everything but a match, and the Practice dialog."""

from doublesix_page.type_names import Action
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _


def large(
    emblem: Child, words: tuple[str, Child], action: Action, hook: str, primary: bool = False
) -> Markup:
    lines = el("span.lines", el("b", words[0]), el("span", words[1]))
    return el("button.large" + ".primary" * primary, emblem, lines, on=action, id=hook)


def row(app: App) -> Markup:
    entries = (
        ("learn", "learn", _("Learn")),
        ("practice", "drill", _("Practice")),
        ("past", "record", _("Progress")),
        ("scorepad", "scorepad", _("Scorepad")),
    )
    buttons = [
        el(
            "button",
            widgets.icon(icon),
            label,
            on=bound(_open_practice, app) if route == "practice" else bound(app.go, route),
            id="open-" + route,
        )
        for route, icon, label in entries
    ]
    return el("nav", buttons, aria_label=_("More"))


def _open_practice(app: App) -> None:
    def body() -> list[Markup]:
        entries = (
            ("drills", "drill", _("Drills"), _("Count tiles and read passes, a minute at a time.")),
            ("puzzles", "puzzle", _("Puzzles"), _("Find the best line, from easy to hard.")),
            ("analysis", "odds", _("Analysis board"), _("Set up a position and weigh each move.")),
        )
        return [
            large(
                el("span.emblem", widgets.icon(icon)),
                (title, about),
                bound(app.go, route),
                "all-puzzles" if route == "puzzles" else "open-" + route,
            )
            for route, icon, title, about in entries
        ]

    app.open(Dialog(lambda: _("Practice"), body))
