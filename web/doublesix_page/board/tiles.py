"""Tiles, drawn in SVG on a grid where a half is two units square."""

from doublesix_page.ui.markup import Markup, el

# Each number's pips, as steps from the centre of an upright half.
_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
_SIDES = _CORNERS + ((-1, 0), (1, 0))
_RING = _SIDES + ((0, -1), (0, 1))
_ROWS = (-1.2, -0.4, 0.4, 1.2)  # past nine there are four
_TEN = tuple([(side, row) for side in (-1, 1) for row in _ROWS]) + ((0, -1.2), (0, 1.2))
_PIPS = (
    (),
    ((0, 0),),
    _CORNERS[2:],
    _CORNERS[2:] + ((0, 0),),
    _CORNERS,
    _CORNERS + ((0, 0),),
    _SIDES,
    _SIDES + ((0, 0),),
    _RING,
    _RING + ((0, 0),),
    _TEN,
    _TEN + ((0, 0),),
    _TEN + ((0, -0.4), (0, 0.4)),
)
_SPREAD = 0.51
# Each digit as one stroke, from the centre of a half.
_DIGITS = (
    "m0-.58c-.47 0-.47 1.16 0 1.16s.47-1.16 0-1.16",
    "m-.22-.36l.28-.22v1.16",
    "m-.31-.3c.04-.4.66-.37.62.03c-.02.26-.4.5-.63.85h.66",
    "m-.29-.42c.2-.3.68-.14.55.2c-.05.12-.16.19-.3.19c.5 0 .46.61 0 .61c-.14 0-.24-.05-.3-.15",
    "m.18.58v-1.16l-.55.82h.76",
    "m.28-.58h-.5l-.06.5c.3-.16.62-.02.62.3c0 .4-.48.46-.66.22",
    "m.22-.55c-.36-.12-.56.2-.56.72c0 .55.67.55.67.04c0-.44-.55-.44-.66-.08",
    "m-.32-.58h.66l-.44 1.16",
    "m0-.06c-.38-.04-.38-.52 0-.52s.38.48 0 .52c-.46.04-.46.64 0 .64s.46-.6 0-.64",
    "m-.22.55c.36.12.56-.2.56-.72c0-.55-.67-.55-.67-.04c0 .44.55.44.66.08",
)
# A shape for each seat, so that colour is not all that tells them apart. None is round, like pips.
_SHAPES = (
    "m0-.46l.42.78h-.84z",
    "m-.3-.3h.6v.6h-.6z",
    "m-.14-.42h.28v.28h.28v.28h-.28v.28h-.28v-.28h-.28v-.28h.28z",
    "m0-.48l.38.48-.38.48-.38-.48z",
    "m0-.48l.13.32.34.02-.27.22.09.33-.29-.19-.29.19.09-.33-.27-.22.34-.02z",
    "m-.32-.38h.64l-.64.76h.64z",
    "m0 .46l.42-.78h-.84z",
    "m-.34-.38h.26v.5h.44v.26h-.7z",
)
_faces: dict[tuple[int, int, bool], str] = {}


def halves(tile: str) -> tuple[int, int]:
    one, other = tile.split("-")
    return int(one), int(other)


def _pip_path(number: int, x: float, y: float, upright: bool) -> str:
    steps = _PIPS[number] if upright else [(down, -across) for across, down in _PIPS[number]]
    return "".join([f"M{x + a * _SPREAD:.2f} {y + d * _SPREAD:.2f}h.001" for a, d in steps])


def _marks(number: int, x: float, y: float, upright: bool) -> str:
    """A half's pips and its numeral. The styles show one, and may colour it."""
    digits = [(0.0, number)] if number < 10 else [(-0.42, 1), (0.3, number - 10)]
    numeral = "".join([f"M{x + aside:.2f} {y:.2f}{_DIGITS[digit]}" for aside, digit in digits])
    return (
        f'<path class="pips n{number}" d="{_pip_path(number, x, y, upright)}"/>'
        f'<path class="numeral n{number}" fill="none" d="{numeral}"/>'
    )


def face(first: int, second: int, upright: bool) -> str:
    """A tile's shapes, with its corner at the origin and `first` on the left or on top."""
    key = (first, second, upright)
    if key not in _faces:
        width, height = (2, 4) if upright else (4, 2)
        x, y = width / 2, height / 2 - 0.05
        marks = _marks(first, 1, 0.97, upright)
        marks += _marks(second, width - 1, height - 1.09 if upright else 0.97, upright)
        bar = f"M.3 {y}h1.4" if upright else "M2 .27v1.36"
        _faces[key] = (
            f'<rect class="edge" width="{width}" height="{height}" rx=".28"/>'
            f'<rect class="ivory" x=".04" y=".03" width="{width - 0.08:.2f}" '
            f'height="{height - 0.17:.2f}" rx=".25"/>'
            f'<path class="divider" d="{bar}"/>{marks}'
            f'<circle class="pin" cx="{x}" cy="{y}" r=".09"/>'
        )
    return _faces[key]


def laid_by(seat: int | None, first: int, second: int, upright: bool) -> str:
    """A face that, given a seat, wears its tint and its shape."""
    shapes = face(first, second, upright)
    if seat is None:
        return shapes
    shape = f'<path class="seat-shape" d="M{"1 1.95" if upright else "2 .95"}{_SHAPES[seat]}"/>'
    return f'<g class="tinted by-{seat}">{shapes}{shape}</g>'


def seat_key(seat: int) -> Markup:
    return Markup(
        f'<svg class="seat-key by-{seat}" viewBox="-.5 -.5 1 1" aria-hidden="true">'
        f'<path class="seat-shape" d="M0 0{_SHAPES[seat]}"/></svg>'
    )


def picture(tile: str, upright: bool = True) -> Markup:
    """A tile for a control that carries its own label."""
    high, low = halves(tile)
    return turned(high, low, upright)


def turned(first: int, second: int, upright: bool = False) -> Markup:
    frame, shapes = "0 0 2 4" if upright else "0 0 4 2", face(first, second, upright)
    return Markup(f'<svg class="tile" viewBox="{frame}" aria-hidden="true">{shapes}</svg>')


def small(tile: str, emphasis: str = "") -> Markup:
    return el("span.small-tile" + emphasis, picture(tile, False), role="img", aria_label=tile)


def half(number: int) -> Markup:
    return Markup(
        '<svg class="half" viewBox="0 0 2 2" aria-hidden="true">'
        '<rect class="ivory" width="2" height="2" rx=".35"/>'
        f"{_marks(number, 1, 1, True)}</svg>"
    )
