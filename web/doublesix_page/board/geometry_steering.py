"""Which step looks best. The route takes the first of these that leaves the arm a lane."""

from .geometry_steps import EAST, FAR, NORTH, SOUTH, WEST, free_length, moved, opposite, sideways

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .geometry_steps import Arm, Box, Point, Step

ONE_TILE = 4
LONG_RUN = 6  # tiles; an arm as long as this may turn either way


def before_spinner(arm: "Arm", span: "Box", row: int) -> "Step":
    """Snakes with rows three tiles apart, so that a spinner anywhere has space for its arms."""
    if arm.heading == arm.way_out:
        return arm.ahead() if arm.run < 3 else arm.corner_beside(opposite(arm.came))
    if arm.first_turn:
        # Further rows make the chain tall, so it may as well be wide.
        row += 2 * ONE_TILE + (span[3] - span[1]) // 3
    x = arm.ahead().tip[0]
    fits = span[0] <= x <= span[2] or max(span[2], x) - min(span[0], x) <= row
    return arm.ahead() if fits else arm.corner_beside(arm.way_out)


def _frame(span: "Box", width: int, height: int) -> "Box":
    """Where a tip can go and leave the chain no larger than this, or than it already is."""
    left, top, right, bottom = span
    spare_x, spare_y = max(0, width - right + left), max(0, height - bottom + top)
    return left - spare_x, top - spare_y, right + spare_x, bottom + spare_y


class _Steering:
    def __init__(self, arm: "Arm", obstacles: "list[Box]", span: "Box") -> None:
        self.arm = arm
        self.obstacles = obstacles
        self.span = span

    def free_length(self, step: "Step", frame: "Box") -> int:
        return free_length(step.start, step.heading, self.arm.aside, frame, self.obstacles)

    def next_rows(self, corners: "list[Step]", frame: "Box", tiles: int) -> "Iterator[Step]":
        """The corners that double back along the last row for so many tiles, nearest first."""
        arm = self.arm
        for step in reversed(corners):
            if step.heading == opposite(arm.came):
                length = self.free_length(step, frame)
                if length >= tiles * ONE_TILE:
                    # Rather than stop short at a double in the last row, pass it further out.
                    further = moved(step.start, arm.heading, 2)
                    if length + 2 >= free_length(
                        further, step.heading, arm.aside, frame, self.obstacles
                    ):
                        yield step


class TwoArms(_Steering):
    """Rows of one width: W's climb the screen and E's descend it."""

    def __init__(self, arm: "Arm", obstacles: "list[Box]", span: "Box", row: int) -> None:
        super().__init__(arm, obstacles, span)
        self.frame = _frame(span, row, FAR)

    def steps(self, ahead: "Step", corners: "list[Step]") -> "Iterator[Step]":
        """When none of these will do, the arm goes down its lane, towards the next row."""
        if self.arm.heading == self.arm.way_out:
            yield from self.next_rows(corners, self.frame, tiles=2)
        elif self.free_length(ahead, self.frame) >= ONE_TILE:
            yield ahead

    def ways_out(self, step: "Step") -> "list[Point]":
        return [self.arm.way_out]


class FourArms(_Steering):
    """Straight on to the edge of a frame, then into the most open space. The frame grows last."""

    def __init__(
        self, arm: "Arm", obstacles: "list[Box]", span: "Box", size: "Point", others: "list[Arm]"
    ) -> None:
        super().__init__(arm, obstacles, span)
        self.size = size
        self.others = others

    def steps(self, ahead: "Step", corners: "list[Step]") -> "Iterator[Step]":
        width, height = self.size
        yield from self._within(_frame(self.span, width, height), ahead, self._unlike(corners, 2))
        corners = self._unlike(corners, 3)
        # Next comes the part of the screen that the chain, fitted to it, leaves empty.
        left, top, right, bottom = self.span
        fitted = max(width, right - left, (bottom - top) * width // height)
        yield from self._within(self._scaled(fitted), ahead, corners)
        for growth in (ONE_TILE, 3 * ONE_TILE):
            yield from self._longest([ahead] + corners, self._scaled(fitted + growth))

    def ways_out(self, step: "Step") -> "list[Point]":
        """The shortest lane first, since it is least in the others' way."""
        left, top, right, bottom = self.span
        x, y = step.tip
        lengths = {WEST: x - left, EAST: right - x, NORTH: y - top, SOUTH: bottom - y}
        taken = [other.way_out for other in self.others]
        # Of three lanes side by side, the middle one could never turn.
        ways = [way for way in (step.heading,) + sideways(step.heading) if taken.count(way) < 2]
        return sorted(ways, key=lambda way: (lengths[way], way))

    def _scaled(self, width: int) -> "Box":
        return _frame(self.span, width, width * self.size[1] // self.size[0])

    def _within(self, frame: "Box", ahead: "Step", corners: "list[Step]") -> "Iterator[Step]":
        if self.arm.run <= 2:
            yield from self.next_rows(corners, frame, tiles=3)
        if self.free_length(ahead, frame) >= ONE_TILE:
            yield ahead
        yield from self._longest(corners, frame)

    def _longest(self, steps: "list[Step]", frame: "Box") -> "list[Step]":
        # The index settles ties, as MicroPython's sort is not stable.
        ranked = sorted(
            [(-self.free_length(step, frame), index) for index, step in enumerate(steps)]
        )
        return [steps[index] for length, index in ranked if -length >= ONE_TILE]

    def _unlike(self, corners: "list[Step]", alike: int) -> "list[Step]":
        """Leaves out a first turn that so many other arms have made: four would draw a swastika."""
        arm = self.arm
        if arm.first_turn or arm.run >= LONG_RUN:
            return corners
        turns = [other.first_turn for other in self.others]
        return [step for step in corners if turns.count(arm.turn(step)) < alike]
