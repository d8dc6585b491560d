"""The hand at the screen: its order, its markup, and dragging from it."""

from doublesix_page.board import tiles
from doublesix_page.board.camera import distance
from doublesix_page.kinds import Any, Json, Point
from doublesix_page.platform import browser
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.words import ngettext

from . import sentences

SLOP = 10  # pixels before a press becomes a drag
SIZES = ((7, "few"), (9, "some"), (16, "many"), (28, "heap"))  # the stylesheet wraps each


def sort_key(order: str) -> Any:
    def key(tile: str) -> tuple[int, ...]:
        high, low = tiles.halves(tile)
        first = {"pips": high + low, "doubles": int(high == low)}.get(order, 0)
        return -first, -high, -low

    return key


class Hand:
    def __init__(self) -> None:
        self.dragged: str | None = None
        self._orders: dict[int, list[str]] = {}  # by seat; kept for the round, and never stored
        self._order: list[str] = []
        self._press: tuple[int, str, Point] | None = None
        self._dropped_at = -1e9

    @property
    def order(self) -> list[str]:
        return self._order

    def new_round(self) -> None:
        self._orders = {}

    def follow(self, seat: int | None, held: list[str], sorting: str) -> None:
        """A fresh hand is sorted; a drawn tile joins at the right, where it can be seen."""
        if seat is None:
            self._order = []
        else:
            kept = [tile for tile in self._orders.get(seat, []) if tile in held]
            added = sorted([tile for tile in held if tile not in kept], key=sort_key(sorting))
            self._order = self._orders[seat] = kept + added
        if self._press and self._press[1] not in self._order:
            self._press = self.dragged = None

    def sort(self, sorting: str) -> None:
        self._order.sort(key=sort_key(sorting))

    def move_to(self, tile: str, place: int) -> None:
        self._order.remove(tile)
        self._order.insert(max(0, place), tile)

    def render(
        self, entries: dict[str, Json], selected: str | None, hinted: str, marks: bool, tap: Any
    ) -> Markup:
        def tapped(tile: str) -> None:
            # The click that ends a drag with a mouse is not a tap.
            if browser.now() - self._dropped_at > 50:
                tap(tile)

        buttons = []
        for tile in self._order:
            playable = bool(entries[tile]["moves"])
            looks = ".hinted" * (tile == hinted) + ".dragged" * (tile == self.dragged)
            buttons.append(
                el(
                    "button" + looks,
                    tiles.picture(tile),
                    on=bound(tapped, tile),
                    id="held-" + tile,
                    data_tile=tile,
                    data_playable=playable,
                    aria_pressed=widgets.truth(True) if tile == selected else None,
                    aria_label=sentences.held(tile, playable and marks),
                )
            )
        count = len(buttons)
        return el(
            "div.marked" if marks else "div",
            buttons,
            id="hand",
            role="group",
            aria_label=ngettext("Your hand, {count} tile", "Your hand, {count} tiles", count),
            data_size=next(size for most, size in SIZES if count <= most),
        )

    def pointer(self, event: Any) -> tuple[str, str, Point] | None:
        """Follows a drag. Reports its "lift", "drop" or "cancel", with the tile and the place."""
        kind = event.type
        if kind == "pointerdown":
            self._dropped_at = -1e9
            held = (
                event.isPrimary and not event.button and event.target.closest("#hand [data-tile]")
            )
            if held and not self.dragged:
                point = event.clientX, event.clientY
                self._press = event.pointerId, held.getAttribute("data-tile"), point
            return None
        if not self._press or kind == "wheel" or event.pointerId != self._press[0]:
            return None
        _, tile, origin = self._press
        point = event.clientX, event.clientY
        if kind != "pointermove":
            dragged = self.release()
            return ("drop" if kind == "pointerup" else "cancel", tile, point) if dragged else None
        if not self.dragged and distance(origin, point) < SLOP:
            return None
        shift = f"{point[0] - origin[0]:.0f}px {point[1] - origin[1]:.0f}px"
        browser.find("#held-" + tile).style.translate = shift
        lifted, self.dragged = not self.dragged, tile
        return ("lift", tile, point) if lifted else None

    def release(self) -> bool:
        """Puts a dragged tile back. True if there was one."""
        dragged, self.dragged, self._press = self.dragged, None, None
        if dragged:
            browser.find("#held-" + dragged).style.translate = ""
            self._dropped_at = browser.now()
        return bool(dragged)

    def rearrange(self, tile: str, point: Point) -> None:
        """Moves a tile that was dropped on the hand to the nearest place."""
        if browser.holds(browser.box(browser.find("#hand")), point):
            gaps = [
                distance(browser.centre(browser.find("#held-" + other)), point)
                for other in self._order
            ]
            self.move_to(tile, gaps.index(min(gaps)))
