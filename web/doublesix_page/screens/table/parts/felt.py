"""The middle of the table. It alone knows the layout: another layout is another `Felt`."""

from doublesix_page.board.board import Board
from doublesix_page.board.marks import Offer
from doublesix_page.messages import MoveParts
from doublesix_page.type_names import Any, Point
from doublesix_page.ui.markup import Markup, bound

from ..play import Play


class Felt:
    """What the rest of the table asks of it. A felt with no camera can leave the last five."""

    draws_seats = False  # the seats and their scores are part of this layout

    zooms = False

    def __init__(self, play: Play) -> None:
        self.play = play

    def render(self) -> Markup:
        """`#board`, with a `button.end` for each of the play's offers."""
        raise NotImplementedError

    def place(self) -> bool:
        """Called once the markup is on the page. True asks for another render."""
        return False

    def dropped_at(self, point: Point) -> MoveParts | str | None:
        """The offer under a dropped tile; or else the arm, which is not on offer; or None."""
        raise NotImplementedError

    def fly_last(self, source: Point) -> None:
        """Animates the last tile from this place in the window."""

    def pointer(self, event: Any) -> bool:
        """A pointer or wheel event. True asks for a render."""
        return False

    def zoom(self, factor: float) -> None:
        """Zooms about the middle."""

    def fit(self) -> None:
        """Gives up the steering."""

    def show_all(self) -> None:
        """Zooms out to everything."""

    def look_at_last(self) -> None:
        """Zooms in on the last tile."""


class LineFelt(Felt):
    zooms = True

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._board = Board()

    def render(self) -> Markup:
        play, state = self.play, self.play.state
        points = play.entry(play.selected)["points"] if play.selected else []
        offers = [
            Offer(move, worth, move["text"] == play.hinted_move(), bound(play.pick, move))
            for move, worth in zip(play.offers(), points)
        ]
        ends = [] if state["ending"] else state["ends"]
        return self._board.render(state["rules"], state["log"], ends, offers)

    def place(self) -> bool:
        return self._board.place(self.play.app.settings.large)

    def dropped_at(self, point: Point) -> MoveParts | str | None:
        return self._board.dropped_at(point)

    def fly_last(self, source: Point) -> None:
        self._board.fly_last(source)

    def pointer(self, event: Any) -> bool:
        steered = self._board.pointer(event)
        if steered == "tap":
            self.play.selected = None
        return bool(steered)

    def zoom(self, factor: float) -> None:
        self._board.zoom(factor)

    def fit(self) -> None:
        self._board.fit()

    def show_all(self) -> None:
        self._board.camera.show_all()

    def look_at_last(self) -> None:
        self._board.look_at_last()
