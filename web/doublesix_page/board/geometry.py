"""The chain on the table: plays in, rectangles out.

Coordinates are integers, with x to the right and y down. A tile is 2 by 4, so that a crosswise
double can be centred. A layout depends only on its shape and its plays; laid tiles never move.
"""

from .geometry_route import Route, Spread, lead_box
from .geometry_steps import NORTH, WEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .geometry_steps import Box, Step

UNIT = 2  # a tile's short side

# Tuned on real rounds; tools/benchmarks/layout.py measures the result.
_SPREADS = {
    "tall": Spread(row=18, four_arms=(20, 28), row_before_spinner=18),
    "square": Spread(row=22, four_arms=(24, 24), row_before_spinner=22),
    "broad": Spread(row=26, four_arms=(29, 20), row_before_spinner=30),
    "wide": Spread(row=34, four_arms=(35, 18), row_before_spinner=42),
}
_LONG_ROWS = {"tall": 26, "square": 30, "broad": 30, "wide": 42}  # for the chain of a larger set
SHAPES = ("tall", "square", "broad", "wide")


def shape_for(width: float, height: float) -> str:
    """The shape that suits a board area of this size."""
    if width >= 1.65 * height:
        return "wide"
    if width >= 1.2 * height:
        return "broad"
    return "tall" if height >= 1.2 * width else "square"


def _rectangle(box: "Box") -> "tuple[int, int, int, int]":
    left, top, right, bottom = box
    return left, top, right - left, bottom - top


class Placed:
    """A laid tile. `first` is the number on its left or top half, `second` the other."""

    def __init__(self, box: "Box", first: int, second: int, spinner: bool) -> None:
        self.x, self.y, self.w, self.h = _rectangle(box)
        self.first = first
        self.second = second
        self.spinner = spinner

    def rectangle(self) -> "tuple[int, int, int, int]":
        return self.x, self.y, self.w, self.h


def _lengthwise(step: "Step", inner: int, outer: int) -> Placed:
    first, second = (outer, inner) if step.heading in (WEST, NORTH) else (inner, outer)
    return Placed(step.box, first, second, False)


class Layout:
    """One round's chain. It trusts the engine that the numbers fit."""

    def __init__(self, shape: str, crosswise: bool, spinner: bool, long: bool = False) -> None:
        if shape not in SHAPES:
            raise ValueError(f"there is no shape {shape!r}")
        if spinner and not crosswise:
            raise ValueError("a spinner lies crosswise")
        self.tiles: list[Placed] = []
        self._crosswise = crosswise
        spread = _SPREADS[shape]
        if long:
            spread = Spread(_LONG_ROWS[shape], spread.four_arms, spread.row_before_spinner)
        self._route = Route(spread, crosswise, spinner)
        self._open = [""]
        self._bare: list[str] = []  # the arms on which the spinner lies uncovered

    def lay(self, inner: int, outer: int, arm: str) -> Placed:
        """Adds a play. The lead has the arm "", and its inner half lies to the west."""
        self._check(arm)
        route = self._route
        across = self._lies_across(inner, outer, arm)
        spinner = across and route.awaits_spinner()
        if not arm:
            laid = Placed(route.lead(across), inner, outer, spinner)
            self._open = ["W", "E"]
        elif across:
            laid = Placed(route.cross(arm), inner, outer, spinner)
        else:
            laid = _lengthwise(route.extend(arm), inner, outer)
        if spinner:
            self._bare = [arm] if arm else ["W", "E"]
        elif arm in self._bare:
            self._bare.remove(arm)
            if not self._bare:
                self._open += ["N", "S"]
        self.tiles.append(laid)
        return laid

    def foresee(self, inner: int, outer: int, arm: str) -> Placed:
        """Where `lay` would put this play. Nothing changes."""
        self._check(arm)
        across = self._lies_across(inner, outer, arm)
        if not arm:
            box = lead_box(across)
        elif across:
            box = self._route.across(arm)
        else:
            return _lengthwise(self._route.plan(arm)[0], inner, outer)
        return Placed(box, inner, outer, across and self._route.awaits_spinner())

    def target(self, arm: str) -> "tuple[int, int, int, int]":
        """Where an ordinary tile would lie, if it were the next play and went on this arm."""
        self._check(arm)
        if not arm:
            return -2, -1, 4, 2
        return _rectangle(self._route.plan(arm)[0].box)

    def tip(self, arm: str) -> "tuple[int, int]":
        """The centre of the free square next to this arm's open end."""
        self._check(arm)
        return self._route.arms[arm].tip if arm else (0, 0)

    def bounds(self) -> "tuple[int, int, int, int]":
        """The rectangle that covers the tiles and the open arms' tips."""
        if not self.tiles:
            return self.target("")
        tips = [self.tip(arm) for arm in self._open]
        boxes = self._route.boxes + [(x - 1, y - 1, x + 1, y + 1) for x, y in tips]
        lefts, tops, rights, bottoms = zip(*boxes)
        return _rectangle((min(lefts), min(tops), max(rights), max(bottoms)))

    def _lies_across(self, inner: int, outer: int, arm: str) -> bool:
        return self._crosswise and inner == outer and (not arm or self._route.fits_across(arm))

    def _check(self, arm: str) -> None:
        if arm not in self._open:
            raise ValueError(f"the arm {arm!r} is not open")
