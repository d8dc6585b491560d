"""Each layout's three classes, by the name that the host gives it. Imported when first wanted.

view    a `TableView`, which puts the table screen together
board   a `Board`, which draws the tiles for the table, a review and a puzzle
words   a `LayoutWords`, which says what is open and what to do
"""

from doublesix_page.messages import Heading
from doublesix_page.type_names import Any

_PARTS = ("view", "board", "words")
LAYOUTS = {
    "line": ("screens.table.view:TableView", "board.line:LineBoard", "words.line:LineWords"),
    "trains": (
        "screens.table.trains.view:TrainsView",
        "board.trains.board:TrainsBoard",
        "words.trains:TrainsWords",
    ),
    "tree": ("screens.table.view:TableView", "board.tree.board:TreeBoard", "words.tree:TreeWords"),
}


def class_for(table: Heading, part: str) -> Any:
    module, name = LAYOUTS[table["layout"]][_PARTS.index(part)].split(":")
    return getattr(__import__("doublesix_page." + module, None, None, [name]), name)
