"""A pad as text or as a picture."""

import js

from doublesix_page.matches.sharing import copy_button
from doublesix_page.storage.pads import Pad
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _
from doublesix_page.words.formats import date

from . import sentences
from .book import day_of
from .terms import Terms

WIDTH, MARGIN, LINE = 1080, 60, 62  # of the picture, in pixels
MOST_DRAWN = 40  # rounds
_FELT, _PAPER, _INK, _QUIET, _RED = "#1a6049", "#fbf3d9", "#1f2a25", "#55615a", "#b5493c"


def rounds(pad: Pad) -> list[list[int]]:
    """What each side made in each round."""
    made: dict[int, list[int]] = {}
    for row in pad["rows"]:
        if row["gains"]:
            so_far = made.get(row["round"], [0] * len(row["gains"]))
            made[row["round"]] = [one + other for one, other in zip(so_far, row["gains"])]
    return [made[number] for number in sorted(made)]


def _title(name: str, pad: Pad) -> str:
    return f"{sentences.game_name(pad['preset'])} · {date(day_of(name))}"


def as_message(name: str, pad: Pad) -> str:
    lines = [_title(name, pad)] + [sentences.result(pad)] * pad["standing"]["over"]
    lines += sentences.totals(pad) + [""]
    for place, gains in enumerate(rounds(pad)):
        lines.append(f"{place + 1}) " + " \u2013 ".join([str(gain) for gain in gains]))
    return "\n".join(lines).strip()


def share_picture(name: str, pad: Pad) -> None:
    names, played = sentences.side_names(pad), list(enumerate(rounds(pad)))[-MOST_DRAWN:]
    canvas = js.document.createElement("canvas")
    foot = 330 + LINE * len(played)
    canvas.width, canvas.height = WIDTH, foot + 330
    pen = canvas.getContext("2d")
    left = MARGIN + 80
    column = (WIDTH - MARGIN - 20 - left) / len(names)

    def block(colour: str, x: float, y: float, width: float, height: float) -> None:
        pen.fillStyle = colour
        pen.fillRect(x, y, width, height)

    def write(text: object, x: float, y: int, size: int, colour: str, most: float) -> None:
        pen.fillStyle, pen.font, pen.textAlign = colour, f"600 {size}px Georgia, serif", "center"
        shrunk = min(size, int(size * most / max(pen.measureText(str(text)).width, 1)))
        pen.font = f"600 {shrunk}px Georgia, serif"
        pen.fillText(str(text), x, y)

    block(_FELT, 0, 0, WIDTH, foot + 330)
    write(_title(name, pad), WIDTH / 2, 105, 54, _PAPER, WIDTH - 2 * MARGIN)
    block(_PAPER, MARGIN, 160, WIDTH - 2 * MARGIN, foot - 20)
    block(_RED, MARGIN, 270, WIDTH - 2 * MARGIN, 5)
    block(_INK, left, foot - 20, column * len(names), 3)
    for side, label in enumerate(names):
        middle, won = left + column * (side + 0.5), side == pad["standing"]["winner"]
        block(_RED, left + column * side, 160, 2, foot - 20)
        typed = [pad["names"][seat] for seat in Terms(pad).seats_of(side)]
        heading = typed if all(typed) else [label]
        for line, text in enumerate(heading):
            write(text, middle, 254 - 22 * len(heading) + 46 * line, 42, _INK, column - 16)
        for line, (_place, gains) in enumerate(played):
            write(gains[side] or "\u2013", middle, 340 + LINE * line, 44, _INK, column - 16)
        score = pad["standing"]["scores"][side]
        write(score, middle, foot + 100, 110, _RED if won else _INK, column - 16)
    for line, (place, _gains) in enumerate(played):
        write(place + 1, MARGIN + 40, 338 + LINE * line, 30, _QUIET, 70)
    if pad["standing"]["over"]:
        write(sentences.result(pad), WIDTH / 2, foot + 225, 60, "#f4c54f", WIDTH - 2 * MARGIN)
    write("Double Six", WIDTH / 2, foot + 295, 32, _PAPER, WIDTH)
    js.glue.sharePicture(canvas, f"double-six-{day_of(name)}.png")


def open_share(app: App, name: str, pad: Pad) -> None:
    def body() -> list[Markup]:
        text = as_message(name, pad)
        picture = el(
            "button",
            _("Share as a picture"),
            on=lambda: share_picture(name, pad),
            id="share-picture",
        )
        return [
            el("div.row", copy_button(app, text, _("Copy as text")), picture),
            el("p.pad-message", text, id="share-text"),
        ]

    app.open(Dialog(lambda: _("Share"), body))
