"""The open numbers and their count, shown beside the board."""

from doublesix_page.kinds import Json
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import sentences

from . import tiles


def open_ends(position: Json) -> Markup:
    numbers = [number for _, number in position["ends"]]
    shown = el(
        "div",
        [tiles.half(number) for number in numbers],
        role="img",
        aria_label=sentences.open_numbers(numbers),
    )
    count = position["count"]
    return el(
        "div.open-ends",
        bool(numbers) and shown,
        bool(count) and el("p.count", sentences.count(count)),
    )
