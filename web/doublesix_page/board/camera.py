"""Zoom and pan: the transform from the layout's units to the board's pixels. Pure."""

from doublesix_page.type_names import Point, Rect

MARGIN = 8
MOST_ZOOM = 60  # pixels a unit
TARGET = 44  # pixels across an end's button


class Camera:
    def __init__(self) -> None:
        self.scale, self.x, self.y = 1.0, 0.0, 0.0
        self.steered = False  # the player has zoomed or panned, so the view no longer fits itself
        self._fitted = 1.0
        self._resting = 1.0  # the scale when nobody steers
        self._bounds: Rect = (0, 0, 1, 1)
        self._size: Point = (1, 1)

    def frame(self, bounds: Rect, size: Point, largest: float) -> None:
        """Takes the chain's present extent, and fits it unless the player is steering."""
        self._bounds, self._size = bounds, size
        width, height = bounds[2:]
        across, down = (size[0] - 2 * MARGIN) / width, (size[1] - 2 * MARGIN) / height
        self._fitted = self._resting = max(1, min(across, down, largest))
        if not self.steered:
            self._fit()

    def follow(self, least: float, sights: list[Rect]) -> None:
        """After `frame`: keeps to this scale, and shows the sights that fit, the last for sure."""
        self._resting = max(self._fitted, least)
        if self.steered or self._fitted >= least:
            return
        self.scale = least
        x, y = middle(self._bounds)
        across, down = [(side / 2 - MARGIN) / least for side in self._size]
        for left, top, width, height in sights:
            x = _nearest(x, left + width - across, left + across)
            y = _nearest(y, top + height - down, top + down)
        self._centre((x, y))

    def show_all(self) -> None:
        self._fit()
        self.steered = self._resting > self._fitted

    def zoom(self, factor: float, about: Point) -> None:
        scale = max(self._fitted, min(self.scale * factor, MOST_ZOOM))
        if scale == self._fitted and factor < 1:
            self.show_all()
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

    def _fit(self) -> None:
        self.scale = self._fitted
        self._centre(middle(self._bounds))

    def _centre(self, point: Point) -> None:
        self.x = self._size[0] / 2 - point[0] * self.scale
        self.y = self._size[1] / 2 - point[1] * self.scale


def _nearest(value: float, least: float, most: float) -> float:
    """The nearest value within these limits, or between them if they cross."""
    return (least + most) / 2 if least > most else max(least, min(value, most))


def covering(rectangles: list[Rect]) -> Rect:
    left, top = min([one[0] for one in rectangles]), min([one[1] for one in rectangles])
    right = max([one[0] + one[2] for one in rectangles])
    bottom = max([one[1] + one[3] for one in rectangles])
    return left, top, right - left, bottom - top


def middle(rectangle: Rect) -> Point:
    left, top, width, height = rectangle
    return left + width / 2, top + height / 2


def within(point: Point, size: Point, reach: float) -> Point:
    """The nearest point that is this far inside the board."""
    return _nearest(point[0], reach, size[0] - reach), _nearest(point[1], reach, size[1] - reach)


def distance(one: Point, other: Point) -> float:
    return float(((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2) ** 0.5)


def spread(wishes: list[Point], size: Point, width: float = TARGET) -> list[Point]:
    """Centres for things on the ends: each near its wish, all on the board, none overlapping."""
    reach, step = width / 2, width + 2
    placed: list[Point] = []

    def free(spot: Point) -> bool:
        return all(max(abs(spot[0] - a), abs(spot[1] - b)) > width for a, b in placed)

    for wish in wishes:
        x, y = within(wish, size, reach)
        if free((x, y)):
            placed.append((x, y))
            continue
        # The nearest free spot is flush against something already there.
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
            if free(spot):
                x, y = spot
                break
        placed.append((x, y))
    return placed
