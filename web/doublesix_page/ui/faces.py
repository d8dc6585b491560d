"""The characters' faces, drawn about the origin on a square of 48."""

from doublesix_page.words import _
from doublesix_page.words.characters import Character
from doublesix_page.words.names import LEVEL_NAMES

from .markup import Markup, el

_INK, _WHITE, _CREAM, _PINK = "#33261f", "#fff", "#fdeed6", "#f2a0a0"
_BACKDROPS = ("#bfe3ea", "#f8dfa4", "#dfd0f0", "#f7c9b8", "#cbe6b4")
_drawn: dict[str, str] = {}


def _oval(fill: str, x: float, y: float, across: float, down: float = 0) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down or across}" fill="{fill}"/>'


def _shape(fill: str, path: str) -> str:
    return f'<path d="{path}" fill="{fill}"/>'


def _line(path: str, ink: str = _INK, width: float = 1.2) -> str:
    return f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}"/>'


def _both(*right: str) -> str:
    """Shapes on the right, and their mirror image."""
    shapes = "".join(right)
    return f'{shapes}<g transform="scale(-1 1)">{shapes}</g>'


def _eyes(x: float = 6.5, y: float = 0, size: float = 2.1) -> str:
    glints = "".join([_oval(_WHITE, side + 0.6, y - 0.8, 0.7) for side in (-x, x)])
    return _oval(_INK, -x, y, size) + _oval(_INK, x, y, size) + glints


def _nose(y: float, fill: str = _INK, size: float = 2.3) -> str:
    """With the smile that hangs from it."""
    smile = _line(f"M0 {y}v2.6q-2 3-4.2 .6M0 {y + 2.6}q2 3 4.2 .6")
    return smile + _oval(fill, 0, y, size, size - 0.7)


def _head(fill: str, across: float = 16, down: float = 14.5) -> str:
    return _oval(fill, 0, 3, across, down)


def _round_ears(fill: str, inner: str, x: float = 12, y: float = -10, size: float = 6) -> str:
    return _both(_oval(fill, x, y, size), _oval(inner, x, y, size / 2))


def _pointed_ears(fill: str, inner: str) -> str:
    return _both(_shape(fill, "M2-9Q9-18 15-19q3 8 0 19z"), _shape(inner, "M7-9l6-6q2 5 0 10z"))


def _cheeks(x: float = 10.5, y: float = 6) -> str:
    return _both(_oval(_PINK, x, y, 2.7, 1.9))


