"""A row as it is being entered."""

from doublesix_page.storage.pads import Row
from doublesix_page.type_names import Json

MOST_POINTS = 9999
MOST_TYPED = 60  # characters


def total_of(text: str) -> int | None:
    """Of a sum such as "12+7-5"; None if it is not one, or is too large."""
    total = 0
    for sign in ("-", "\u2212"):
        text = text.replace(sign, "+-")
    for term in [term.strip() for term in text.split("+")]:
        digits = term[1:].strip() if term.startswith("-") else term
        if len(digits) > 9 or not all(digit in "0123456789" for digit in digits):
            return None
        total += int(digits or "0") * (-1 if term.startswith("-") else 1)
    return total if abs(total) <= MOST_POINTS else None


class Draft:
    def __init__(self, kind: str, side: int) -> None:
        self.kind, self.side = kind, side
        self.id = 0  # of the row that it corrects
        self.seat: int | None = None
        self.marks: list[str] = []
        self.note = ""
        self.texts = ["", ""]  # the pips, and the winner's own
        self.field = 0  # which of those the keys go to
        self.tiles: list[str] = []  # that were tapped into it
        self.half: int | None = None  # of a tile whose other half is still to be tapped
        self.replacing = False  # the next key starts the figure afresh

    @property
    def text(self) -> str:
        return self.texts[self.field]

    def choose_field(self, field: int) -> None:
        if field != self.field:
            self.field, self.tiles = field, []

    def type(self, text: str) -> None:
        self.half = None
        self.texts[self.field], self.tiles, self.replacing = text[:MOST_TYPED], [], False

    def press(self, key: str) -> None:
        """A digit, "+", "sign" or "delete"."""
        before, plus, term = self.text.rpartition("+")
        if key == "delete":
            self.type(self.text[:-1])
        elif key == "sign":
            self.type(before + plus + (term[1:] if term.startswith("-") else "-" + term))
        elif key != "+" or term.strip("-"):
            self.type(key if self.replacing and key != "+" else self.text + key)

    def tap(self, tile: str, pips: int) -> None:
        """Adds a tile to the figure, or takes it off again."""
        had = tile in self.tiles
        tiles = [other for other in self.tiles if other != tile] + [tile] * (not had)
        so_far = 0 if self.replacing else total_of(self.text) or 0
        self.type(str(so_far - pips if had else so_far + pips))
        self.tiles = tiles

    def toggle(self, mark: str, rivals: list[str]) -> None:
        """It takes the place of any of `rivals`, if it is one of them."""
        dropped = rivals if mark in rivals else [mark]
        kept = [other for other in self.marks if other not in dropped]
        self.marks = kept + [mark] * (mark not in self.marks)
        self.choose_field(0)

    def saved(self) -> Json:
        return dict(self.__dict__)


def restored(saved: Json) -> Draft:
    draft = Draft(saved["kind"], saved["side"])
    for name, value in saved.items():
        setattr(draft, name, value)
    return draft


def correcting(row: Row, side: int) -> Draft:
    draft = Draft(row["kind"], side)
    draft.id, draft.seat, draft.note = row["id"], row["seat"], row["note"]
    points = [row["points"][side]] if row["kind"] == "each" else row["points"]
    draft.texts = (["" if count is None else str(count) for count in points] + ["", ""])[:2]
    draft.marks, draft.replacing = list(row["marks"]), True
    return draft
