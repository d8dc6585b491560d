"""One pad: the totals, who leads, the rows, and a button for each side."""

from doublesix_page.board import tiles
from doublesix_page.platform import browser
from doublesix_page.platform.wake_lock import keep_screen_on
from doublesix_page.storage.pads import Pad, Row
from doublesix_page.type_names import Action
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Dialog, Screen
from doublesix_page.words import _
from doublesix_page.words.formats import listed
from doublesix_page.words.phrases import reason_of

from . import parts, sentences
from .book import Book
from .draft import Draft, correcting
from .entry import EntryScreen
from .setup import SetupScreen
from .sharing import open_share
from .terms import Terms

MOST_ROWS = 1000
AWAKE = 3_600_000  # ms after the last row; a round with real tiles can be long
OTHER_TAB = 1500  # ms that another tab is given to settle its own change


class PadScreen(Screen):
    needs_engine = False

    def __init__(self, app: App, book: Book, name: str, pad: Pad) -> None:
        self._app, self._book, self.name, self._last_seen = app, book, name, pad
        self._drawn: object = None
        app.show_over(self)
        book.settle(name)

    @property
    def _pad(self) -> Pad:
        self._last_seen = self._book.pad(self.name) or self._last_seen
        return self._last_seen

    def _is_over(self) -> bool:
        return self._pad["standing"]["over"] and not self._pad["waiting"]

    def phase(self) -> str:
        return "match-over" if self._is_over() else "scorepad"

    def home(self) -> str:
        return "#again, [data-add]"

    def revive(self) -> None:
        self._book.settle(self.name)

    def stored_elsewhere(self, name: str) -> None:
        if not self._book.pad(self.name):
            while self in self._app.screens:
                self._app.up()
            self._app.tell(lambda: _("That pad was deleted in another tab."))
        elif name == self.name:
            self._app.later(OTHER_TAB, self.revive)

    def leave(self) -> None:
        keep_screen_on(False)

    def placed(self) -> bool:
        sheet = browser.find("#sheet")
        now = len(self._pad["rows"]), self._pad["waiting"], self._is_over()
        if now != self._drawn:
            self._drawn = now
            sheet.scrollTop = sheet.scrollHeight
            keep_screen_on(not self._is_over(), AWAKE)
        return False

    def enter(self, draft: Draft) -> None:
        if draft.id or self._has_space():
            self._drawn = None
            EntryScreen(self._app, self._book, self.name, self._pad, draft)

    def _has_space(self) -> bool:
        if len(self._pad["rows"]) >= MOST_ROWS:
            self._app.tell(lambda: _("A pad holds {count} rows. Start a new one.", count=MOST_ROWS))
        return len(self._pad["rows"]) < MOST_ROWS

    def _write(self, kind: str, side: int, points: list[int], marks: list[str]) -> None:
        if self._has_space():
            self._book.write(self.name, kind=kind, side=side, points=points, marks=marks)

    def _correct(self, row: Row, tapped: int | None = None) -> None:
        """Where every side has a figure, it opens at the one that was tapped."""
        written = [side for side, count in enumerate(row["points"]) if count is not None]
        cell = (written + [0])[0] if tapped is None else tapped
        self.enter(correcting(row, cell if row["kind"] == "each" else row["side"]))

    def _again(self) -> None:
        old = self._pad
        self._app.up()
        open_pad(
            self._app,
            self._book,
            self._book.begin(old["preset"], old["names"], dict(old["options"])),
        )

    def render(self) -> Markup:
        pad = self._pad
        terms = Terms(pad)
        more = widgets.icon_button("more", _("More"), self._open_more, id="pad-more")
        return el(
            "main.scorepad",
            parts.header(self._app, sentences.game_name(pad["preset"]), sentences.goal(pad), more),
            parts.totals(pad, terms),
            el("div.pad-status", self._status(pad, terms), id="pad-status"),
            parts.sheet(pad, terms, self._correct),
            self._ending() if self._is_over() else self._buttons(pad, terms),
            id="pad",
        )

    def _status(self, pad: Pad, terms: Terms) -> Child:
        engine, refusal = self._app.engine, self._book.refusals.get(self.name)
        if refusal:
            said = _("These house rules cannot be scored: {reason}.", reason=reason_of(refusal))
            return [el("p", said, role="alert"), el("button", _("Change them"), on=self._edit)]
        if pad["waiting"] and engine.failure:
            said = _("Your rows are kept, but the scoring could not be loaded.")
            return [el("p", said, role="alert"), el("button", _("Try again"), on=engine.restart)]
        if pad["waiting"] and not engine.ready:
            return el(
                "p.waiting", _("Write as usual. The totals follow once the scoring has loaded.")
            )
        if self._is_over():
            return el("h2", sentences.result(pad), id="ending")
        due = [sentences.side_name(pad, side) for side in terms.still_to_count(pad)]
        if due:
            return el("p", _("Still to count: {names}", names=listed(due)))
        double, said = pad["standing"]["double"], sentences.next_round(pad)
        shown = [double is not None and tiles.small(f"{double}-{double}"), el("span", said)]
        if terms.lead_goes_round:
            if not (pad["standing"]["forced"] or pad["standing"]["leaders"] or pad["waiting"]):
                shown[1] = el("span", said, " · ", _("Who leads this round?"))
            return el(
                "button.large-set", shown, widgets.icon("down"), on=self._ask_leader, id="leader"
            )
        return el("p", shown)

    def _buttons(self, pad: Pad, terms: Terms) -> Markup:
        step = len(pad["rows"])  # so that a double tap writes one row
        sides = []
        for side, name in enumerate(sentences.side_names(pad)):
            quick: list[tuple[str, list[int], list[str]]] = []
            quick += [(str(count), [count], []) for count in terms.counts]
            quick += [(sentences.mark_name(one, terms.rules), [], [one]) for one in terms.in_play]
            in_play = [
                el(
                    "button",
                    label,
                    on=bound(self._write, "play", side, points, marks),
                    aria_label=f"{name}: {label}",
                    data_play=f"{side} {(marks or points)[0]}",
                    data_step=step,
                )
                for label, points, marks in quick
            ]
            add = el(
                "button.primary",
                widgets.icon("add"),
                el("bdi", name),
                on=bound(self.enter, Draft(terms.kind, side)),
                data_add=side,
                id=f"add-{side}",
            )
            sides.append(el("div.pad-side", bool(in_play) and el("div.pad-quick", in_play), add))
        tie = bound(self._write, "tie", 0, [], [])
        return el(
            "section.pad-buttons",
            el(
                "div.row.small",
                terms.may_tie
                and el("button", sentences.tie(terms.rules), on=tie, id="tie", data_step=step),
                el(
                    "button",
                    _("Penalty or bonus"),
                    on=bound(self.enter, Draft("free", 0)),
                    id="free",
                ),
            ),
            el("div.pad-sides" + ".counting" * bool(terms.counts), sides, data_sides=terms.sides),
            aria_label=_("Add a row"),
        )

    def _ending(self) -> Markup:
        return el(
            "div.row.pad-buttons",
            el("button", _("Share"), on=self._share, id="share-pad"),
            el("button.primary", _("Play again"), on=self._again, id="again"),
        )

    def _share(self) -> None:
        open_share(self._app, self.name, self._pad)

    def _edit(self) -> None:
        SetupScreen(self._app, self._book, self._pad, self.name, lambda _name: None)

    def _ask_leader(self) -> None:
        def choose(seat: int) -> None:
            def edit(pad: Pad) -> None:
                pad["led"] = [pad["standing"]["round"], seat]

            self._book.change(self.name, edit)
            self._app.close()

        def body() -> list[Markup]:
            return [
                el(
                    "button",
                    el("bdi", sentences.seat_name(self._pad, seat)),
                    on=bound(choose, seat),
                    data_leader=seat,
                )
                for seat in range(len(self._pad["names"]))
            ]

        self._app.open(Dialog(lambda: _("Who leads this round?"), body))

    def _stop(self, stopped: bool) -> None:
        def edit(pad: Pad) -> None:
            pad["stopped"] = stopped

        self._book.change(self.name, edit)
        self._app.close()

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self._book.remove(self.name)
            self._app.up()

        cost = _("Its rows go, and it no longer counts among anybody's wins.")
        self._app.confirm(_("Delete this pad?"), cost, _("Delete it"), delete)

    def _open_more(self) -> None:
        def body() -> list[Markup]:
            pad = self._pad
            items: list[tuple[str, str, Action]] = [
                ("edit-pad", _("Names and house rules"), self._edit),
                ("share", _("Share"), self._share),
            ]
            if pad["stopped"]:
                items.append(("carry-on", _("Carry on playing"), bound(self._stop, False)))
            elif pad["rows"] and not (self._is_over() or Terms(pad).still_to_count(pad)):
                items.append(("stop", _("End the match as it stands"), bound(self._stop, True)))
            delete = el(
                "button.danger", _("Delete this pad"), on=self._ask_to_delete, id="delete-pad"
            )
            return [el("button", label, on=action, id=hook) for hook, label, action in items] + [
                delete
            ]

        self._app.open(Dialog(lambda: _("This pad"), body))


def open_pad(app: App, book: Book, name: str) -> PadScreen | None:
    pad = book.pad(name)
    return PadScreen(app, book, name, pad) if pad else None
