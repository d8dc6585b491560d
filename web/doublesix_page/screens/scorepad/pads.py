"""The scorepad's first screen: the pads, open and finished, and everybody's wins."""

from doublesix_page.platform import browser
from doublesix_page.type_names import Any, Json
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Screen
from doublesix_page.words import _, pgettext
from doublesix_page.words.formats import date

from . import parts, sentences, wins
from .book import PADS, RESULTS, Book, day_of
from .draft import restored
from .entry import EntryScreen
from .link import read_link
from .pad import PadScreen, open_pad
from .setup import SetupScreen
from .spreadsheet import spreadsheet

PAGE = 5  # finished pads


class PadsScreen(Screen):
    needs_engine = False

    def __init__(self, app: App) -> None:
        self._app, self.book = app, Book(app)
        self._shown = PAGE
        app.show(self)
        self.revive()

    def revive(self) -> None:
        for name in self.book.unfinished():
            self.book.settle(name)

    def stored_elsewhere(self, name: str) -> None:
        if name in ("", RESULTS) or name.startswith(PADS):
            self.book.reload()

    def bookmark(self) -> list[Any]:
        """A reload returns to the pad, and to a row that was half entered."""
        above = self._app.screens
        pads = [one.name for one in above if isinstance(one, PadScreen)]
        return (
            ["scorepad"]
            + pads
            + [one.draft.saved() for one in above if isinstance(one, EntryScreen)]
        )

    def new_pad(self) -> None:
        latest = [self.book.pad(name) for name in self.book.names()[:1]]
        SetupScreen(
            self._app, self.book, (latest + [None])[0], "", bound(open_pad, self._app, self.book)
        )

    def _show_more(self) -> None:
        self._shown += 4 * PAGE

    def _save(self) -> None:
        browser.download(f"double-six-scorepad-{browser.today()}.csv", spreadsheet(self.book))

    def render(self) -> Markup:
        names, results = self.book.names(), self.book.results()
        over = [name for name in names if name in results]
        more = len(over) > self._shown and el(
            "button", _("Show more"), on=self._show_more, id="more-pads"
        )
        about = _("Playing with real tiles? Keep the score here, by your game's own rules.")
        return el(
            "main.scorepad.pad-form",
            parts.header(self._app, _("Scorepad")),
            not names and el("p", about),
            el("button.primary", widgets.icon("add"), _("New pad"), on=self.new_pad, id="new-pad"),
            self._list(_("In progress"), [name for name in names if name not in results], None),
            self._wins(),
            self._list(pgettext("pads", "Finished"), over[: self._shown], more),
            bool(names) and el("button", _("Save every pad as CSV"), on=self._save, id="save-csv"),
            id="pads",
        )

    def _list(self, title: str, names: list[str], more: Child) -> Child:
        cards = [self._card(name) for name in names]
        return bool(names) and el("section.panel", el("h2", title), el("ul.list", cards), more)

    def _card(self, name: str) -> Child:
        pad = self.book.pad(name)
        if not pad:
            return None
        now = pad["standing"]
        sides = [
            el(
                "span" + ".won" * (side == now["winner"]),
                el("bdi", label),
                side == now["winner"] and widgets.unit(sentences.result(pad)),
                el("b", now["scores"][side]),
            )
            for side, label in enumerate(sentences.side_names(pad))
        ]
        about = el("small", sentences.game_name(pad["preset"]), " · ", date(day_of(name)))
        opens = bound(open_pad, self._app, self.book, name)
        return el("li", el("button.pad-card", about, sides, on=opens, data_pad=name))

    def _wins(self) -> Child:
        tables = []
        for size, heading in ((1, _("Player")), (2, _("Pair"))):
            lines = wins.standings(self.book.results(), size)
            headings = [heading, pgettext("figure", "Won"), pgettext("figure", "Played")]
            tables += [widgets.table(headings, [list(line) for line in lines])] if lines else []
        return bool(tables) and el("section.panel", el("h2", _("Wins")), tables, id="wins")


def open_scorepad(app: App, name: str = "", draft: Json | None = None) -> None:
    pads = PadsScreen(app)
    pad = open_pad(app, pads.book, name)
    if pad and draft:
        pad.enter(restored(draft))
    elif not pads.book.names():
        pads.new_pad()


def follow_link(app: App, pairs: list[list[str]]) -> None:
    try:
        setup = read_link(pairs)
    except ValueError as error:
        app.show_menu(_("That link does not open a scorepad: {reason}.", reason=str(error)))
        return
    book = PadsScreen(app).book
    open_pad(app, book, book.begin(**setup))
