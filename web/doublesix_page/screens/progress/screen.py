"""The Progress screen: one game at a time, beside History."""

from doublesix_page.matches import coaching
from doublesix_page.matches.ladder import Ladder
from doublesix_page.platform import browser
from doublesix_page.storage import tables
from doublesix_page.storage.types import Past
from doublesix_page.type_names import Bookmark, MatchPlan
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, el
from doublesix_page.ui.screen import Screen
from doublesix_page.words import _
from doublesix_page.words.names import GAME_NAMES

from .habits import habits
from .history import History
from .rating import rating
from .tables import results


class ProgressScreen(Screen):
    def __init__(self, app: App, game: str = "") -> None:
        self._app = app
        self._ratings = coaching.ratings_of(app)
        self._history = History(app, self._review)
        self._games = self._list_games()
        self._game = game if game in self._games else self._games[0]
        self._stored: list[object] = []
        self._left_at: float | None = None  # how far down the page a review was opened
        coaching.catch_up_later(app)
        app.show(self)

    def _list_games(self) -> list[str]:
        """The one that was played last comes first."""
        last = self._app.settings.last_table()["preset"]
        games = self._app.results.played(last)
        games += [game for game in self._ratings.games() if game not in games]
        return [last] * (last in games or not games) + [game for game in games if game != last]

    def _choose(self, game: str) -> None:
        self._game = game

    def _review(self, match: Past) -> None:
        self._left_at = browser.scrolled()
        self._app.go("review", match, None)

    def placed(self) -> bool:
        if self._left_at is not None:
            browser.scroll_to(self._left_at)
            self._left_at = None
        return False

    def leave(self) -> None:
        self._app.tell("")

    def bookmark(self) -> Bookmark:
        return ["past", self._game]

    def stored_elsewhere(self, name: str) -> None:
        self._history.read()

    def reworded(self) -> None:
        self._stored = []

    def render(self) -> Markup:
        app, game = self._app, self._game
        waiting = len(self._ratings.waiting())
        stored = [
            game,
            waiting,
            app.store.version("grades:" + game),
        ]  # a grade may come at any time
        if stored != self._stored:
            self._stored, self._grades = stored, self._ratings.grades(game)
            self._rating = rating(game, self._grades, waiting)
        header = el(
            "header",
            widgets.icon_button("back", _("Menu"), app.show_menu, id="back"),
            el("h1", _("Progress"), tabindex=-1),
            el("button", _("History"), widgets.icon("down"), on=_to_history, id="to-history"),
        )
        of_game = el(
            "div",
            self._ladder(),
            self._rating,
            habits(app, game, self._grades),
        )
        return el("main.setup.progress", header, of_game, self._history.render(), id="progress")

    def _ladder(self) -> Markup:
        app, game = self._app, self._game
        games = [(one, GAME_NAMES[one]) for one in self._games]
        ladder = Ladder(app, self._table())
        return el(
            "section.panel",
            widgets.select(_("Game"), games, game, self._choose, id="progress-game")
            if len(games) > 1
            else el("h2", GAME_NAMES[game]),
            ladder.steps(),
            ladder.onward("button.primary"),
            results(app.results.lines(game)),
            aria_label=GAME_NAMES[game],
        )

    def _table(self) -> MatchPlan:
        """As the player last set this game up, if that was alone against the computer."""
        table = self._app.settings.table_of(self._game)
        if table and table["preset"] == self._game and tables.levels(table).count("human") == 1:
            return table
        return tables.first_table(self._game)


def _to_history() -> None:
    """On a phone it lies below the rest."""
    title = browser.find("#history-title")
    browser.scroll_to(browser.scrolled() + browser.box(title)[1] - 24)
    browser.focus(title, False)
