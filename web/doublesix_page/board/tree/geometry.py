"""Where each tile of a tree lies. Pure and deterministic, and a laid tile never moves.

A tile goes straight on or bends at a corner, whichever leaves the most free space ahead of it and
of the other ends. If no such place is free it lies further out, and the board joins it by a line.
"""

from math import cos, radians, sin

from doublesix_page.type_names import Point, Rect

BENDS = (0, 18, -18, 36, -36, 90, -90)  # degrees; a double takes all but the last two
TOE_ANGLES = (42, 28, 58, 14, 0)
CLEARANCE = 5.0  # units, within which a tile or an end crowds another
AHEAD = (1.5, 4.5, 7.5)  # how far beyond an end the space is kept free
FREE_REACH = 11.0  # units from the centre, within which no tile bends to keep the tree small
# What is given up for each, against crowding.
BEND_COST, INWARD_COST, SPREAD_COST = 0.05, 10.0, 4.0


class Placed:
    """A tile by its centre, and the heading of the branch. A double lies across that."""

    def __init__(self, start: Point, heading: int, double: bool) -> None:
        self.heading, self.double, self.start = heading, double, start
        self.dx, self.dy = cos(radians(heading)), sin(radians(heading))
        self.along, self.across = (1, 2) if double else (2, 1)  # from the centre to its sides
        self.x, self.y = start[0] + self.dx * self.along, start[1] + self.dy * self.along
        self.joined_to: Point | None = None  # where it belongs, if it had to lie apart

    def point(self, forward: float, aside: float = 0) -> Point:
        """A place measured from the middle of its far side."""
        reach = self.along + forward
        return (
            self.x + self.dx * reach - self.dy * aside,
            self.y + self.dy * reach + self.dx * aside,
        )

    def reach(self, dx: float, dy: float) -> float:
        """How far it extends from its centre in this direction."""
        along, across = self.dx * dx + self.dy * dy, self.dx * dy - self.dy * dx
        return self.along * abs(along) + self.across * abs(across)

    def rectangle(self) -> Rect:
        across, down = self.reach(1, 0), self.reach(0, 1)
        return self.x - across, self.y - down, 2 * across, 2 * down

    def overlaps(self, other: "Placed") -> bool:
        x, y = other.x - self.x, other.y - self.y
        if x * x + y * y >= 20:  # the two half diagonals
            return False
        for tile in (self, other):
            for dx, dy in ((tile.dx, tile.dy), (-tile.dy, tile.dx)):
                if abs(x * dx + y * dy) >= self.reach(dx, dy) + other.reach(dx, dy) - 1e-6:
                    return False
        return True


def _bent(parent: Placed, bend: int, double: bool) -> Placed:
    """It turns about the corner on the inside of the bend, or lies flush at a right angle."""
    side = 1 if bend > 0 else -1
    if abs(bend) == 90:
        return Placed(parent.point(-1, side), parent.heading + bend, double)
    x, y = parent.point(0, side)
    heading = radians(parent.heading + bend)
    start = x + side * sin(heading), y - side * cos(heading)
    return Placed(start, parent.heading + bend, double)


def _toe(double: Placed, side: int, angle: int) -> Placed:
    """It leans on the double's corner, clear of the middle toe."""
    out, across = sin(radians(angle)), cos(radians(angle))
    start = double.point(0.95 * out / across - out if angle else 0, side * (1.05 + across))
    return Placed(start, double.heading + side * angle, False)


class TreeLayout:
    """Tile 0 is the starting double, and the rest follow in order of play."""

    def __init__(self, arms: int, stretch: float) -> None:
        """`stretch` is the board's width over its height."""
        self._stretch = stretch**0.5
        # The starting double lies along the board, so that its longer arms have the room.
        heading = -90 if (stretch >= 1) == (arms == 4) else 0
        front, back = [_centred(way, True) for way in (heading, heading + 180)]
        self.tiles = [front]
        self._ends: list[Placed] = []  # tiles whose far side is open
        self.toes = [_bent(side, 0, False) for side in (front, back)]  # places yet to be filled
        if arms == 4:
            self.toes += [_bent(_centred(heading + way, False), 0, False) for way in (90, -90)]
        else:
            self.toes += [_toe(side, way, 58) for way in (1, -1) for side in (front, back)]

    def foresee(self, parent: int, double: bool) -> Placed:
        """Where a tile would land that touches this one."""
        on = self.tiles[parent]
        if on.double:
            return self.toes[0]
        bends = BENDS[:-2] if double else BENDS
        return self._best(on, [_bent(on, bend, double) for bend in bends], [])

    def lay(self, parent: int, double: bool) -> Placed:
        on, laid = self.tiles[parent], self.foresee(parent, double)
        self.tiles.append(laid)
        self._ends = [end for end in self._ends if end is not on] + [laid] * (not double)
        self.toes = self.toes[1:] if on.double else []
        if double:
            self.toes.append(self._best(laid, [_bent(laid, 0, False)], []))
            for side in (1, -1):
                options = [_toe(laid, side, angle) for angle in TOE_ANGLES]
                self.toes.append(self._best(laid, options, self.toes))
        return laid

    def _best(self, on: Placed, options: list[Placed], kept: list[Placed]) -> Placed:
        """The least crowded option that is free. `kept` are places promised to other tiles."""
        x, y = on.point(2)
        solid = self.tiles + kept
        points = [(tile.x, tile.y) for tile in solid if tile is not on]
        points += [end.point(far) for end in self._ends + kept if end is not on for far in AHEAD]
        near = [point for point in points if (point[0] - x) ** 2 + (point[1] - y) ** 2 < 200]
        costs = [self._cost(option, options[0], near) for option in options]
        ranked = [options[place] for _, place in sorted(zip(costs, range(len(costs))))]
        gap = 0.0
        while True:
            for option in ranked:
                moved = Placed(option.point(gap - 2 * option.along), option.heading, option.double)
                if not any(moved.overlaps(tile) for tile in solid):
                    moved.joined_to = on.point(0) if gap else None
                    return moved
            gap += 1

    def _cost(self, tile: Placed, usual: Placed, near: list[Point]) -> float:
        """A double needs room for its three toes."""
        sights = [(tile.x, tile.y)] + [tile.point(far) for far in AHEAD[:2]]
        if tile.double:
            sights += [tile.point(far, side * (far + 1.5)) for far in (1, 3) for side in (1, -1)]
        cost = BEND_COST * abs(tile.heading - usual.heading)
        for x, y in sights:
            for other_x, other_y in near:
                apart = (x - other_x) ** 2 + (y - other_y) ** 2
                if apart < CLEARANCE * CLEARANCE:
                    cost += (CLEARANCE - apart**0.5) ** 2
        x, y = tile.point(0)
        outward = (x * tile.dx + y * tile.dy) / max((x * x + y * y) ** 0.5, 1)
        spread = max(abs(x) / self._stretch, abs(y) * self._stretch, FREE_REACH)
        return float(cost + INWARD_COST * max(0.5 - outward, 0) + SPREAD_COST * spread)


def _centred(heading: int, double: bool) -> Placed:
    back = 1 if double else 2
    return Placed((-back * cos(radians(heading)), -back * sin(radians(heading))), heading, double)
