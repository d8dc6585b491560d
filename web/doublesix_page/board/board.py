"""The board: the chain under its camera, the ends on offer, and the gestures that steer it."""

from doublesix_page.messages import LogEntry, MoveParts, TableRules
from doublesix_page.platform import browser
from doublesix_page.type_names import Any, Point, Rect
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import _

from . import sentences
from .camera import TARGET, Camera, covering, distance
from .chain import Chain, plays_in
from .compared_moves import ComparedMoves
from .geometry import shape_for
from .marks import Marks, Offer

SLOP = 8  # pixels that a finger may wander and still be tapping
DROP_REACH = 80
EASY_SCALE = 16.1  # pixels a unit, which keeps a tile 32 across


class Board:
    def __init__(self) -> None:
        self.chain = Chain()
        self.camera = Camera()
        self.area: Rect = (0, 0, 0, 0)
        self._window = browser.window_size()
        self._shape = shape_for(*self._window)
        self._measured = False
        self._marks = Marks(self.chain, [], [])
        self._rivals = ComparedMoves(self.chain, {})
        self._following = False  # the tiles keep their size, and the view goes to the open ends
        self._largest = 1.0
        self._fingers: dict[int, Point] = {}
        self._pressed: Point | None = None  # where a press that may yet be a tap began
        self._last_tap: tuple[float, Point] = (-1e9, (0, 0))

    def render(
        self,
        rules: TableRules,
        log: list[LogEntry],
        ends: list[tuple[str, int]],
        offers: list[Offer] | None = None,
        rivals: dict[str, MoveParts] | None = None,
    ) -> Markup:
        """`rivals` are the moves that a review compares."""
        plays = plays_in(log)
        if self.chain.plays and not plays:
            self._measured = self.camera.steered = False
        if self._following and len(plays) != len(self.chain.plays):
            self.camera.steered = False
        self.chain.follow(self._shape, rules, plays)
        self._rivals = compared = ComparedMoves(self.chain, rivals or {})
        marked = [end for end in ends if end[0] not in compared.arms]
        self._marks = marks = Marks(self.chain, marked, offers or [])
        chain = el("g", self.chain.shapes(), marks.ghosts(), compared.shapes, id="camera")
        picture = el("svg", chain, role="img", aria_label=sentences.chain(len(plays), ends))
        fit = self.camera.steered and widgets.icon_button(
            "fit",
            _("Follow the open ends") if self._following else _("Show the whole chain"),
            self.fit,
            id="fit",
        )
        return el("div", picture, marks.tips(), marks.buttons(), fit, id="board")

    def place(self, large: bool) -> bool:
        """Measures the board and aims the camera. True if the chain must be laid anew."""
        self.area = browser.box(browser.find("#board"))
        size = self.area[2], self.area[3]
        window = browser.window_size()
        # A phone's address bar comes and goes; that is not a change of shape.
        turned = window[0] != self._window[0] or abs(window[1] / self._window[1] - 1) > 0.2
        glide = self._measured and not turned
        if not glide and min(size) > 0:
            self._window, self._measured, self.camera.steered = window, True, False
            if shape_for(*size) != self._shape:
                self._shape, self._measured = shape_for(*size), False
                return True
        self._following = large
        self._largest = max(19, min(min(size) / 16, 28)) * (1.3 if large else 1)
        self._aim(glide)
        return False

    def fit(self) -> None:
        self.camera.steered = False

    def zoom(self, factor: float) -> None:
        self.camera.zoom(factor, (self.area[2] / 2, self.area[3] / 2))

    def look_at_last(self) -> None:
        self.camera.look_at(self.chain.centre_of(-1))

    def fly_last(self, source: Point) -> None:
        x, y = self.camera.to_layout(self._local(source))
        home = self.chain.centre_of(-1)
        laid = browser.find(f"#laid-{len(self.chain.plays) - 1} > g")
        browser.drop(laid, x - home[0], y - home[1])

    def dropped_at(self, point: Point) -> MoveParts | str | None:
        """The offer at this place; or else an arm that is not on offer, "" for a lead; or None."""
        if not browser.holds(self.area, point):
            return None
        marks = self._marks
        moves = [offer.move for offer in marks.offers]
        if not self.chain.plays:
            return moves[0] if moves else ""
        targets: list[tuple[Point, MoveParts | str]] = list(zip(marks.offer_spots, moves))
        targets.extend(zip(marks.tip_spots, marks.bare_arms))
        spinner = self.chain.spinner()
        if spinner and "N" not in marks.arms:
            laid = next(laid for laid in self.chain.layout.tiles if laid.spinner)
            across, down = (0, 3) if laid.h > laid.w else (3, 0)
            for sign, arm in ((-1, "N"), (1, "S")):
                shut = spinner[0] + sign * across, spinner[1] + sign * down
                targets.append((self.camera.to_board(shut), arm))
        local = self._local(point)
        spot, target = min(targets, key=lambda one: distance(one[0], local))
        return target if distance(spot, local) <= DROP_REACH else None

    def pointer(self, event: Any) -> str:
        """Steers. Returns "tap" for a tap on the felt, "changed" if a render is due, or ""."""
        kind = event.type
        if kind == "wheel":
            if not event.target.closest("#board"):
                return ""
            event.preventDefault()
            pixels = event.deltaY * (30 if event.deltaMode else 1)
            self.camera.zoom(2 ** (-pixels / 300), self._local((event.clientX, event.clientY)))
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
            self.camera.zoom(factor, self._local(others[0]))
        else:
            self.camera.pan(point[0] - before[0], point[1] - before[1])
        self._aim(False)

    def _tapped(self, point: Point) -> str:
        then, place = self._last_tap
        self._last_tap = browser.now(), point
        if browser.now() - then < browser.DOUBLE_TAP and distance(place, point) < TARGET:
            self.fit()
        return "tap"

    def _local(self, point: Point) -> Point:
        return point[0] - self.area[0], point[1] - self.area[1]

    def _aim(self, glide: bool) -> None:
        camera, chain, size = self.camera, self.chain, (self.area[2], self.area[3])
        ghosts = self._marks.ghost_places() + self._rivals.places
        camera.frame(covering([chain.bounds()] + ghosts), size, self._largest)
        if self._following and chain.plays:
            ends = [chain.end_of(arm) for arm in self._marks.arms]
            camera.follow(EASY_SCALE, ends + [chain.layout.tiles[-1].rectangle()] + ghosts)
        style = browser.find("#camera").style
        style.transition = "" if glide else "none"
        style.transform = f"translate({camera.x:.2f}px,{camera.y:.2f}px) scale({camera.scale:.3f})"
        self._marks.place(camera, size, glide, self._following)
