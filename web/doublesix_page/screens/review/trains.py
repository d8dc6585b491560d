"""The trains in a review."""

from doublesix_page.board.trains import pieces
from doublesix_page.board.trains.board import Row, TrainsBoard
from doublesix_page.messages import Frames, Train
from doublesix_page.type_names import Any
from doublesix_page.ui import faces
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words.characters import character
from doublesix_page.words.trains import train_name


class ReplayedTrains(TrainsBoard):
    def at(self, app: App, frames: Frames, step: int, anchor: int) -> Markup:
        return self.render(
            frames["frames"][step]["hub"],
            frames["log"][:step],
            anchor,
            step - 1,
            _rows(app, frames, step),
        )


def _rows(app: App, frames: Frames, step: int) -> Any:
    position, log = frames["frames"][step], frames["log"][:step]
    mover = [entry["seat"] for entry in frames["log"][step : step + 1]]

    def row(train: Train) -> Row:
        seat = train["owner"]

        def whole() -> None:
            shown = pieces.whole_train(position["hub"], train, log)
            app.open(Dialog(lambda: train_name(frames, seat), lambda: shown))

        plate: Any = pieces.mexican_plate()
        if seat is not None:
            who = character(frames, seat)
            face = el("span.owner", faces.portrait(who) if who else faces.person())
            held = len(position["hands"][seat])
            plate = pieces.plate(frames, seat, face, held, position["scores"])
        return Row(plate, ".to-move" * (seat in mover), on=whole)

    return row
