"""The lessons: rules with pictures, the levels, strategy, and short answers."""

from catalogue import LEVELS, PRESETS
from doublesix_page.board.chain import picture
from doublesix_page.board.geometry import shape_for
from doublesix_page.kinds import Any
from doublesix_page.messages import TableRules
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _
from doublesix_page.words.rules import exact_rules

from . import lessons


def open_rules(app: App, rules: TableRules, seal: str | None) -> None:
    def body() -> list[Any]:
        return [
            el("ul.rules", [el("li", line) for line in exact_rules(rules)]),
            bool(seal)
            and [el("h3", _("The seal, shown before the first tile")), el("p.code", seal)],
            el("button", _("Learn"), on=bound(open_learn, app)),
        ]

    app.open(Dialog(_("Rules at this table"), body))


def _figure(preset: str, plays: str, caption: str) -> Markup:
    rules = PRESETS[preset][min(PRESETS[preset])]
    still = picture(shape_for(300, 150), rules, plays.split(", "), lessons.picture_label(plays))
    return el("figure", still, el("figcaption", caption))


def _part(part: Any) -> Markup:
    if isinstance(part, str):
        return el("p", part)
    return _figure(*part) if len(part) == 3 else el("p", el("b", part[0]), " ", part[1])


def open_learn(app: App) -> None:
    opened = [0]

    def topic(place: int, title: str, parts: list[Any]) -> list[Any]:
        def toggle() -> None:
            opened[0] = -1 if opened[0] == place else place

        shown = opened[0] == place
        heading = el("button", title, on=toggle, aria_expanded="true" if shown else "false")
        return [
            el("h3.topic", heading),
            shown and el("div.lesson", [_part(part) for part in parts]),
        ]

    def body() -> list[Any]:
        topics = lessons.games() + [lessons.opponents(LEVELS)] + lessons.topics()
        credits = el(
            "a", _("The free software that this runs on"), href="notices.txt", target="_blank"
        )
        return [[topic(place, *one) for place, one in enumerate(topics)], credits]

    app.open(Dialog(_("Learn"), body))
