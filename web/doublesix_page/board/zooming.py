"""A board under a camera: it fits itself to the tiles, and can be panned and zoomed."""

from doublesix_page.messages import Ends, Frames, LogEntry, MoveParts, TableRules
from doublesix_page.platform import browser
from doublesix_page.type_names import Point, PointerEvent, Rect
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import _

from .board import Board
from .camera import TARGET, Camera, distance, middle
from .chain import plays_in
from .geometry import shape_for
from .marks import Offer

SLOP = 8  # pixels that a finger may wander and still be tapping
EASY_SCALE = 16.1  # pixels a unit, which keeps a tile 32 across


class ZoomingBoard(Board):
    """A layout fills in the first six methods. Its unit is half of a tile's short side."""

    zooms = True

    def draw(
        self,
        rules: TableRules,
        position: Ends,
        log: list[LogEntry],
        offers: list[Offer],
        compared: dict[str, MoveParts],
    ) -> tuple[list[Markup], list[Markup], str]:
        """The SVG under the camera, the HTML over it, and a label for somebody who is listening.

        The tile of play N is `#laid-N > g[data-tile]`, and each offer is a `button.end[data-move]`.
        """
        raise NotImplementedError

    def extent(self) -> Rect:
        """What is in view while nobody steers."""
        raise NotImplementedError

    def sights(self) -> list[Rect]:
        """What to keep in view while tiles may not shrink, the most important last."""
        raise NotImplementedError

    def last_tile(self) -> Rect:
        raise NotImplementedError

    def place_marks(self, glide: bool) -> None:
        """Moves the HTML to where the camera now has its tiles."""

    def target_at(self, point: Point) -> MoveParts | str | None:
        """The offer at this place on the board; or an arm not on offer, "" for any; or None."""
        raise NotImplementedError

    def __init__(self) -> None:
        self.camera = Camera()
        self.area: Rect = (0, 0, 0, 0)
        self.following = False  # the tiles keep their size, and the view goes to the open ends
        self._window = browser.window_size()
        self.shape = shape_for(*self._window)
        self._laid = 0
        self._measured = False
        self._largest = 1.0
        self._fingers: dict[int, Point] = {}
        self._pressed: Point | None = None  # where a press that may yet be a tap began
        self._last_tap: tuple[float, Point] = (-1e9, (0, 0))

    def render(
        self,
        rules: TableRules,
        position: Ends,
        log: list[LogEntry],
        offers: list[Offer] | None = None,
        compared: dict[str, MoveParts] | None = None,
    ) -> Markup:
        laid = len(plays_in(log))
        if self._laid and not laid:
            self._measured = self.camera.steered = False
        if self.following and laid != self._laid:
            self.camera.steered = False
        self._laid = laid
        shapes, marks, label = self.draw(rules, position, log, offers or [], compared or {})
        picture = el("svg", el("g", shapes, id="camera"), role="img", aria_label=label)
        fit = self.camera.steered and widgets.icon_button(
            "fit",
            _("Follow the open ends") if self.following else _("Show the whole chain"),
            self.fit,
            id="fit",
        )
        return el("div", picture, marks, fit, id="board")

    def replay(
        self, app: App, frames: Frames, step: int, seat: int, compared: dict[str, MoveParts]
    ) -> Markup:
        position, log = frames["frames"][step], frames["log"][:step]
        return self.render(frames["rules"], position, log, None, compared)

    def place(self, large: bool) -> bool:
        self.area = browser.box(browser.find("#board > svg"))
        size = self.area[2], self.area[3]
        window = browser.window_size()
        # A phone's address bar comes and goes; that is not a change of shape.
        turned = window[0] != self._window[0] or abs(window[1] / self._window[1] - 1) > 0.2
        glide = self._measured and not turned
        if not glide and min(size) > 0:
            self._window, self._measured, self.camera.steered = window, True, False
            if shape_for(*size) != self.shape:
                self.shape, self._measured = shape_for(*size), False
                return True
        self.following = large
        self._largest = max(19, min(min(size) / 16, 28)) * (1.3 if large else 1)
        self._aim(glide)
        return False

    def fit(self) -> None:
        self.camera.steered = False

    def show_all(self) -> None:
        self.camera.show_all()

    def zoom(self, factor: float) -> None:
        self.camera.zoom(factor, (self.area[2] / 2, self.area[3] / 2))

    def look_at_last(self) -> None:
        self.camera.look_at(middle(self.last_tile()))

    def fly_last(self, source: Point) -> None:
        x, y = self.camera.to_layout(self.local(source))
        home = middle(self.last_tile())
        browser.drop(browser.find(f"#laid-{self._laid - 1} > g"), x - home[0], y - home[1])

    def dropped_at(self, point: Point) -> MoveParts | str | None:
        return self.target_at(self.local(point)) if browser.holds(self.area, point) else None

    def pointer(self, event: PointerEvent) -> str:
        kind = event.type
        if kind in ("pointerdown", "wheel"):
            self.area = browser.box(browser.find("#board > svg"))  # the screen may have scrolled
        if kind == "wheel":
            if not event.target.closest("#board"):
                return ""
            event.preventDefault()
            pixels = event.deltaY * (30 if event.deltaMode else 1)
            self.camera.zoom(2 ** (-pixels / 300), self.local((event.clientX, event.clientY)))
            self._aim(False)
            return "changed"
        if kind == "pointerdown":
            if event.target.closest("#board") and not event.target.closest("button, .ghost"):
                point = event.clientX, event.clientY
                if event.isPrimary:
                    self._fingers = {}
                self._pressed = None if self._fingers else point
                self._fingers[event.pointerId] = point
            return ""
        if not self._fingers or event.pointerId not in self._fingers:
            return ""
        if kind == "pointermove":
            self._steer(event.pointerId, (event.clientX, event.clientY))
            return ""
        del self._fingers[event.pointerId]
        return self._tapped(self._pressed) if self._pressed and kind == "pointerup" else "changed"

    def _steer(self, finger: int, point: Point) -> None:
        if self._pressed and distance(self._pressed, point) < SLOP:
            return
        self._pressed = None
        before = self._fingers[finger]
        self._fingers[finger] = point
        others = [other for held, other in self._fingers.items() if held != finger]
        if others:
            factor = max(distance(point, others[0]), 1) / max(distance(before, others[0]), 1)
            self.camera.zoom(factor, self.local(others[0]))
        else:
            self.camera.pan(point[0] - before[0], point[1] - before[1])
        self._aim(False)

    def _tapped(self, point: Point) -> str:
        then, place = self._last_tap
        self._last_tap = browser.now(), point
        if browser.now() - then < browser.DOUBLE_TAP and distance(place, point) < TARGET:
            self.fit()
        return "tap"

    def local(self, point: Point) -> Point:
        return point[0] - self.area[0], point[1] - self.area[1]

    def _aim(self, glide: bool) -> None:
        camera = self.camera
        camera.frame(self.extent(), (self.area[2], self.area[3]), self._largest)
        if self.following and self._laid:
            camera.follow(EASY_SCALE, self.sights())
        style = browser.find("#camera").style
        style.transition = "" if glide else "none"
        style.transform = f"translate({camera.x:.2f}px,{camera.y:.2f}px) scale({camera.scale:.3f})"
        self.place_marks(glide)
