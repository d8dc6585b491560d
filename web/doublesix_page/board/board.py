"""What a screen asks of the board, whatever the layout."""

from doublesix_page.layouts import class_for
from doublesix_page.messages import Frames, Heading, LogEntry, MoveParts
from doublesix_page.type_names import Point, PointerEvent
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup


class Board:
    zooms = False  # it has a camera, and the last five methods steer it
    has_seats = False  # it shows every seat, with its score
    lists_ends = False  # it shows the open numbers together, so nothing else need
    tints = False  # each tile shows who laid it

    def replay(
        self, app: App, frames: Frames, step: int, seat: int, compared: dict[str, MoveParts]
    ) -> Markup:
        """`#board` after `step` moves, from `seat`. `compared` has a "best" and a "played" move."""
        raise NotImplementedError

    def place(self, large: bool) -> bool:
        """Called once the markup is on the page. True asks for another render."""
        raise NotImplementedError

    def players_of(self, log: list[LogEntry]) -> list[int]:
        """Who laid each tile; empty unless that is to be shown."""
        return [entry["seat"] for entry in log if self.tints and entry["parts"]["tile"]]

    def fly_last(self, source: Point) -> None:
        """Animates the last tile from this place in the window."""

    def pointer(self, event: PointerEvent) -> str:
        """Steers. Returns "tap" for a tap on the cloth, "changed" if a render is due, or ""."""
        return ""

    def zoom(self, factor: float) -> None:
        """Zooms about the middle."""

    def fit(self) -> None:
        """Lets the view steer itself again."""

    def show_all(self) -> None:
        """Zooms out to every tile."""

    def look_at_last(self) -> None:
        """Zooms in on the last tile."""


def board_for(table: Heading) -> Board:
    board: Board = class_for(table, "board")()
    return board
