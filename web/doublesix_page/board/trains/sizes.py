"""How the trains share the room that they have. Pure; lengths are in pixels."""

from doublesix_page.type_names import Point

ROW = 47  # the least for a train: a 44 px target and a gap
BELOW = 400  # on an upright screen, what the header, the hand and its buttons need
ABOVE = 50  # on a screen that lies on its side, the header
NARROWEST = 300  # a screen that has room for two columns
SIGN = 38  # the open number, which may be taller than the tiles in its line
GAP = 2  # between tiles
LARGEST, SMALLEST = 44, 10  # a tile's half


def columns(window: Point, trains: int) -> int:
    """From the window alone, so that the rows stay put as the hand shrinks."""
    width, height = window
    spare = height - (ABOVE if 4 * width >= 5 * height else BELOW)
    return 1 if shows_whole(window) or width < NARROWEST or trains * ROW <= spare else 2


def shows_whole(window: Point) -> bool:
    """Whether there is room for the hub and for every tile. The styles use the same size."""
    return window[0] >= 900 and window[1] >= 700


def in_a_line(length: float, half: int) -> int:
    return max(0, int((length + GAP) // (2 * half + GAP)))


def half_to_hold(track: Point, tiles: int) -> int:
    """The largest tiles of which so many fit on a track, in several lines if need be."""
    length, height = track
    for half in range(LARGEST, SMALLEST, -1):
        lines = 1 + (height - max(half, SIGN)) // (half + GAP)
        if in_a_line(length, half) * lines >= tiles:
            return half
    return SMALLEST
