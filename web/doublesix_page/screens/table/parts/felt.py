"""The middle of the table. It alone knows the layout: another layout is another `Felt`."""

from doublesix_page.board.board import Board
from doublesix_page.board.chain import plays_in
from doublesix_page.kinds import Any, Point
from doublesix_page.messages import MoveParts, State
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.words import _

from ..play import Play


class Felt:
    """What the rest of the table asks of it. A felt with no camera can leave the last four."""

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
        """Shows everything."""

    def look_at_last(self) -> None:
        """Zooms in on the last tile."""


class LineFelt(Felt):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._board = Board()

    def render(self) -> Markup:
        play, state = self.play, self.play.state
        offers = self._board.offer(
            play.offers(), state["ends"], play.hinted_move(), lambda move: bound(play.pick, move)
        )
        ends = [] if state["ending"] else state["ends"]
        return self._board.render(state["rules"], state["log"], ends, [seal_on_felt(state), offers])

    def place(self) -> bool:
        return self._board.place(self.play.app.settings["large"])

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

    def look_at_last(self) -> None:
        self._board.look_at_last()


def felt_for(play: Play) -> Felt:
    return LineFelt(play)


def seal_on_felt(state: State) -> Any:
    """The seal, until every seat has had a turn and the chain needs the room."""
    seal = state["seal"]
    if not seal or state["ending"] or len(plays_in(state["log"])) >= len(state["players"]):
        return None
    return el(
        "p.seal", el("span", _("The deal is sealed, to check later:")), " ", seal, data_seal=seal
    )
