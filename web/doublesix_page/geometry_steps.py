"""Boxes, steps and lanes: the pieces from which the chain's route is built.

A square is one half of a tile, 2 by 2, and is named by its centre.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    Point = tuple[int, int]
    Box = tuple[int, int, int, int]  # left, top, right, bottom

WEST, EAST, NORTH, SOUTH = (-1, 0), (1, 0), (0, -1), (0, 1)
FAR = 1000  # further than any chain reaches


def opposite(heading: "Point") -> "Point":
    return -heading[0], -heading[1]


def sideways(heading: "Point") -> "tuple[Point, Point]":
    return (NORTH, SOUTH) if heading[0] else (WEST, EAST)


def moved(point: "Point", heading: "Point", distance: int) -> "Point":
    return point[0] + heading[0] * distance, point[1] + heading[1] * distance


def strip(point: "Point", heading: "Point", behind: int, ahead: int, aside: int) -> "Box":
    """The box that reaches so far behind, ahead of and to each side of a point."""
    x, y = point
    dx, dy = heading
    if dx > 0:
        return x - behind, y - aside, x + ahead, y + aside
    if dx < 0:
        return x - ahead, y - aside, x + behind, y + aside
    if dy > 0:
        return x - aside, y - behind, x + aside, y + ahead
    return x - aside, y - ahead, x + aside, y + behind


def clear(box: "Box", obstacles: "list[Box]") -> bool:
    """Whether a box touches none of the obstacles, even at a corner."""
    left, top, right, bottom = box
    for x0, y0, x1, y1 in obstacles:
        if x0 <= right and left <= x1 and y0 <= bottom and top <= y1:
            return False
    return True


def room(start: "Point", heading: "Point", frame: "Box", obstacles: "list[Box]") -> int:
    """How far a run, doubles and all, can go from the centre of its first square."""
    x, y = start
    if heading[0]:
        sign, along, low, high = heading[0], x, y - 2, y + 2
        if not frame[1] <= y <= frame[3]:
            return 0
        reach = frame[2] - x if sign > 0 else x - frame[0]
        spans = [(x0, x1) for x0, y0, x1, y1 in obstacles if y0 <= high and low <= y1]
    else:
        sign, along, low, high = heading[1], y, x - 2, x + 2
        if not frame[0] <= x <= frame[2]:
            return 0
        reach = frame[3] - y if sign > 0 else y - frame[1]
        spans = [(y0, y1) for x0, y0, x1, y1 in obstacles if x0 <= high and low <= x1]
    for first, last in spans:
        near, far = (first - along, last - along) if sign > 0 else (along - last, along - first)
        if far >= 0:
            reach = min(reach, near - 3)  # the run's last square needs space to turn in
    return reach


class Step:
    """A place for an ordinary tile, whose inner half is the square `start`."""

    def __init__(self, start: "Point", heading: "Point") -> None:
        self.start = start
        self.heading = heading
        self.box = strip(start, heading, 1, 3, 1)
        self.tip = moved(start, heading, 4)  # the square just beyond the tile

    def lane(self, way_out: "Point") -> "Box":
        """The endless strip, wide enough for doubles, by which the arm could leave afterwards."""
        # A lane to one side also holds a double laid across the tip.
        return strip(self.tip, way_out, 1 if way_out == self.heading else 2, FAR, 2)
