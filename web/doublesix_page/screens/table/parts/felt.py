"""The middle of the table: the layout's board, joined to the play."""

from doublesix_page.board.board import Board, board_for
from doublesix_page.board.marks import Offer
from doublesix_page.board.zooming import ZoomingBoard
from doublesix_page.messages import MoveParts
from doublesix_page.type_names import Point
from doublesix_page.ui.markup import Markup, bound

from ..play import Play


class Felt:
    def __init__(self, play: Play) -> None:
        self.play = play
        self.board: Board = board_for(play.state)

    def render(self) -> Markup:
        """`#board`, with a `button.end` for each of the play's offers."""
        raise NotImplementedError

    def dropped_at(self, point: Point) -> MoveParts | str | None:
        """The offer under a dropped tile; or else the arm, which is not on offer; or None."""
        raise NotImplementedError


class ZoomingFelt(Felt):
    board: ZoomingBoard

    def render(self) -> Markup:
        play, state = self.play, self.play.state
        points = play.entry(play.selected)["points"] if play.selected else []
        offers = [
            Offer(move, worth, move["text"] == play.hinted_move(), bound(play.pick, move))
            for move, worth in zip(play.offers(), points)
        ]
        position = state.copy()
        if state["ending"]:
            position["ends"], position["count"] = [], []
        return self.board.render(state["rules"], position, state["log"], offers)

    def dropped_at(self, point: Point) -> MoveParts | str | None:
        return self.board.dropped_at(point)
