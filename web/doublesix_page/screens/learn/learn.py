"""Learn: the player's own game, the lessons, the other games, and what else is worth knowing."""

from doublesix_page.matches.daily import favourite
from doublesix_page.storage.tables import card_of
from doublesix_page.ui import shelf, widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.ui.screen import Dialog, Screen
from doublesix_page.words import _
from doublesix_page.words.names import GAME_NAMES

from . import course, topics
from .how_to_play import open_how_to_play


class LearnScreen(Screen):
    needs_engine = False

    def __init__(self, app: App) -> None:
        self._app = app
        self._own = card_of(favourite(app))[0]
        app.show_over(self)

    def render(self) -> Markup:
        app = self._app
        games = [game for _family, games in shelf.families(self._own) for game in games]
        back = widgets.icon_button("back", _("Menu"), app.up, id="back")
        own = shelf.card(self._own, bound(open_how_to_play, app, self._own), "learn-" + self._own)
        first = el(
            "button",
            widgets.icon("hint"),
            _("The very first lesson, in two minutes"),
            on=bound(app.go, "lesson"),
            id="open-lesson",
        )
        licences = el(
            "a", _("The free software that this runs on"), href="notices.txt", target="_blank"
        )
        return el(
            "main.learn",
            el("header", back, el("h1", _("Learn"), tabindex=-1)),
            el(
                "div",
                el("section", el("h2", _("Your game")), own, first),
                el("section", el("h2", _("Playing in pairs")), self._course()),
            ),
            el(
                "div",
                el("section", el("h2", _("The other games")), self._games(games[1:])),
                el("section", el("h2", _("Good to know")), self._topics(), licences),
            ),
            id="learn",
        )

    def _course(self) -> Markup:
        done = course.done(self._app.store)
        waiting = [name for name in course.LESSONS if name not in done]

        def lesson(number: int, name: str) -> Markup:
            mark = widgets.icon("check") if name in done else number + 1
            return el(
                "button" + ".done" * (name in done) + ".next" * (waiting[:1] == [name]),
                el("i", mark, aria_hidden="true"),
                course.TITLES[name],
                name in done and widgets.unit(_("(done)")),
                on=bound(self._app.go, "lesson", name),
                data_lesson=name,
            )

        return el("ol.course", [el("li", lesson(*one)) for one in enumerate(course.LESSONS)])

    def _games(self, games: list[str]) -> Markup:
        buttons = [
            el(
                "button",
                shelf.picture(game),
                GAME_NAMES[game],
                on=bound(open_how_to_play, self._app, game),
                id="learn-" + game,
            )
            for game in games
        ]
        return el("ul.games", [el("li", button) for button in buttons])

    def _topics(self) -> Markup:
        def opened(name: str) -> None:
            self._app.open(Dialog(lambda: topics.TITLES[name], bound(topics.paragraphs, name)))

        buttons = [
            el("button", topics.TITLES[name], on=bound(opened, name), id="topic-" + name)
            for name in topics.TOPICS
        ]
        return el("div.topics", buttons)
