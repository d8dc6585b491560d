"""The puzzles' own screen: the series, today, and the player's own mistakes."""

from catalogue import PUZZLES
from doublesix_page.platform import browser
from doublesix_page.type_names import Bookmark, Sequence
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.ui.screen import Screen
from doublesix_page.words import _, ngettext

from . import sentences
from .attempts import DAYS_LATER, IN_SERIES, Attempts, is_clean
from .calendar import Calendar
from .today import Today


class PuzzlesScreen(Screen):
    def __init__(self, app: App, _link: object = None) -> None:
        self._app = app
        self._difficulty = 0  # whose puzzles are listed, if any's
        self._stored: list[Sequence[object]] = []
        app.show(self)

    def _read(self) -> None:
        """Afresh on a new day, and once a grade or another tab has changed what is stored."""
        names = "puzzles", "mistakes", "results"
        stored = [browser.today(), [self._app.store.version(name) for name in names]]
        if stored != self._stored:
            self._stored, self._attempts = stored, Attempts(self._app)
            self._today = Today(self._app)
            self._calendar = Calendar(self._app)
            self._due, self._coming = self._attempts.mistakes()

    def bookmark(self) -> Bookmark:
        return ["puzzles"]

    def render(self) -> Markup:
        self._read()
        header = el(
            "header",
            widgets.icon_button("back", _("Menu"), self._app.show_menu, id="back"),
            el("h1", _("Puzzles"), tabindex=-1),
        )
        rest = el("div", self._series(), self._mistakes())
        today = el("section.panel", self._today.in_full(), self._calendar.render())
        return el("main.setup.puzzles", header, today, rest, id="puzzles")

    def _series(self) -> Markup:
        solved, key = len(self._attempts.solved("series")), self._attempts.next_in_series()
        count = _("{solved} of {total} solved", solved=solved, total=IN_SERIES)
        levels = [(level + 1, str(level + 1)) for level in range(len(PUZZLES))]
        return el(
            "section.panel",
            el("h2", _("The series")),
            el("p.quiet", _("Endings with a proved best move, which is not the obvious one.")),
            bool(key)
            and el(
                "button.primary"
                if self._attempts.attempt("daily", browser.today())["solved"]
                else "button",
                _("Solve puzzle {number}", number=key),
                on=bound(self._app.go, "puzzle", "series", key),
                id="next-puzzle",
            ),
            el("p.how-many", el("progress", max=IN_SERIES, value=solved, aria_label=count), count),
            widgets.segments(_("Choose by difficulty"), levels, self._difficulty, self._list),
            bool(self._difficulty) and self._listed(),
        )

    def _list(self, difficulty: int) -> None:
        self._difficulty = 0 if difficulty == self._difficulty else difficulty

    def _listed(self) -> Markup:
        buttons, before = [], sum(PUZZLES[: self._difficulty - 1])
        for number in range(before + 1, before + PUZZLES[self._difficulty - 1] + 1):
            attempt = self._attempts.attempt("series", str(number))
            solved = attempt["solved"]
            buttons.append(
                el(
                    "button" + (".clean" if is_clean(attempt) else ".helped") * solved,
                    number,
                    solved and widgets.unit(sentences.outcome(attempt)),
                    on=bound(self._app.go, "puzzle", "series", str(number)),
                    id=f"puzzle-{number}",
                )
            )
        return el("div.numbers", buttons)

    def _mistakes(self) -> Markup:
        due, coming = self._due, self._coming
        about = _(
            "The costliest mistakes of your matches come back here {days} days later.",
            days=DAYS_LATER,
        )
        return el(
            "section.panel",
            el("h2", _("Your mistakes")),
            el("p.quiet", about),
            bool(due)
            and el(
                "button",
                ngettext("Put {count} mistake right", "Put {count} mistakes right", len(due)),
                on=bound(self._app.go, "puzzle", "mistake", due[0]),
                id="own-mistakes",
            ),
            bool(coming)
            and el("p", ngettext("{count} is on its way.", "{count} are on their way.", coming)),
        )