# Each is its shapes from the back to the front, made when it is first wanted.
_ANIMALS = {
    "rabbit": lambda: [
        _both(_shape(_WHITE, "M1-4C-1-28 17-28 10-3z"), _shape(_PINK, "M4-7C3-22 12-22 8-7z")),
        _oval(_WHITE, 0, 7, 15, 13) + _cheeks(10, 10) + _eyes(6, 5) + _nose(9, "#e0707a", 2),
    ],
    "sheep": lambda: [
        _both(*[_oval(_WHITE, x, y, 7) for x, y in ((5, -12), (12, -6), (14, 4), (9, 13))]),
        _both(_oval("#c99f7c", 15, 0, 6, 3)) + _oval("#e8c6a4", 0, 5, 11.5, 13.5),
        _both(_oval(_WHITE, 6, -8, 4.5)) + _oval(_WHITE, 0, -7, 5),
        _eyes(5, 3) + _nose(9, "#b5655f", 2),
    ],
    "chick": lambda: [
        _line("M0-10q-1-6-5-7M0-10q0-7 3-9M0-10q3-4 7-4", "#f4b81e", 2.6),
        _head("#ffd23f", 16, 15) + _cheeks() + _eyes() + _shape("#ec7420", "M-4 5q4-4 8 0L0 10z"),
    ],
    "dog": lambda: [
        _head("#eebf85", 14.5, 15) + _oval("#c98a4b", 6, -1, 5, 5.5) + _oval(_CREAM, 0, 9, 8, 7),
        _both(_shape("#84512b", "M7-12C20-15 24 6 18 9 12 10 14-4 7-12z")),
        _oval("#e8666c", 0, 12.5, 2.5, 3.6) + _eyes(6, -1) + _nose(6, _INK, 3),
    ],
    "pig": lambda: [
        _both(_shape("#e98a96", "M4-10q7-8 14-6 1 7-4 14z")) + _head("#f9bcc0", 16.5),
        _oval("#e98a96", 0, 6, 6.5, 4.6) + _both(_oval("#8d4450", 2.3, 6, 1, 1.6)),
        _eyes(7.5, -1) + _line("M-3 13q3 2 6 0"),
    ],
    "frog": lambda: [
        _oval("#69b548", 0, 6, 18.5, 12.5),
        _both(_oval("#69b548", 9, -7, 7), _oval(_WHITE, 9, -7, 4.7)) + _eyes(8.6, -7, 2.6),
        _cheeks(13, 6) + _line("M-9 6q9 10 18 0", _INK, 1.5) + _line("M-2 2v.1M2 2v.1"),
    ],
    "bear": lambda: [
        _round_ears("#a86d3f", "#e8c6a4") + _head("#a86d3f", 16.5, 15),
        _oval("#f0d6b4", 0, 8.5, 7.5, 6.5) + _eyes(7, 0) + _nose(6.5, _INK, 2.9),
    ],
    "cat": lambda: [
        _pointed_ears("#8e99a6", _PINK) + _head("#8e99a6", 17, 14) + _oval(_WHITE, 0, 9, 7.5, 6),
        _line("M0-10v5M-4-9.5v3.5M4-9.5v3.5", "#5d6773", 1.7),
        _eyes(7, 1) + _nose(6, "#e0707a", 2) + _both(_line("M10 7l10-2M10 9.5l9 2", _INK, 0.7)),
    ],
    "koala": lambda: [
        _round_ears("#9fa6ad", "#f6e4e4", 14, -7, 8) + _head("#aeb5bb", 15, 14),
        _cheeks(10, 8) + _eyes(7.5, 2) + _oval(_INK, 0, 5, 3.6, 5.2) + _line("M-3 12.5q3 2 6 0"),
    ],
    "elephant": lambda: [
        _both(_oval("#8797b5", 14, -1, 9, 12), _oval("#e9bfc6", 15, -1, 5.5, 8.5)),
        _oval("#a3b1cb", 0, 0, 13, 13.5) + _both(_line("M6 9q1 4 3.5 5", _WHITE, 2.4)),
        _line("M0 6v9q0 5 5 4", "#a3b1cb", 6.5) + _line("M-2 7h4M-2 10h4", "#6f7f9e", 0.9),
        _eyes(6, -1),
    ],
    "panda": lambda: [
        _both(_oval(_INK, 12, -10, 6)) + _head(_WHITE, 16.5, 15),
        _both(_shape(_INK, "M3 0C4-7 13-3 12 4 11 9 2 6 3 0z"), _oval(_WHITE, 6.8, 0.8, 2.5)),
        _eyes(6.6, 0.9, 1.6) + _nose(8),
    ],
    "cow": lambda: [
        _both(_line("M7-10q5-2 4-8", "#b98b4e", 3.2), _oval("#6b4632", 16, -5, 6, 3.4)),
        _oval(_WHITE, 0, 1, 13.5, 14) + _shape("#c78c5e", "M2-13C12-12 15-2 13 4 3 5 0-3 2-13z"),
        _oval("#f5b5ae", 0, 11, 12, 7.5) + _both(_oval("#8d4450", 4.5, 9, 1.3)),
        _eyes(6, -2) + _line("M-4 13.5q4 3 8 0"),
    ],
    "fox": lambda: [
        _pointed_ears("#e8742c", "#5a3020"),
        _shape("#e8742c", "M-19 6C-15-17 15-17 19 6 12 14 5 16 0 18-5 16-12 14-19 6z"),
        _both(_shape(_CREAM, "M19 6C10 1 3 5 0 14v4C5 16 12 14 19 6z")),
        _eyes(7, 1) + _both(_line("M4.5-3l5-1.5")) + _oval(_INK, 0, 14, 2.7, 2.2),
    ],
    "raccoon": lambda: [
        _pointed_ears("#7f8187", _CREAM) + _head("#a2a4a8", 17.5, 14),
        _both(_oval(_WHITE, 8, 0, 7.5, 6), _shape("#45434a", "M0 1C7-6 15 0 17 7 10 10 5 7 0 4z")),
        _both(_oval(_WHITE, 7, 2, 2.8)) + _oval(_WHITE, 0, 11, 6.5, 5.5),
        _eyes(6.8, 2, 1.8) + _nose(8.5),
    ],
    "parrot": lambda: [
        _line("M0-10q-2-6-6-7M1-10q0-6 2-9M2-10q3-4 7-5", "#2d7fd0", 3.2),
        _head("#e0402f", 15.5, 16) + _both(_oval(_WHITE, 7.5, 0, 5.2, 6.2)) + _eyes(7.5, 0),
        _oval(_INK, 0, 10, 3.8, 4) + _shape("#ffc93c", "M-5 5C-5-2 5-2 5 5Q4 11 0 15-4 11-5 5z"),
    ],
    "owl": lambda: [
        _both(_shape("#6f4b34", "M2-10l14-8q2 8-1 16z")) + _head("#8a6244", 17, 16),
        _both(_oval(_CREAM, 7.5, 1, 8), _oval("#f4b81e", 7.3, 1, 4.8)) + _eyes(7.3, 1, 3),
        _shape("#ec7420", "M-2.7 6L0 3l2.7 3L0 12z"),
        _line("M-7 14l2 2 2-2M3 14l2 2 2-2", _CREAM),
    ],
    "lion": lambda: [
        _both(*[_oval("#ad5520", x, y, 8) for x, y in ((5, -12), (13, -5), (13, 6), (6, 14))]),
        _round_ears("#f2bd5c", "#ad5520", 10, -8, 4) + _oval("#f2bd5c", 0, 2, 13, 13),
        _oval(_CREAM, 0, 8.5, 7, 5.5) + _eyes(5.5, -1) + _nose(5.5, "#6b3418", 2.7),
    ],
    "tiger": lambda: [
        _round_ears("#f08f2c", _CREAM, 12, -10, 5) + _head("#f08f2c", 17, 15),
        _line("M0-11v6M-4-9h8M-3-6h6", _INK, 1.5) + _both(_line("M16 1l-4 1M16 6h-4", _INK, 1.7)),
        _oval(_WHITE, 0, 10, 8.5, 6.5) + _eyes(7, 0) + _nose(7, "#c4504f", 2.5),
    ],
}
# A chip, with its pins.
_COMPUTER = Markup(
    '<svg class="computer" viewBox="0 0 16 16"><path d="M5 5h6v6H5zM6.5 3v2M9.5 3v2M6.5 11v2'
    'M9.5 11v2M3 6.5h2M3 9.5h2M11 6.5h2M11 9.5h2"/></svg>'
)
_PERSON = _oval("#efe4c8", 0, 0, 24) + _shape(
    "#7d6a4c", "M-8-6a8 8 0 1016 0 8 8 0 10-16 0M-15 17C-13 1 13 1 15 17Q0 28-15 17z"
)


def _framed(shapes: str) -> Markup:
    return Markup(f'<svg viewBox="-24 -24 48 48">{shapes}</svg>')


def portrait(who: Character) -> Markup:
    """A round face that bears the computer's mark. The style `--face` sets its size."""
    if who.name not in _drawn:
        backdrop = _oval(_BACKDROPS[who.place % len(_BACKDROPS)], 0, 0, 24)
        _drawn[who.name] = backdrop + "".join(_ANIMALS[who.animal]())
    label = _("Computer, {level}", level=LEVEL_NAMES[who.level])
    return el(
        "span.face",
        _framed(_drawn[who.name]),
        _COMPUTER,
        role="img",
        aria_label=label,
        title=label,
        data_initial=who.name[0],
    )


def person(name: str = "") -> Markup:
    """`name` is the one typed, if any. Its initial shows where the computers' initials do."""
    return el("span.face", _framed(_PERSON), aria_hidden="true", data_initial=name[:1] or None)
