"""The hand at the screen: its markup, and dragging from it."""

from doublesix_page.board import tiles
from doublesix_page.board.camera import distance
from doublesix_page.messages import LogEntry
from doublesix_page.platform import browser
from doublesix_page.type_names import Action, Point, PointerEvent
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.words import ngettext

from .. import sentences
from ..play import Play

SLOP = 10  # pixels before a press becomes a drag
SIZES = ((7, "few"), (10, "some"), (16, "many"))  # and past that a "heap"; see the styles


class Hand:
    def __init__(self, play: Play) -> None:
        self.dragged: str | None = None
        self._play = play
        self._press: tuple[int, str, Point] | None = None
        self._dropped_at = -1e9

    def follow(self) -> None:
        """Call at each new state. A tile may have been lifted before the turn came."""
        if self._press and self._press[1] not in self._play.order.tiles:
            self._press = self.dragged = None
        if self._play.phase() == "your-turn":
            self._play.selected = self.dragged

    def place_of(self, made: LogEntry | None) -> Point | None:
        """Where the tile of a move stands, if it is in this hand."""
        held = made and made["parts"]["tile"] and browser.find("#held-" + made["parts"]["tile"])
        return browser.centre(held) if held else None

    def render(self) -> Markup:
        count = len(self._play.order.tiles)
        return el(
            "div" + ".marked" * self.marks(),
            self.contents(),
            id="hand",
            role="group",
            aria_label=ngettext("Your hand, {count} tile", "Your hand, {count} tiles", count),
            data_size=([size for most, size in SIZES if count <= most] + ["heap"])[0],
        )

    def marks(self) -> bool:
        """Whether the tiles that can go stand out."""
        return self._play.app.settings.marks and self._play.phase() == "your-turn"

    def contents(self) -> list[Child]:
        return [self.button(tile) for tile in self._play.order.tiles]

    def button(
        self, tile: str, looks: str = "", picture: Markup | None = None, name: str = ""
    ) -> Markup:
        play = self._play
        moves = play.entry(tile)["moves"]
        looks += ".hinted" * (play.hinted_move() in moves) + ".dragged" * (tile == self.dragged)
        return el(
            "button" + looks,
            picture or tiles.picture(tile),
            on=bound(self._clicked, tile),
            id="held-" + tile,
            data_tile=tile,
            data_playable=bool(moves),
            aria_pressed=widgets.truth(True) if tile == play.selected else None,
            aria_label=sentences.held(name or tile, bool(moves) and self.marks()),
        )

    def _clicked(self, tile: str) -> None:
        # The click that ends a drag with a mouse is not a tap.
        if browser.now() - self._dropped_at > 50:
            self.tap(tile)

    def tap(self, tile: str) -> None:
        self._play.tap(tile)

    def place(self) -> None:
        """Called once the markup is on the page."""

    def tools(self) -> list[Child] | None:
        """Its own buttons, to stand where the seat's plate does."""
        return None

    def status(self) -> str | None:
        """What to say in place of the news and the prompt."""
        return None

    def action(self) -> Child:
        """A button to stand beside whatever is said."""
        return None

    def letters(self) -> dict[str, Action]:
        """Its own keys."""
        return {}

    def pointer(self, event: PointerEvent) -> tuple[str, str, Point] | None:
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
        self.carry(tile, origin, point)
        lifted, self.dragged = not self.dragged, tile
        return ("lift", tile, point) if lifted else None

    def carry(self, tile: str, origin: Point, point: Point) -> None:
        shift = f"{point[0] - origin[0]:.0f}px {point[1] - origin[1]:.0f}px"
        browser.find("#held-" + tile).style.translate = shift

    def release(self) -> bool:
        """Puts a dragged tile back. True if there was one."""
        dragged, self.dragged, self._press = self.dragged, None, None
        if dragged:
            browser.find("#held-" + dragged).style.translate = ""
            self._dropped_at = browser.now()
        return bool(dragged)

    def shift(self, tile: str, step: int) -> None:
        order = self._play.order
        order.move_to(tile, order.tiles.index(tile) + step)

    def rearrange(self, tile: str, point: Point) -> None:
        """Moves a tile that was dropped on the hand to the nearest place."""
        if browser.holds(browser.box(browser.find("#hand")), point):
            gaps = [
                distance(browser.centre(browser.find("#held-" + other)), point)
                for other in self._play.order.tiles
            ]
            self._play.order.move_to(tile, gaps.index(min(gaps)))
