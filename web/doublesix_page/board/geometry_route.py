"""The chain as it grows: the lead, tiles, doubles and the spinner's arms.

Every arm holds a lane: an endless strip, from its end to beyond the table, that no other arm may
touch. It takes a step only if it has a lane afterwards, and it can always step down the lane that
it has. So no arm is ever boxed in, and the steering is free to go by looks.
"""

from .geometry_steering import FourArms, TwoArms, before_spinner
from .geometry_steps import EAST, NORTH, SOUTH, WEST, Arm, Step, clear, moved, sideways, strip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .geometry_steps import Box, Point


class Spread:
    """How far the chain spreads before it turns, between the centres of its outermost squares."""

    def __init__(self, row: int, four_arms: "Point", row_before_spinner: int) -> None:
        self.row = row
        self.four_arms = four_arms  # width and height
        self.row_before_spinner = row_before_spinner


def lead_box(across: bool) -> "Box":
    return (-1, -2, 1, 2) if across else (-2, -1, 2, 1)


def _down_the_lane(arm: Arm, steps: "list[Step]") -> "tuple[Step, Point]":
    return next(step for step in steps if step.heading == arm.way_out), arm.way_out


class Route:
    """The tiles' boxes and the arms that grow from them."""

    def __init__(self, spread: Spread, crosswise: bool, spinner: bool) -> None:
        self.arms: dict[str, Arm] = {}
        self.boxes: list[Box] = []
        self._spread = spread
        self._aside = 2 if crosswise else 1
        self._spinner = spinner
        self._span = (0, 0, 0, 0)  # of the squares' centres, so a double's overhang is left out

    def awaits_spinner(self) -> bool:
        return self._spinner and "N" not in self.arms

    def lead(self, across: bool) -> "Box":
        box = lead_box(across)
        self.boxes.append(box)
        for name, heading, way_out in (("W", WEST, NORTH), ("E", EAST, SOUTH)):
            arm = self.arms[name] = Arm(heading, box, self._aside)
            if across:
                step = Step(moved((0, 0), heading, 2), heading)
                arm.promise(step, heading if self._spinner else way_out)
            else:
                step = Step(moved((0, 0), heading, -1), heading)
                arm.take(step, way_out)
            self._cover(step)
        if across and self._spinner:
            self._branch(self.arms["E"], (0, 0))
        return box

    def plan(self, name: str) -> "tuple[Step, Point]":
        """The place for an arm's next lengthwise tile, and its way out from there."""
        arm = self.arms[name]
        if arm.promised:
            return arm.promised, arm.way_out
        if self.awaits_spinner():
            return before_spinner(arm, self._span, self._spread.row_before_spinner), arm.way_out
        sides = sideways(arm.heading)
        corners = [arm.corner_beyond(side) for side in sides]
        corners += [arm.corner_beside(side) for side in sides]
        return self._steer(arm, arm.ahead(), corners) or _down_the_lane(
            arm, [arm.ahead()] + corners
        )

    def extend(self, name: str) -> Step:
        """Lays a tile lengthwise."""
        step, way_out = self.plan(name)
        self.arms[name].take(step, way_out)
        self.boxes.append(step.box)
        self._cover(step)
        return step

    def fits_across(self, name: str) -> bool:
        """Whether the arm could go on from a double laid across it."""
        return self.awaits_spinner() or self._past_double(self.arms[name]) is not None

    def across(self, name: str) -> "Box":
        """The place for a double across an arm."""
        arm = self.arms[name]
        return strip(arm.tip, arm.heading, 1, 1, 2)

    def cross(self, name: str) -> "Box":
        """Lays a double across an arm."""
        arm = self.arms[name]
        if arm.promised:
            raise ValueError("a double cannot follow a crosswise double")
        centre, onward = arm.tip, not self.awaits_spinner() and self._past_double(arm)
        arm.last = self.across(name)
        self.boxes.append(arm.last)
        step, way_out = onward or (Step(moved(centre, arm.heading, 2), arm.heading), arm.heading)
        arm.promise(step, way_out)
        if not onward:
            arm.came, arm.first_turn = arm.heading, 0
            self._branch(arm, centre)
        self._cover(step)
        return arm.last

    def _past_double(self, arm: Arm) -> "tuple[Step, Point] | None":
        """The step after a double across this arm's tip, and the way out from there."""
        ahead, sides = Step(moved(arm.tip, arm.heading, 2), arm.heading), sideways(arm.heading)
        if not self._spinner:
            corners = [Step(moved(arm.tip, side, 3), side) for side in sides]
            return self._steer(arm, ahead, corners) or _down_the_lane(arm, [ahead] + corners)
        # A double with a tile at its end would look like a second spinner.
        corners = [Step(ahead.start, side) for side in sides]
        in_lane = (ahead, arm.way_out) if arm.way_out == arm.heading else None
        return self._steer(arm, ahead, corners) or in_lane

    def _branch(self, onward: Arm, centre: "Point") -> None:
        """Keeps space for N and S as soon as the spinner is down, long before they open."""
        obstacles = self.boxes + [box for arm in self.arms.values() for box in arm.kept]
        for name, side in zip("NS", sideways(onward.heading)):
            step = Step(moved(centre, side, 3), side)
            free = clear(step.lane(side, self._aside), obstacles)
            arm = self.arms[name] = Arm(side, onward.last, self._aside)
            # An arm that faces an earlier row leaves between the rows.
            arm.promise(step, side if free else onward.heading)
            self._cover(step)
        # With its lane straight on, an end that has not turned yet is less in the others' way.
        back = self.arms["W" if onward is self.arms["E"] else "E"]
        if not back.promised and not back.first_turn:
            kept = [box for arm in self._others(back) for box in arm.kept]
            alongside = [arm for arm in self._others(back) if arm.way_out == back.heading]
            if len(alongside) < 2 and clear(back.lane(back.heading), kept):
                back.aim(back.heading)

    def _steer(self, arm: Arm, ahead: Step, corners: "list[Step]") -> "tuple[Step, Point] | None":
        others = self._others(arm)
        obstacles = [box for box in self.boxes if box != arm.last]
        for other in others:
            obstacles += other.kept
        steering = (
            FourArms(arm, obstacles, self._span, self._spread.four_arms, others)
            if self._spinner
            else TwoArms(arm, obstacles, self._span, self._spread.row)
        )
        for step in steering.steps(ahead, corners):
            if clear(step.box, obstacles):
                for way_out in steering.ways_out(step):
                    if clear(step.lane(way_out, self._aside), obstacles):
                        return step, way_out
        return None

    def _others(self, arm: Arm) -> "list[Arm]":
        return [other for other in self.arms.values() if other is not arm]

    def _cover(self, step: Step) -> None:
        x, y = step.tip
        left, top, right, bottom = self._span
        self._span = (min(left, x), min(top, y), max(right, x), max(bottom, y))
