"""Every pad as one CSV file, with a line for each side in each row."""

from doublesix_page.storage.pads import Pad
from doublesix_page.type_names import Sequence
from doublesix_page.words import _

from . import sentences
from .book import Book, day_of
from .terms import Terms

# A spreadsheet reads a cell that begins with one of these as a formula, a number or a date.
_NOT_TEXT = "=+-@\t\r\n.,($#0123456789\uff1d\uff0b\uff0d\uff20"


def as_text(text: str) -> str:
    """Some languages' spreadsheets split a line at semicolons, so what follows one counts too."""
    parts = text.replace("\u2068", "").replace("\u2069", "").split(";")
    starts = [part.strip().strip('"')[:1] or "a" for part in parts]
    return ";".join(["'" * (start in _NOT_TEXT) + part for start, part in zip(starts, parts)])


def _line(cells: Sequence[object]) -> str:
    texts = [
        '"' + as_text(one).replace('"', '""') + '"' if isinstance(one, str) else str(one)
        for one in cells
    ]
    return ",".join(texts) + "\r\n"


def spreadsheet(book: Book) -> list[str]:
    """In pieces. Without the byte order mark, Excel misreads accents."""
    head = [_("Date"), _("Pad"), _("Game"), _("Row"), _("Round"), _("Name")]
    head += [_("Points"), _("Total"), _("Notes"), _("Winner")]
    pieces = ["\ufeff" + _line(head)]
    for number, name in enumerate(book.names()[::-1]):
        pad = book.read(name)
        if pad:
            start = f"{day_of(name)},{number + 1},"
            pieces.append("".join([start + _line(cells) for cells in _rows(pad)]))
    return pieces


def _rows(pad: Pad) -> list[list[object]]:
    rules, names = Terms(pad).rules, sentences.side_names(pad)
    winner, totals = pad["standing"]["winner"], [0] * len(names)
    lines: list[list[object]] = []
    for place, row in enumerate(pad["rows"]):
        gains = row["gains"] or [0] * len(names)
        totals = [(total + gain) * (row["fate"] != "wiped") for total, gain in zip(totals, gains)]
        for side, name in enumerate(names):
            own = row["kind"] in ("each", "tie") or side == row["side"]
            written = row["points"][side:] if row["kind"] == "each" else row["points"] * own
            # Until the worker has settled a pad, there is only what was written.
            figures: list[object] = [gains[side], totals[side]]
            if pad["waiting"]:
                figures = [(written + [0])[0] or 0, ""]
            lines.append(
                [sentences.game_name(pad["preset"]), place + 1, row["round"] or "", name]
                + figures
                + [
                    sentences.details(row, rules) if own else "",
                    "" if winner is None else names[winner],
                ]
            )
    return lines
