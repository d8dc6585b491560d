"""Entering or correcting one row, with everything in reach of a thumb."""

from doublesix_page.platform import browser
from doublesix_page.storage.pads import Pad, Row
from doublesix_page.type_names import KeyEvent
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Screen
from doublesix_page.words import _
from doublesix_page.words.formats import number, signed

from . import keypad, parts, sentences
from .book import Book, new_row
from .draft import MOST_POINTS, MOST_TYPED, Draft, correcting, total_of
from .terms import Terms

MAX_NOTE = 40
_FIELDS = ("points", "own-points")


class EntryScreen(Screen):
    needs_engine = False
    restful = False
    with_tiles = False  # on the class, so that the choice lasts from row to row

    def __init__(self, app: App, book: Book, name: str, pad: Pad, draft: Draft) -> None:
        self._app, self._book, self._name, self._last_seen = app, book, name, pad
        self._terms = Terms(pad)
        self.draft = draft
        self._mistake = False
        app.show_over(self)

    @property
    def _pad(self) -> Pad:
        return self._book.pad(self._name) or self._last_seen

    def phase(self) -> str:
        return "scorepad"

    def home(self) -> str:
        return "#points, #confirm"

    def key(self, event: KeyEvent) -> bool:
        if event.key == "Escape":
            self._app.up()
        elif len(event.key) == 1 and event.key in "0123456789+" and self._fields():
            self.draft.press(event.key)
            browser.focus(browser.find("#" + _FIELDS[self.draft.field]), True)
        else:
            return False
        return True

    def placed(self) -> bool:
        """A field that has the focus is not redrawn, and the keys may have changed it."""
        for hook, text in zip(_FIELDS, self.draft.texts):
            field = browser.find("#" + hook)
            if field and field.value != text:
                field.value = text
        if self.draft.replacing and self._fields():
            browser.find("#" + _FIELDS[self.draft.field]).select()  # for a keyboard to type over
        return False

    def _fields(self) -> list[str]:
        """The label of each figure that this row needs."""
        draft, rules = self.draft, self._terms.rules
        if draft.kind == "round" and rules["pays"] == "pips":
            whose = _("Pips in every hand") if rules["count"] == "all" else _("The losers' pips")
            own = rules["subtract"] and "blocked" in draft.marks
            return [whose] + [_("The winner's own pips")] * own
        if draft.kind == "each" and not self._terms.plain:
            return [_("Pips left: {name}", name=sentences.side_name(self._pad, draft.side))]
        by_name = draft.kind == "play" and not self._terms.counts
        return [] if by_name or draft.kind in ("round", "tie") else [_("Points")]

    def _marks(self) -> list[str]:
        terms = self._terms
        if self.draft.kind == "round":
            return terms.last_tile + ["blocked"] + terms.in_play
        if self.draft.kind == "play":
            return terms.in_play + ["out"] * (terms.kind == "play")
        return []

    def _takes_signs(self) -> bool:
        return self.draft.kind == "free" or self._terms.plain

    def _passes_only(self) -> bool:
        """A bonus for passes, with no pips, does not end the round."""
        marks = self.draft.marks
        return bool(marks) and all(mark in self._terms.in_play for mark in marks)

    def _may_be_empty(self) -> bool:
        """Whether no figure means 0."""
        went_out = self.draft.kind == "each" and self._terms.rules["lowest_wins"]
        return went_out or self._passes_only() or "out" in self.draft.marks

    def _figures(self) -> list[int] | None:
        """None while one of them is missing, is no number, or has half a tile in it."""
        found = []
        for text in self.draft.texts[: len(self._fields())]:
            total = total_of(text) if text.strip() or self._may_be_empty() else None
            if total is None or (total < 0 and not self._takes_signs()):
                return None
            found.append(total)
        return found if self.draft.half is None else None

    def _confirm(self) -> None:
        draft, figures = self.draft, self._figures()
        self._mistake = figures is None
        if figures is None:
            if "" in draft.texts[: len(self._fields())]:
                draft.choose_field(draft.texts.index(""))
            return
        if draft.kind == "each":
            self._write_cell(figures[0])
            return
        in_play = self._passes_only() and not draft.text.strip()
        self._book.write(
            self._name,
            id=draft.id,
            kind="play" if in_play else draft.kind,
            side=draft.side,
            seat=draft.seat,
            points=[] if in_play else figures,
            marks=draft.marks,
            note=draft.note.strip(),
        )
        self._app.up()

    def _open_row(self, pad: Pad) -> "Row | None":
        """The row into which this side's figure goes, if it does not begin a new one."""
        rows = [row for row in pad["rows"] if row["kind"] == "each"]
        if self.draft.id:
            return ([None] + [row for row in rows if row["id"] == self.draft.id])[-1]
        return rows[-1] if rows and rows[-1]["points"][self.draft.side] is None else None

    def _write_cell(self, points: int, then: int | None = None) -> None:
        """Goes on to side `then`, or else to the next whose pips are still to come."""
        side, sides = self.draft.side, self._terms.sides
        written: list[Row] = []

        def edit(pad: Pad) -> None:
            row = self._open_row(pad)
            if not row:
                row = new_row(pad, {"kind": "each", "points": [None] * sides})
                pad["rows"].append(row)
            row["points"][side] = points
            written.append(row)

        self._book.change(self._name, edit)
        after = [(side + step) % sides for step in range(1, sides)]
        due = [one for row in written for one in after if row["points"][one] is None]
        if written and then is not None:
            self.draft = correcting(written[0], then)
        elif due and self._terms.rules["lowest_wins"]:
            self.draft = Draft("each", due[0])
        else:
            self._app.up()

    def _choose_side(self, side: int) -> None:
        draft = self.draft
        if draft.kind != "each":
            draft.kind = self._terms.kind if draft.kind == "tie" else draft.kind
            draft.side, draft.seat = side, draft.seat if side == draft.side else None
            return
        figures, row = self._figures(), self._open_row(self._pad)
        if figures and draft.text.strip() and not draft.replacing:
            self._write_cell(figures[0], side)
        else:
            self.draft = correcting(row, side) if row and draft.id else Draft("each", side)

    def _choose_seat(self, seat: int) -> None:
        self.draft.seat = None if seat == self.draft.seat else seat

    def _take_out(self) -> None:
        self._book.take_out(self._name, self.draft.id)
        self._app.up()

    def render(self) -> Markup:
        pad, draft, labels = self._pad, self.draft, self._fields()
        titles = {"free": _("Penalty or bonus"), "round": _("Who won the round?")}
        title = titles.get(draft.kind) or sentences.game_name(pad["preset"])
        tiled = self.with_tiles and draft.kind in ("round", "each")
        panel = el(
            "section.panel.pad-entry",
            self._sides(pad),
            draft.kind == "round" and self._terms.asks_seat and self._seats(pad),
            draft.kind == "free" and self._note(),
            bool(self._marks()) and el("div.pad-marks", [self._mark(one) for one in self._marks()]),
            bool(labels) and self._figure_row(labels),
            self._complaint(),
            bool(labels)
            and (keypad.tile_set(draft, self._terms.rules) if tiled else keypad.keys(draft)),
            el(
                "div.row",
                bool(draft.id)
                and el("button.danger", _("Take out"), on=self._take_out, id="remove"),
                el(
                    "button.primary",
                    _("Write it"),
                    on=self._confirm,
                    id="confirm",
                    data_step=draft.side,
                ),
            ),
            id="entry",
        )
        head = parts.header(self._app, _("Correct a row") if draft.id else title)
        return el(
            "main.scorepad" + ".entering" * bool(labels),
            head,
            parts.totals(pad, self._terms),
            panel,
            id="pad",
        )

    def _sides(self, pad: Pad) -> Markup:
        row = self._open_row(pad) if self.draft.kind == "each" else None
        cells = parts.figures(row, self._terms.sides) if row else [""] * self._terms.sides
        buttons = [
            el(
                "button",
                el("bdi", name),
                cells[side] and el("b", cells[side]),
                on=bound(self._choose_side, side),
                aria_pressed=widgets.truth(side == self.draft.side and self.draft.kind != "tie"),
                data_add=side,
                id=f"side-{side}",
            )
            for side, name in enumerate(sentences.side_names(pad))
        ]
        return el("div.pad-who", buttons, data_sides=len(buttons))

    def _seats(self, pad: Pad) -> Markup:
        buttons = [
            el(
                "button",
                el("bdi", sentences.seat_name(pad, seat)),
                on=bound(self._choose_seat, seat),
                aria_pressed=widgets.truth(seat == self.draft.seat),
                data_winner=seat,
            )
            for seat in self._terms.seats_of(self.draft.side)
        ]
        about = el("small", _("Which of them?"), id="which")
        return el("div.pad-marks", about, buttons, role="group", aria_labelledby="which")

    def _note(self) -> Markup:
        def typed(text: str) -> None:
            self.draft.note = text

        label = _("What for? (optional)")
        return el(
            "input",
            type="text",
            value=self.draft.note,
            change=typed,
            maxlength=MAX_NOTE,
            placeholder=label,
            aria_label=label,
            id="note",
            data_enter="confirm",
        )

    def _mark(self, name: str) -> Markup:
        return el(
            "button",
            sentences.mark_name(name, self._terms.rules),
            on=bound(self.draft.toggle, name, self._terms.last_tile + ["blocked"]),
            aria_pressed=widgets.truth(name in self.draft.marks),
            data_bonus=name,
            id="mark-" + name,
        )

    def _figure_row(self, labels: list[str]) -> Markup:
        def switch() -> None:
            EntryScreen.with_tiles, self.draft.half = not self.with_tiles, None

        return el(
            "div.pad-figures",
            [self._field(place, label, len(labels) > 1) for place, label in enumerate(labels)],
            self._takes_signs()
            and el(
                "button",
                "±",
                on=bound(self.draft.press, "sign"),
                aria_label=_("Change the sign"),
                id="sign",
            ),
            self.draft.kind in ("round", "each")
            and el(
                "button",
                _("Tiles"),
                on=switch,
                aria_pressed=widgets.truth(self.with_tiles),
                id="use-tiles",
            ),
        )

    def _field(self, place: int, label: str, several: bool) -> Markup:
        draft, text = self.draft, self.draft.texts[place]

        choose = bound(draft.choose_field, place)

        def typed(text: str) -> None:
            choose()
            draft.type(text)

        total = total_of(text)
        summed = total is not None and "+" in text and " = " + signed(total).lstrip("+")
        field = el(
            "input",
            type="text",
            inputmode="none",  # the keys below take the place of the phone's own
            autocomplete="off",
            maxlength=MOST_TYPED,
            placeholder=self._may_be_empty() and "0",
            value=text,
            change=typed,
            id=_FIELDS[place],
            data_enter="confirm",
        )
        active = ".active" * (several and place == draft.field)
        return el(
            "label" + active, el("small", label, summed and el("b", summed)), field, on=choose
        )

    def _complaint(self) -> Child:
        if not self._mistake or self._figures() is not None:
            return None
        least = number(-MOST_POINTS if self._takes_signs() else 0)
        text = _(
            "Enter a whole number from {least} to {most}.", least=least, most=number(MOST_POINTS)
        )
        if self.draft.half is not None:
            text = _("Tap both halves of each tile that is left.")
        return el("p.pad-mistake", text, role="alert", id="mistake")
