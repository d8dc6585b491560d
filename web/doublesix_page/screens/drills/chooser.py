"""The ways into a drill: the list of them, and a link."""

from catalogue import DRILLS_FOR, SHELF
from doublesix_page.matches.link import PACES, fields_of, one_of
from doublesix_page.storage import drills
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _
from doublesix_page.words.drills import DRILL_NAMES
from doublesix_page.words.names import GAME_NAMES

from . import sentences

GAMES = [game for _family, cards in SHELF for card in cards for game in card if DRILLS_FOR[game]]


def own_game(app: App) -> str:
    games: list[str] = app.results.played() + [app.settings.last_table()["preset"]] + GAMES
    return next(game for game in games if game in GAMES)


def open_drills(app: App, game: str = "") -> None:
    chosen = [game or own_game(app)]

    def choose(preset: str) -> None:
        chosen[0] = preset

    def body() -> list[Child]:
        preset, games = chosen[0], [(one, GAME_NAMES[one]) for one in GAMES]
        tried = drills.load_all(app.store, preset)

        def entry(kind: str) -> Markup:
            progress = kind in tried and el("small", sentences.progress(tried[kind]))
            words = el("b", DRILL_NAMES[kind]), el("span", sentences.ABOUT[kind]), progress
            return el(
                "button.large",
                el("span.emblem", widgets.icon("drill-" + kind)),
                el("span.lines", words),
                on=bound(app.go, "drill", kind, preset),
                id="drill-" + kind,
            )

        return [
            widgets.select(_("Game"), games, preset, choose, id="drill-game"),
            [entry(kind) for kind in DRILLS_FOR[preset]],
            el("p.quiet", _("Each lasts a minute, and gets harder as you get it right.")),
        ]

    app.open(Dialog(lambda: _("Drills"), body))


def follow_link(app: App, pairs: list[list[str]]) -> None:
    try:
        fields = fields_of(pairs, ("drill", "preset", "seed", "pace"), "drill", "seed")
        preset = one_of("preset", fields["preset"], sorted(GAMES))
        kind = one_of("drill", fields["drill"], DRILLS_FOR[preset])
        pace = one_of("pace", fields["pace"], PACES) if "pace" in fields else ""
    except ValueError as error:
        app.show_menu(_("That link does not open a drill: {reason}.", reason=str(error)))
        return
    app.show_menu()
    app.go("drill", kind, preset, fields.get("seed", ""), pace)
