"""The chance that each unseen tile is in each other hand."""

from doublesix_page.messages import Seating
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import _
from doublesix_page.words.formats import listed, percent
from doublesix_page.words.names import seat_name

from . import tiles


def odds_grid(table: Seating, odds: dict[str, list[float]], seats: list[int]) -> Markup:
    names = [seat_name(table, seat) for seat in seats]
    several = len(seats) > 1

    def chance(name: str, share: float) -> Markup:
        holder = el("bdi" if several else "bdi.unseen", name)
        return el(
            f"span.chance.shade-{min(4, int(share * 5))}", holder, " ", el("span", percent(share))
        )

    cells = [
        el(
            "li",
            tiles.small(tile),
            [chance(name, odds[tile][seat]) for name, seat in zip(names, seats)],
        )
        for tile in sorted(odds, key=tiles.halves, reverse=True)
    ]
    key = _(
        "The chance that a tile is with {names}, from what you have seen.",
        names=listed(names, "disjunction"),
    )
    return el(
        "div.list", el("p.quiet", key), el("ul.odds" + ".named" * several, cells, id="odds-grid")
    )
