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
    return el("div.open-ends", bool(numbers) and shown, count(position["count"]))


def count(terms: list[int]) -> Markup:
    working = " + ".join([str(term) for term in terms])
    return el("p.count", bool(terms) and [el("span", working), " ", el("b", f"= {sum(terms)}")])
