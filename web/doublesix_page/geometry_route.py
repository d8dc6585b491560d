"""Where each arm of the chain goes next.

Every arm holds a lane: an endless strip, from its end to beyond the table, that no other arm may
touch. It takes a step only if it has a lane afterwards, and it can always step down the lane that
it has. So no arm is ever boxed in, and all the rest is a matter of taste.
"""

from .geometry_steps import (
    EAST,
    FAR,
    NORTH,
    SOUTH,
    WEST,
    Step,
    clear,
    moved,
    opposite,
    room,
    sideways,
    strip,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .geometry_steps import Box, Point

ONE_TILE = 4  # the room for a tile and its tip
P = {"row": 8, "turn": 4, "grow": 4, "hands": 2, "same": 2, "uturn": 2}


class Arm:
    """An open end, and the space that is kept for it."""

    def __init__(self, tip: "Point", heading: "Point", way_out: "Point", last: "Box") -> None:
        self.tip = tip
        self.heading = heading
        self.way_out = way_out  # the direction of its lane
        self.last = last  # the tile at its end
        self.kept: list[Box] = []
        self.promised: Step | None = None  # after a double, the next place is settled at once
        self.came = heading  # its heading before the latest corner
        self.run = 0  # tiles since that corner
        self.hand = 0  # its first turn: 1 to the right, -1 to the left

    def promise(self, step: Step, way_out: "Point") -> None:
        self.promised, self.tip, self.way_out = step, step.start, way_out
        self.kept = [step.box, step.lane(way_out)]

    def take(self, step: Step, way_out: "Point") -> None:
        if step.heading != self.heading:
            self.hand = self.hand or self.hand_of(step)
            self.came, self.heading, self.run = self.heading, step.heading, 0
        self.run += 1
        self.promised, self.tip, self.way_out, self.last = None, step.tip, way_out, step.box
        self.kept = [step.lane(way_out)]

    def hand_of(self, step: Step) -> int:
        return self.heading[0] * step.heading[1] - self.heading[1] * step.heading[0]


class Route:
    """The tiles' boxes and the arms that grow from them."""

    def __init__(self, size: "Point", spinner: bool, stair: "Point") -> None:
        self.size = size
        self.stair = stair
        self.spinner = spinner
        self.arms: dict[str, Arm] = {}
        self.boxes: list[Box] = []
        self.span = (0, 0, 0, 0)  # of the squares' centres, so a double's overhang is left out

    def lead(self, double: bool) -> "Box":
        box = (-1, -2, 1, 2) if double else (-2, -1, 2, 1)
        self.boxes.append(box)
        for name, heading, way_out in (("W", WEST, NORTH), ("E", EAST, SOUTH)):
            arm = self.arms[name] = Arm((0, 0), heading, way_out, box)
            if double:
                arm.promise(Step(moved((0, 0), heading, 2), heading), way_out)
            else:
                arm.take(Step(opposite(heading), heading), way_out)
            self._cover(arm.tip)
        if double and self.spinner:
            self._branch("E", (0, 0))
            west = self.arms["W"]
            west.promise(Step(west.tip, WEST), WEST)
        return box

    def extend(self, name: str) -> Step:
        """Lays a tile lengthwise."""
        arm = self.arms[name]
        step, way_out = self.plan(arm)
        arm.take(step, way_out)
        self.boxes.append(step.box)
        self._cover(step.tip)
        return step

    def cross(self, name: str) -> "Box":
        """Lays a double across the arm's end. If the arm must turn, it leaves by the double's end."""
        arm = self.arms[name]
        centre = arm.tip
        arm.last = strip(centre, arm.heading, 1, 1, 2)
        self.boxes.append(arm.last)
        if self.awaits_spinner():
            self._branch(name, centre)
        else:
            ahead = Step(moved(centre, arm.heading, 2), arm.heading)
            turns = [Step(moved(centre, side, 3), side) for side in sideways(arm.heading)]
            arm.promise(*self._choose(arm, ahead, turns))
        self._cover(arm.tip)
        return arm.last

    def awaits_spinner(self) -> bool:
        return self.spinner and "N" not in self.arms

    def plan(self, arm: Arm) -> "tuple[Step, Point]":
        """The place for the arm's next ordinary tile, and its way out from there."""
        if arm.promised:
            return arm.promised, arm.way_out
        if self.awaits_spinner():
            return self._stair(arm), arm.way_out
        half = moved(arm.tip, arm.heading, -2)
        turns = []
        for side in sideways(arm.heading):
            turns += [Step(arm.tip, side), Step(moved(half, side, 2), side)]
        return self._choose(arm, Step(arm.tip, arm.heading), turns)

    def _cover(self, point: "Point") -> None:
        x, y = point
        left, top, right, bottom = self.span
        self.span = (min(left, x), min(top, y), max(right, x), max(bottom, y))

    def _stair(self, arm: Arm) -> Step:
        left, top, right, bottom = self.span
        across, down = (EAST, SOUTH) if arm is self.arms["E"] else (WEST, NORTH)
        width, height = self.stair
        flights = 1
        while True:
            fits = {
                across: right - left + 4 <= width * flights,
                down: bottom - top + 4 <= height * flights,
            }
            if fits[arm.heading]:
                return Step(arm.tip, arm.heading)
            turn = down if arm.heading == across else across
            if fits[turn]:
                return Step(moved(moved(arm.tip, arm.heading, -2), turn, 2), turn)
            flights += 1

    def _branch(self, name: str, centre: "Point") -> None:
        onward = self.arms[name]
        heading = onward.heading
        onward.promise(Step(moved(centre, heading, 2), heading), heading)
        onward.came, onward.hand = heading, 0
        back = self.arms["W" if name == "E" else "E"]
        back.take(
            Step(moved(back.tip, back.heading, -4), back.heading), opposite(heading)
        ) if not back.promised else None
        for letter, side in zip("NS", sideways(heading)):
            arm = self.arms[letter] = Arm(centre, side, side, onward.last)
            arm.promise(Step(moved(centre, side, 3), side), side)
            self._cover(arm.tip)

    def _frame(self, extra: int) -> "Box":
        left, top, right, bottom = self.span
        width, height = self.size
        if not self.spinner:
            width = max(width, right - left)
            return right - width, -FAR, left + width, FAR
        wide = max(width, right - left, (bottom - top) * width // height) + extra
        tall = max(bottom - top, wide * height // width)
        return right - wide, bottom - tall, left + wide, top + tall

    def _choose(self, arm: Arm, ahead: Step, turns: "list[Step]") -> "tuple[Step, Point]":
        obstacles = [box for box in self.boxes if box != arm.last]
        others = [other for other in self.arms.values() if other is not arm]
        for other in others:
            obstacles += other.kept
        if not self.spinner:
            turns = [step for step in turns if step.heading != opposite(arm.way_out)]
        wanted = turns
        if not arm.hand:
            hands = [other.hand for other in others]
            wanted = [step for step in turns if hands.count(arm.hand_of(step)) < P["hands"]]
        for extra in (0, P["grow"], 3 * P["grow"]):
            frame = self._frame(extra)
            for step in self._liked(arm, ahead, wanted, frame, obstacles):
                if clear(step.box, obstacles):
                    for way_out in self._ways_out(arm, step, others):
                        if clear(step.lane(way_out), obstacles) and clear(
                            step.lane(way_out), [arm.last]
                        ):
                            return step, way_out
        return next(step for step in [ahead] + turns if step.heading == arm.way_out), arm.way_out

    def _liked(self, arm, ahead, turns, frame, obstacles):
        if arm.run <= P["uturn"] or not self.spinner:
            for step in reversed(turns):
                if step.heading == opposite(arm.came):
                    length = room(step.start, step.heading, frame, obstacles)
                    further = moved(step.start, arm.heading, 2)
                    if length >= P["row"] and length + 2 >= room(
                        further, step.heading, frame, obstacles
                    ):
                        yield step
        if room(ahead.start, ahead.heading, frame, obstacles) >= ONE_TILE:
            yield ahead
        rooms = [
            (-room(step.start, step.heading, frame, obstacles), i) for i, step in enumerate(turns)
        ]
        if not self.spinner:
            yield from turns
            return
        for length, i in sorted(
            [
                (length + 3 * (i % 2 and len(turns) != 2), i)
                for length, i in rooms
                if -length >= P["turn"]
            ]
        ):
            yield turns[i]

    def _ways_out(self, arm, step, others):
        if not self.spinner:
            return [arm.way_out]
        left, top, right, bottom = self.span
        x, y = step.tip
        depth = {WEST: x - left, EAST: right - x, NORTH: y - top, SOUTH: bottom - y}
        taken = [other.way_out for other in others]
        ways = [
            way for way in (step.heading,) + sideways(step.heading) if taken.count(way) < P["same"]
        ]
        return [way for _, way in sorted([(depth[way], way) for way in ways])]
