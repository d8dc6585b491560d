"""The dialogs that give the rules: of a game, and of the table in play."""

from catalogue import PRESETS
from doublesix_page.board.chain import picture
from doublesix_page.board.geometry import shape_for
from doublesix_page.matches.connection import MatchScreen
from doublesix_page.messages import TableRules
from doublesix_page.storage.tables import card_of, rules_of
from doublesix_page.type_names import Any, MatchPlan
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.house_rules import bad_number
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _
from doublesix_page.words.formats import listed
from doublesix_page.words.house_rules import FORMS
from doublesix_page.words.names import ABOUT_GAMES, GAME_NAMES

from . import topics
from .rules import explained


def open_rules(app: App, rules: TableRules, seal: str | None) -> None:
    def body() -> list[Child]:
        controls = [
            el("details.topic", el("summary", topics.TITLES[name]), topics.paragraphs(name))
            for name in ("table", "keyboard")
        ]
        sealed = el("h3", _("The seal, shown before the first tile")), el("p.code", seal)
        return [_rules([rules]), bool(seal) and sealed, controls]

    app.open(Dialog(lambda: _("Rules at this table"), body))


def open_how_to_play(app: App, preset: str, table: MatchPlan | None = None) -> None:
    """With a table, the rules are that table's. Without, the game's other forms are on offer."""
    forms = () if table else card_of(preset)

    def pick(form: str) -> None:
        nonlocal preset
        preset = form

    def body() -> list[Child]:
        tables: list[Any] = [PRESETS[preset][seats] for seats in sorted(PRESETS[preset])]
        if table and not bad_number(table):
            tables = [rules_of(table)]
        lesson = bound(app.go, "lesson", preset)
        seated = any(isinstance(screen, MatchScreen) for screen in app.screens)  # it would be left
        return [
            len(forms) > 1
            and widgets.segments(_("Rules"), [(one, FORMS[one]) for one in forms], preset, pick),
            el("p", ABOUT_GAMES[preset]),
            not seated
            and el("button.primary", _("Play the lesson"), on=lesson, data_lesson=preset),
            _rules(tables),
        ]

    app.open(Dialog(lambda: GAME_NAMES[preset], body))


def _rules(tables: list[TableRules]) -> list[Markup]:
    def part(one: str | tuple[str, str]) -> Markup:
        return el("p", one) if isinstance(one, str) else _figure(tables[0], *one)

    return [
        el("section.rule", el("h3", title), [part(one) for one in parts])
        for title, parts in explained(tables)
        if parts
    ]


def _figure(rules: TableRules, written: str, caption: str) -> Markup:
    plays = written.split(", ")
    label = _("A chain of {tiles}", tiles=listed([play.split()[0] for play in plays], "unit"))
    return el(
        "figure", picture(shape_for(300, 150), rules, plays, label), el("figcaption", caption)
    )
