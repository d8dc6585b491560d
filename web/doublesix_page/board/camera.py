"""Zoom and pan: the transform from the layout's units to the board's pixels. Pure."""

from doublesix_page.kinds import Point, Rect

MARGIN = 8
MOST_ZOOM = 60  # pixels a unit
TARGET = 44  # pixels across an end's button


class Camera:
    def __init__(self) -> None:
        self.scale, self.x, self.y = 1.0, 0.0, 0.0
        self.steered = False  # the player has zoomed or panned, so the view no longer fits itself
        self._fitted = 1.0
        self._bounds: Rect = (0, 0, 1, 1)
        self._size: Point = (1, 1)

    def frame(self, bounds: Rect, size: Point, largest: float) -> None:
        """Takes the chain's present extent, and fits it unless the player is steering."""
        self._bounds, self._size = bounds, size
        left, top, width, height = bounds
        across, down = (size[0] - 2 * MARGIN) / width, (size[1] - 2 * MARGIN) / height
        self._fitted = max(1, min(across, down, largest))
        if not self.steered:
            self.scale = self._fitted
            self._centre((left + width / 2, top + height / 2))

    def zoom(self, factor: float, about: Point) -> None:
        scale = max(self._fitted, min(self.scale * factor, MOST_ZOOM))
        if scale == self._fitted and factor < 1:
            self.steered = False
            return
        change = scale / self.scale - 1
        self.scale = scale
        self.pan((self.x - about[0]) * change, (self.y - about[1]) * change)

    def pan(self, across: float, down: float) -> None:
        """Moves the view, but never so far that the chain is lost from its middle."""
        self.steered = True
        left, top, width, height = self._bounds
        x, y = self.to_layout((self._size[0] / 2 - across, self._size[1] / 2 - down))
        self._centre((max(left, min(x, left + width)), max(top, min(y, top + height))))

    def look_at(self, point: Point) -> None:
        self.steered = True
        self.scale = min(self.scale * 2, MOST_ZOOM)
        self._centre(point)

    def to_board(self, point: Point) -> Point:
        return self.x + point[0] * self.scale, self.y + point[1] * self.scale

    def to_layout(self, point: Point) -> Point:
        return (point[0] - self.x) / self.scale, (point[1] - self.y) / self.scale

    def _centre(self, point: Point) -> None:
        self.x = self._size[0] / 2 - point[0] * self.scale
        self.y = self._size[1] / 2 - point[1] * self.scale


def distance(one: Point, other: Point) -> float:
    return float(((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2) ** 0.5)


def spread(wishes: list[Point], size: Point) -> list[Point]:
    """Centres for the ends' buttons: each near its wish, all on the board, none overlapping."""
    reach, step = TARGET / 2, TARGET + 2
    placed: list[Point] = []
    for wish in wishes:
        x = max(reach, min(wish[0], size[0] - reach))
        y = max(reach, min(wish[1], size[1] - reach))
        # The nearest free spot is the wish itself, or flush against a button already there.
        columns = [x] + [other[0] + side for other in placed for side in (-step, step)]
        rows = [y] + [other[1] + side for other in placed for side in (-step, step)]
        spots = [
            (column, row)
            for column in columns
            if reach <= column <= size[0] - reach
            for row in rows
            if reach <= row <= size[1] - reach
        ]
        spots.sort(key=lambda spot: ((spot[0] - x) ** 2 + (spot[1] - y) ** 2, spot))
        for spot in spots:
            if all(max(abs(spot[0] - a), abs(spot[1] - b)) > TARGET for a, b in placed):
                x, y = spot
                break
        placed.append((x, y))
    return placed
