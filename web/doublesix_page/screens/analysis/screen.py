"""The analysis board's screen, and the ways into it."""

from doublesix_page.board import tiles
from doublesix_page.board.ends import open_ends
from doublesix_page.board.line import LineBoard
from doublesix_page.board.marks import Offer
from doublesix_page.messages import Known, MoveParts
from doublesix_page.platform import browser
from doublesix_page.type_names import Any, Json, KeyEvent, PointerEvent
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Screen
from doublesix_page.words import _, pgettext
from doublesix_page.words.names import GAME_NAMES
from doublesix_page.words.phrases import reason_of

from . import forms, known, offers, values
from .entry import Entry
from .link import open_share, read_fields

_left_at: list[tuple[str, Json]] = []  # so that Back, pressed by mistake, loses nothing


class AnalysisScreen(Screen):
    restful = False

    def __init__(self, app: App, stage: str, position: Json, question: bool = False) -> None:
        self.app, self.question = app, question
        self.entry = Entry(app, stage, position, self._changed)
        self._felt = LineBoard()
        self._answer = self._selected = ""
        self._drawing = False

    def revive(self) -> None:
        self.entry.refresh()

    def leave(self) -> None:
        self.entry.stop()

    def bookmark(self) -> list[Any]:
        entry = self.entry
        return ["analysis", entry.stage, entry.position, self.question and not self._answer]

    def home(self) -> str:
        return "#analysis-step h2, h1"

    def placed(self) -> bool:
        return self._has_felt() and self._felt.place(self.app.settings.large)

    def pointer(self, event: PointerEvent) -> bool:
        return self._has_felt() and bool(self._felt.pointer(event))

    def key(self, event: KeyEvent) -> bool:
        if event.key == "Backspace":
            self._undo()
        return event.key == "Backspace"

    def _has_felt(self) -> bool:
        return self.entry.board is not None and self.entry.stage in ("chain", "play")

    def _asking(self) -> bool:
        return self.question and not self._answer and self.entry.own_turn()

    def _changed(self) -> None:
        entry, app = self.entry, self.app
        if entry.refusal and not entry.board and entry.stage == "play":
            reason = reason_of(entry.refusal)
            app.up()
            app.tell(_("That position cannot be shown: {reason}.", reason=reason))
        elif entry.board and entry.analysis and not self._asking():
            browser.say(values.verdict(entry.board, entry.analysis, self._answer))
        elif entry.board and entry.board["log"] and entry.stage in ("chain", "play"):
            browser.say(known.move_lines(entry.board)[-1])

    def _moved_on(self) -> None:
        self._answer = self._selected = ""
        self.question = self._drawing = False

    def _undo(self) -> None:
        if self._answer:
            self._answer = ""
        else:
            self._moved_on()
            self.entry.undo()

    def _start_again(self) -> None:
        self._moved_on()
        self.entry.start_again()

    def _make(self, move: MoveParts, drawn: str = "") -> None:
        """One of this seat's own moves."""
        if self._asking():
            self._answer, self._selected = move["text"], ""
            self._changed()
        elif move["kind"] == "draw" and not drawn:
            self._drawing = True
        else:
            self._moved_on()
            self.entry.play(move["text"], drawn)
            browser.scroll_to(0)

    def _plays_of(self, board: Known, tile: str) -> list[MoveParts]:
        moves = [offer["parts"] for offer in board["offers"]] if self.entry.own_turn() else []
        return [move for move in moves if tile and move["tile"] == tile]

    def _tap(self, board: Known, tile: str) -> None:
        plays = self._plays_of(board, tile)
        if len(plays) == 1:
            self._make(plays[0])
        else:
            self._selected = "" if tile == self._selected else tile

    def render(self) -> Markup:
        entry, board = self.entry, self.entry.board
        step = el("section.panel", self._step(), id="analysis-step")
        if not (board and self._has_felt()):
            return el(
                "main.analysis.forms", self._header(), step, id="analysis", data_stage=entry.stage
            )
        felt = el(
            "div.review-felt",
            self._header(),
            self._chain(board),
            entry.stage == "play" and [known.seats(board), self._hand(board)],
        )
        notes = el("div.review-notes", step, entry.stage == "play" and self._notes(board))
        look = "main.review.analysis" + ".large-set" * (board["rules"]["top"] > 6)
        return el(look, felt, notes, id="analysis", data_stage=entry.stage)

    def _header(self) -> Markup:
        entry = self.entry
        begun = entry.stage != "table" and entry.board is not None
        title = el(
            "h1",
            pgettext("board", "Analysis"),
            begun and [" ", el("small", GAME_NAMES[entry.position["preset"]])],
            tabindex=-1,
        )
        return el(
            "header",
            el(
                "div.heading", widgets.icon_button("back", _("Back"), self.app.up, id="back"), title
            ),
            el(
                "div.tools",
                begun
                and widgets.icon_button(
                    "add", _("New position"), self._start_again, id="new-position"
                ),
                entry.can_undo() and widgets.icon_button("undo", _("Undo"), self._undo, id="undo"),
            ),
        )

    def _step(self) -> list[Child]:
        entry, board = self.entry, self.entry.board
        if entry.stage == "table":
            return forms.table_form(entry)
        if board is None:
            return [
                el("p", _("Getting the game ready…"), id="analysis-waiting"),
                forms.fault(entry),
            ]
        if entry.stage in _FORMS:
            return _FORMS[entry.stage](entry, board)
        if board["turn"] is None:
            return [
                el("h2", _("The round is over"), tabindex=-1),
                el("p", _("Undo goes back to any move.")),
            ]
        if not entry.own_turn():
            return offers.other_seat_panel(entry, board, board["turn"])
        if self._drawing:
            draw = next(one["parts"] for one in board["offers"] if one["parts"]["kind"] == "draw")
            return offers.draw_panel(board, bound(self._make, draw), self._moved_on)
        if self._asking():
            return [
                el("h2", _("What would you play?"), tabindex=-1),
                el("p", _("Tap one of your tiles. Then you will see what Master thinks.")),
                offers.no_tile_buttons(board, self._make),
                el("button", _("Just show me"), on=self._moved_on, id="show-answer"),
            ]
        if all(one["parts"]["kind"] != "play" for one in board["offers"]):
            return [
                el("h2", _("Nothing fits."), tabindex=-1),
                offers.no_tile_buttons(board, self._make),
                forms.fault(entry),
            ]
        title = (
            values.verdict(board, entry.analysis, self._answer)
            if entry.analysis
            else _("Your move")
        )
        return [
            el("h2", title, tabindex=-1),
            forms.fault(entry),
            values.values(entry, board, self._make, self._answer),
        ]

    def _chain(self, board: Known) -> Markup:
        ends = [
            Offer(play, 0, False, bound(self._make, play))
            for play in self._plays_of(board, self._selected)
        ]
        analysis, compared = self.entry.analysis, {}
        if analysis and not (ends or self._asking() or self.entry.waiting()):
            compared["best"] = analysis["candidates"][0]["parts"]
        return self._felt.render(board["rules"], board, board["log"], ends, compared)

    def _hand(self, board: Known) -> Markup:
        buttons = [
            el(
                "button.pick",
                tiles.picture(tile, False),
                on=bound(self._tap, board, tile),
                disabled=not self._plays_of(board, tile),
                aria_pressed=tile == self._selected and "true",
                aria_label=tile,
                id="own-" + tile,
            )
            for tile in board["hand"]
        ]
        count = bool(board["count"]) and open_ends(board)
        return el(
            "div.picks.own",
            buttons,
            count,
            role="group",
            aria_label=_("Your tiles"),
            id="analysis-hand",
        )

    def _notes(self, board: Known) -> list[Child]:
        analysis, lines = self.entry.analysis, known.move_lines(board)
        share = bound(open_share, self.app, self.entry.position, self.entry.own_turn())
        made = [el("li", line) for line, entry in zip(lines, board["log"]) if entry["seat"] >= 0]
        return [
            analysis and not self._asking() and values.odds(board, analysis),
            el(
                "section.panel",
                el("button", _("Share this position"), on=share, id="share-position"),
                bool(made) and [el("h2", _("Moves so far")), el("ol.log", made)],
            ),
        ]


class _FromMenu(AnalysisScreen):
    def leave(self) -> None:
        super().leave()
        entry = self.entry
        _left_at[:] = [(entry.stage, entry.position)] if entry.board else []


_FORMS = {
    "hand": forms.hand_form,
    "leader": forms.leader_form,
    "chain": offers.chain_panel,
    "counts": forms.counts_form,
}


def open_board(
    app: App, stage: str = "", position: Json | None = None, question: bool = False
) -> None:
    """With no position, where the board was left, or else on the game played last."""
    if position is None:
        stage, position = (
            _left_at or [("table", forms.blank(app.settings.last_table()["preset"]))]
        )[0]
    screen = _FromMenu(app, stage, position, question)
    app.show(screen)
    screen.revive()


def open_link(app: App, pairs: list[list[str]]) -> None:
    try:
        position, question = read_fields(pairs)
    except ValueError as error:
        app.show_menu(_("That position cannot be shown: {reason}.", reason=str(error)))
        return
    open_board(app, "play", position, question)


def open_reviewed(app: App, position: Json) -> None:
    """Over a review, to which Back returns."""
    screen = AnalysisScreen(app, "play", position)
    app.show_over(screen)
    screen.revive()
