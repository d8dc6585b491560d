"""Learn, how to play one game, and the rules at this table."""

from catalogue import LEVELS, PRESETS
from doublesix_page.board.chain import picture
from doublesix_page.board.geometry import shape_for
from doublesix_page.matches.connection import MatchScreen
from doublesix_page.messages import TableRules
from doublesix_page.storage.tables import rules_of
from doublesix_page.type_names import Any, Json
from doublesix_page.ui.app import App
from doublesix_page.ui.house_rules import bad_number
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _
from doublesix_page.words.formats import listed
from doublesix_page.words.names import ABOUT_GAMES, GAME_NAMES

from . import topics
from .rules import explained


def open_rules(app: App, rules: TableRules, seal: str | None) -> None:
    def body() -> list[Any]:
        return [
            _rules([rules], "h3"),
            bool(seal)
            and [el("h3", _("The seal, shown before the first tile")), el("p.code", seal)],
            el("button", _("Learn"), on=bound(open_learn, app)),
        ]

    app.open(Dialog(lambda: _("Rules at this table"), body))


def open_how_to_play(app: App, preset: str, table: Json | None = None) -> None:
    """With a table, the rules are that table's."""
    app.open(Dialog(lambda: GAME_NAMES[preset], bound(_game, app, preset, "h3", table)))


def open_learn(app: App) -> None:
    opened = [-1]

    def topic(place: int, title: str, contents: Any) -> list[Any]:
        def toggle() -> None:
            opened[0] = -1 if opened[0] == place else place

        shown = opened[0] == place
        heading = el("button", title, on=toggle, aria_expanded="true" if shown else "false")
        return [el("h3.topic", heading), shown and el("div.lesson", contents())]

    def body() -> list[Any]:
        games = [(GAME_NAMES[one], bound(_game, app, one, "h4")) for one in PRESETS]
        others = [
            (title, bound(_paragraphs, parts))
            for title, parts in [topics.opponents(LEVELS)] + topics.topics()
        ]
        credits = el(
            "a", _("The free software that this runs on"), href="notices.txt", target="_blank"
        )
        return [
            _lesson_button(app, _("Learn to play in two minutes"), "first"),
            [topic(place, *one) for place, one in enumerate(games + others)],
            credits,
        ]

    app.open(Dialog(lambda: _("Learn"), body))


def _lesson_button(app: App, label: str, name: str) -> Any:
    """Not at a table, which a lesson would close."""
    seated = any(isinstance(screen, MatchScreen) for screen in app.screens)
    return not seated and el(
        "button.primary", label, on=bound(app.go, "lesson", name), data_lesson=name
    )


def _game(app: App, preset: str, heading: str, table: Json | None = None) -> list[Any]:
    tables: Any = [PRESETS[preset][seats] for seats in sorted(PRESETS[preset])]
    if table and not bad_number(table):
        tables = [rules_of(table)]
    return [
        el("p", ABOUT_GAMES[preset]),
        _lesson_button(app, _("Play the lesson"), preset),
        _rules(tables, heading),
    ]


def _rules(tables: list[TableRules], heading: str) -> list[Markup]:
    def part(one: Any) -> Markup:
        return el("p", one) if isinstance(one, str) else _figure(tables[0], *one)

    return [
        el("section.rule", el(heading, title), [part(one) for one in parts])
        for title, parts in explained(tables)
        if parts
    ]


def _figure(rules: TableRules, written: str, caption: str) -> Markup:
    plays = written.split(", ")
    label = _("A chain of {tiles}", tiles=listed([play.split()[0] for play in plays], "unit"))
    return el(
        "figure", picture(shape_for(300, 150), rules, plays, label), el("figcaption", caption)
    )


def _paragraphs(parts: list[Any]) -> list[Markup]:
    return [
        el("p", part) if isinstance(part, str) else el("p", el("b", part[0]), " ", part[1])
        for part in parts
    ]
