"""Boxes, steps, lanes and arms: the pieces from which the chain's route is built.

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


def free_length(
    start: "Point", heading: "Point", aside: int, frame: "Box", obstacles: "list[Box]"
) -> int:
    """How far from `start` the tip of a run can get, if the run reaches `aside` to each side."""
    x, y = start
    if heading[0]:
        if not frame[1] <= y <= frame[3]:
            return 0
        sign, here, low, high = heading[0], x, y - aside, y + aside
        reach = frame[2] - x if sign > 0 else x - frame[0]
        in_line = [(x0, x1) for x0, y0, x1, y1 in obstacles if y0 <= high and low <= y1]
    else:
        if not frame[0] <= x <= frame[2]:
            return 0
        sign, here, low, high = heading[1], y, x - aside, x + aside
        reach = frame[3] - y if sign > 0 else y - frame[1]
        in_line = [(y0, y1) for x0, y0, x1, y1 in obstacles if x0 <= high and low <= x1]
    for first, last in in_line:
        near, far = (first - here, last - here) if sign > 0 else (here - last, here - first)
        if far >= 0:
            reach = min(reach, near - aside - 1)  # the run needs space to turn in
    return reach


class Step:
    """A place for a tile laid lengthwise, with its inner half on the square `start`."""

    def __init__(self, start: "Point", heading: "Point") -> None:
        self.start = start
        self.heading = heading
        self.box = strip(start, heading, 1, 3, 1)
        self.tip = moved(start, heading, 4)  # the square just beyond the tile

    def lane(self, way_out: "Point", aside: int) -> "Box":
        """The endless strip by which an arm could leave the table after this step."""
        # A lane to one side must also hold a double laid across the tip.
        return strip(self.tip, way_out, 1 if way_out == self.heading else aside, FAR, aside)


class Arm:
    """An open end, and the space that is kept for it."""

    def __init__(self, heading: "Point", last: "Box", aside: int) -> None:
        self.heading = heading
        self.last = last  # the tile at its end
        self.aside = aside  # how far its tiles may reach from their centre line
        self.tip = (0, 0)
        self.way_out = heading  # the direction of its lane
        self.kept: list[Box] = []  # what no other arm may touch
        self.promised: Step | None = None  # after a crosswise double, the next tile's place
        self.came = heading  # its heading before the latest corner
        self.run = 0  # lengthwise tiles since that corner
        self.first_turn = 0  # 1 to the right, -1 to the left

    def promise(self, step: Step, way_out: "Point") -> None:
        self.promised, self.tip, self.way_out = step, step.start, way_out
        self.kept = [step.box, step.lane(way_out, self.aside)]

    def take(self, step: Step, way_out: "Point") -> None:
        if step.heading != self.heading:
            self.first_turn = self.first_turn or self.turn(step)
            self.came, self.heading, self.run = self.heading, step.heading, 0
        self.run += 1
        self.promised, self.tip, self.last = None, step.tip, step.box
        self.aim(way_out)

    def aim(self, way_out: "Point") -> None:
        """Points the lane of an arm that ends in a lengthwise tile."""
        self.way_out, self.kept = way_out, [self.lane(way_out)]

    def lane(self, way_out: "Point") -> "Box":
        return Step(moved(self.tip, self.heading, -4), self.heading).lane(way_out, self.aside)

    def turn(self, step: Step) -> int:
        """1 if the step turns this arm to the right, -1 if to the left, and otherwise 0."""
        return self.heading[0] * step.heading[1] - self.heading[1] * step.heading[0]

    def ahead(self) -> Step:
        return Step(self.tip, self.heading)

    def corner_beyond(self, heading: "Point") -> Step:
        """A corner made by laying the tile across the last tile's end."""
        return Step(self.tip, heading)

    def corner_beside(self, heading: "Point") -> Step:
        """A corner made by laying the tile against the side of the last half."""
        return Step(moved(moved(self.tip, self.heading, -2), heading, 2), heading)
