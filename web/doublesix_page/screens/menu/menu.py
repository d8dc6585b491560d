"""The menu: one large button, the shelf of games, and the way to everything else."""

from catalogue import LEVELS_FOR
from doublesix_page.board import tiles
from doublesix_page.matches import starting
from doublesix_page.matches.ladder import Offer
from doublesix_page.matches.terms import terms
from doublesix_page.platform import browser
from doublesix_page.storage import tables
from doublesix_page.storage.documents import SLOTS
from doublesix_page.type_names import Json
from doublesix_page.ui import faces, shelf, widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Screen
from doublesix_page.words import _, characters
from doublesix_page.words.names import GAME_NAMES, standing
from doublesix_page.words.offline import NOT_CACHED

from . import entries, sentences


class MenuScreen(Screen):
    topmost = True

    def __init__(self, app: App) -> None:
        self._app = app
        self._suggested = tables.regional_game()
        self._left_from = "h1"  # the control that opened the set-up
        self._left_at: float | None = None  # how far down the page it was
        self.stored_elsewhere("")

    def stored_elsewhere(self, name: str) -> None:
        app = self._app
        last = app.settings.slot
        # Today's card has the daily deal, unless that is what Continue should return to.
        slots = [last] + [slot for slot in SLOTS if slot not in (last, "daily")]
        found = [(slot, app.store.load("save:" + slot)) for slot in slots]
        self._saves: list[tuple[str, Json]] = [(slot, save) for slot, save in found if save]
        self._newcomer = not (self._saves or app.store.text("results"))
        self._offer = Offer(app)
        self._beaten: dict[str, list[str]] = {}  # by preset, since the results are slow to read
        self._today = app.go("today")

    def render(self) -> Markup:
        app, newcomer = self._app, self._newcomer
        waiting = [
            self._waiting(slot, save, not place) for place, (slot, save) in enumerate(self._saves)
        ]
        # Somebody whose region has a game already knows how to match an end.
        learning = newcomer and not (app.settings.lesson_opened or self._suggested)
        lesson = newcomer and self._lesson(learning)
        today = self._today.render()
        start = el(
            "div.start",
            self._brand(),
            not self._suggested and lesson,
            waiting,
            not self._mid_match() and self._offer.render(),
            self._last_table(primary=not (waiting or learning)),
            bool(self._suggested) and lesson,
            newcomer and self._easy_to_see(),
            app.addition("menu-choices"),
            not newcomer and today,
            entries.row(app),
        )
        rest = el(
            "div.rest",
            self._shelf(),
            newcomer and today,
            self._footer(),
        )
        return el("main.menu", start, rest, id="menu")

    def _shelf(self) -> Markup:
        def card(game: str) -> Markup:
            badge = game == self._suggested and el(
                "em", _("Played in your country"), id="suggested"
            )
            opened = bound(self._set_up, "#game-" + game, game)
            return el("li", shelf.card(game, opened, "game-" + game, badge))

        families = [
            el(
                "div.family",
                el("h3", sentences.FAMILIES[name]),
                el("ul", [card(one) for one in games]),
            )
            for name, games in shelf.families(self._suggested)
        ]
        return el("section.shelf", el("h2", _("Choose a game")), families, id="shelf")

    def _mid_match(self) -> bool:
        return any(slot == "match" for slot, _save in self._saves)

    def placed(self) -> bool:
        if self._left_at is not None:
            browser.scroll_to(self._left_at)
            self._left_at = None
        return False

    def home(self) -> str:
        return self._left_from

    def _set_up(self, control: str, game: str) -> None:
        self._left_from, self._left_at = control, browser.scrolled()
        self._app.go("setup", game)

    def _brand(self) -> Markup:
        """The download's progress takes the motto's place, so nothing moves when it is done."""
        engine = self._app.engine
        label = _("Getting the game ready…")
        progress = not engine.ready and el(
            "p",
            _("Getting ready… {percent}%", percent=engine.progress),
            el("progress", max=100, value=engine.progress, aria_label=label),
        )
        title = el("h1", _("Double Six"), tabindex=-1)
        motto = el("p", _("Dominoes. Free, fair, no ads."))
        settings = bound(self._app.go, "settings")
        return el(
            "header.brand",
            tiles.picture("6-6"),
            el("div", title, motto, progress),
            widgets.icon_button("settings", _("Settings"), settings, id="open-settings"),
        )

    def _lesson(self, primary: bool) -> Markup:
        words = _("Learn to play"), _("A two-minute lesson")
        emblem = el("span.emblem", widgets.icon("learn"))
        return entries.large(emblem, words, self._open_lesson, "open-lesson", primary)

    def _open_lesson(self) -> None:
        self._app.settings.set("lesson_opened", True)
        self._app.go("lesson")

    def _waiting(self, slot: str, save: Json, first: bool) -> Markup:
        summary = save["summary"]
        return el(
            "button.waiting.primary" if first else "button.waiting",
            el("b", sentences.resume(slot, summary["preset"])),
            el("span", [[el("span", side), " "] for side in standing(summary).split(" · ")]),
            on=bound(starting.resume, self._app, slot),
            id="continue" if first else "continue-" + slot,
        )

    def _last_table(self, primary: bool) -> Markup:
        table = tables.playable(self._app.settings.last_table())
        mistake = starting.mistake(table)
        rivals = [characters.character(table, seat) for seat in tables.rivals(table)]
        face = faces.portrait(rivals[0]) if rivals and rivals[0] else None
        game = GAME_NAMES[table["preset"]]
        title = _("New match: {game}", game=game) if self._saves else _("Play {game}", game=game)
        set_up = bound(self._set_up, "#open-setup", table["preset"])
        # The set-up says what is wrong, beside the means to mend it.
        play = set_up if mistake else bound(starting.play, self._app, table, lambda _why: set_up())
        return el(
            "div.last-table",
            entries.large(
                face,
                (title, [mistake or terms(table), self._levels_beaten(table["preset"])]),
                play,
                "play",
                primary,
            ),
            el(
                "button.plain",
                _("Change opponent or length"),
                on=set_up,
                id="open-setup",
            ),
        )

    def _levels_beaten(self, preset: str) -> Child:
        if preset not in self._beaten:
            self._beaten[preset] = self._app.results.beaten(preset)
        levels = LEVELS_FOR[preset]
        beaten = [level for level in levels if level in self._beaten[preset]]
        dots = [el("i.beaten" if level in beaten else "i") for level in levels]
        words = _("Levels beaten: {count} of {levels}", count=len(beaten), levels=len(levels))
        return bool(beaten) and el("small", el("span.dots", dots), words, id="levels-beaten")

    def _easy_to_see(self) -> Markup:
        settings = self._app.settings
        about, change = _("Larger tiles and text."), bound(settings.set, "large")
        switch = widgets.switch(_("Easy to see"), about, settings.large, change, id="easy-to-see")
        return el("div.easy", switch)

    def _footer(self) -> Markup:
        engine = self._app.engine
        if engine.offline:
            promise = _("Ready to play offline. Nothing leaves this device.")
        else:
            promise = _("No account. Nothing leaves this device.")
        warning = engine.not_cached and el("p", NOT_CACHED[engine.not_cached], id="not-cached")
        lesson = not self._newcomer and el(
            "button.plain", _("Learn to play"), on=self._open_lesson, id="open-lesson"
        )
        return el("footer", lesson, el("p", self._app.addition("menu-promise") or promise), warning)


def open_menu(app: App) -> MenuScreen:
    menu = MenuScreen(app)
    app.show(menu)
    return menu
