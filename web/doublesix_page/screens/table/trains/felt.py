"""The trains as the middle of the table. Each row is also its owner's seat."""

from doublesix_page.board.totals import total
from doublesix_page.board.trains import pieces
from doublesix_page.board.trains.board import Row, TrainsBoard
from doublesix_page.messages import Lack, MoveParts, Train
from doublesix_page.platform import browser
from doublesix_page.type_names import Point
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _, ngettext
from doublesix_page.words.names import seat_title
from doublesix_page.words.trains import double_waits, train_name

from .. import sentences
from ..parts import calls, seats
from ..parts.felt import Felt
from ..play import Play


class TrainsFelt(Felt):
    board: TrainsBoard

    def render(self) -> Markup:
        play, log = self.play, self.play.state["log"]
        # What the others have laid since this seat's last turn stays ringed through its next.
        fresh = len(log)
        while fresh and log[fresh - 1]["seat"] == play.anchor == play.state["turn"]:
            fresh -= 1
        while fresh and log[fresh - 1]["seat"] != play.anchor:
            fresh -= 1
        if play.state["ending"]:
            fresh = len(log) - 1
        return self.board.render(play.state["hub"], log, play.anchor, fresh, self._row)

    def _offer(self, arm: str) -> MoveParts | None:
        offers = [move for move in self.play.offers() if move["arm"] == arm]
        return offers[0] if offers else None

    def _row(self, train: Train) -> Row:
        play, seat, offer = self.play, train["owner"], self._offer(train["arm"])
        looks = ".to-move" * (seat is not None and seat == play.state["turn"])
        if offer:
            looks += ".end" + ".hinted" * (offer["text"] == play.hinted_move())
        told = offer and el("span.unseen", _("Play {tile} here.", tile=offer["tile"]))
        row = Row(
            [told, pieces.mexican_plate() if seat is None else self._plate(seat)],
            looks,
            on=bound(self._pressed, train["arm"]),
            data_move=offer and offer["text"],
            data_seat=seat,
        )
        notes = _notes(play, seat)
        row.ghost, row.note = offer, sentences.short_note(notes[0]) if notes else ""
        return row

    def _plate(self, seat: int) -> list[Child]:
        play, state = self.play, self.play.state
        points = total(seat, play.ending_pace.scores(state), state["scores"][seat])
        face = el("span.owner", seats.face(play, seat), id=f"seat-{seat}")
        return [
            pieces.plate(state, seat, face, state["tiles"][seat], points),
            calls.bubble(play, seat),
        ]

    def _pressed(self, arm: str) -> None:
        play, offer = self.play, self._offer(arm)
        if offer:
            play.pick(offer)
        elif play.selected:
            play.ask_why(play.selected, arm)
        else:
            open_train(play, arm)

    def dropped_at(self, point: Point) -> MoveParts | str | None:
        if browser.holds(browser.box(browser.find("#board")), point):
            for train in self.play.state["hub"]["trains"]:
                if browser.holds(browser.box(browser.find("#train-" + train["arm"])), point, 2):
                    return self._offer(train["arm"]) or train["arm"]
        return None


def _notes(play: Play, seat: int | None) -> list[Lack]:
    notes = play.state["notes"] if play.app.settings.passes else []
    return notes[seat] if notes and seat is not None else []


def open_train(play: Play, arm: str) -> None:
    """A whole train, and what is known of its owner."""

    def train() -> Train:
        return next(one for one in play.state["hub"]["trains"] if one["arm"] == arm)

    def body() -> list[Child]:
        state, shown = play.state, train()
        seat, facts = shown["owner"], []
        if seat is None:
            facts.append(_("It is everybody's train."))
        else:
            held = state["tiles"][seat]
            facts.append(ngettext("{count} tile in hand.", "{count} tiles in hand.", held))
            facts.append(
                _("It has a marker, so anybody may play on it.")
                if shown["marked"]
                else _("It has no marker, so it is closed to the others.")
            )
        if double_waits(state["hub"], shown):
            facts.append(_("The double waits until everyone has opened."))
        elif shown["double"]:
            facts.append(_("Its double has yet to be covered."))
        notes = _notes(play, seat)
        return [
            pieces.whole_train(state["hub"], shown, state["log"]),
            seat is not None and el("h3", seat_title(state, seat)),
            el("p", " ".join(facts)),
            bool(notes) and el("ul.rules", [el("li", sentences.note(note)) for note in notes]),
        ]

    play.app.open(Dialog(lambda: train_name(play.state, train()["owner"]), body))
