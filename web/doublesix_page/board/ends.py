"""The open numbers and their count, shown beside the board."""

from doublesix_page.messages import Ends
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import _
from doublesix_page.words.formats import listed

from . import tiles


def open_ends(position: Ends) -> Markup:
    numbers = [number for _, number in position["ends"]]
    shown = el(
        "div",
        [tiles.half(number) for number in numbers],
        role="img",
        aria_label=_("Open numbers: {numbers}", numbers=listed(numbers)),
    )
    count = position["count"]
    return el(
        "div.open-ends",
        bool(numbers) and shown,
        bool(count)
        and el("p.count", " + ".join([str(term) for term in count]) + f" = {sum(count)}"),
    )
