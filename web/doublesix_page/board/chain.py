"""The chain's picture: the geometry's rectangles as SVG."""

from doublesix_page.messages import LogEntry, MoveParts, TableRules
from doublesix_page.type_names import Any, Point, Rect, Sequence
from doublesix_page.ui.markup import Markup, el

from . import tiles
from .geometry import Layout, Placed


def plays_in(log: list[LogEntry]) -> list[MoveParts]:
    return [entry["parts"] for entry in log if entry["parts"]["kind"] == "play"]


class Chain:
    """Lays plays one by one, and keeps what is laid while later plays only add to it."""

    def __init__(self) -> None:
        self.plays: list[MoveParts] = []
        self._kind: tuple[str, bool, bool, bool] | None = None
        self._by: list[int] = []
        self._drawn: list[str] = []
        self._shadows: list[str] = []
        self._ghosts: dict[str, Placed] = {}

    def follow(
        self, shape: str, rules: TableRules, plays: list[MoveParts], by: Sequence[int] = ()
    ) -> None:
        """`by` has the seat that laid each tile, if tiles are tinted."""
        kind = (shape, not rules["matadors"], rules["spinner"], rules["top"] > 6)
        laid_so_far = plays[: len(self.plays)], list(by[: len(self.plays)])
        if kind != self._kind or laid_so_far != (self.plays, self._by):
            self._kind, self.layout, self._drawn, self._shadows = kind, Layout(*kind), [], []
            self._ghosts = {}
        for move in plays[len(self._drawn) :]:
            self._ghosts = {}
            laid = self.layout.lay(move["inner"], move["outer"], move["arm"])
            seat = by[len(self._drawn)] if by else None
            tile, shapes = (
                move["tile"],
                tiles.laid_by(seat, laid.first, laid.second, laid.h > laid.w),
            )
            # Plain shapes: a blur filter would be redrawn for every frame of every move.
            self._shadows.append(
                f'<rect class="shadow" x="{laid.x}" y="{laid.y + 0.16}" '
                f'width="{laid.w}" height="{laid.h}" rx=".3"/>'
            )
            self._drawn.append(
                f'<g id="laid-{len(self._drawn)}" transform="translate({laid.x} {laid.y})">'
                f'<g data-tile="{tile}">{shapes}</g></g>'
            )
        self.plays, self._by = plays, list(by)

    def bounds(self) -> Rect:
        return self.layout.bounds() if self.plays else (-4, -4, 8, 8)

    def tip(self, arm: str) -> Point:
        return self.layout.tip(arm) if arm else (0, 0)

    def end_of(self, arm: str) -> Rect:
        """An open end: the free square, and the half that lies next to it."""
        x, y = self.tip(arm)
        return x - 3, y - 3, 6, 6

    def ghost(self, move: MoveParts) -> Placed:
        """Where a play would land."""
        if move["text"] not in self._ghosts:
            laid = self.layout.foresee(move["inner"], move["outer"], move["arm"])
            self._ghosts[move["text"]] = laid
        return self._ghosts[move["text"]]

    def shapes(self) -> Markup:
        """The laid tiles, and a ring on the last."""
        parts = ['<g id="shadows">'] + self._shadows + ["</g>"] + self._drawn
        if self._drawn:
            last = self.layout.tiles[-1]
            parts.append(
                f'<rect id="last-{len(self._drawn)}" class="last" x="{last.x}" y="{last.y}" '
                f'width="{last.w}" height="{last.h}" rx=".3"/>'
            )
        return Markup("".join(parts))


def _written(text: str) -> MoveParts:
    """A play that a lesson's author wrote. The host sends its own in parts."""
    tile, _, arm = text.partition(" ")
    inner, outer = tiles.halves(tile)
    return {"text": text, "kind": "play", "tile": tile, "inner": inner, "outer": outer, "arm": arm}


def picture(shape: str, rules: Any, plays: list[str], label: str) -> Markup:
    """A still of a chain, for the lessons. It carries none of the live board's hooks."""
    chain = Chain()
    chain.follow(shape, rules, [_written(play) for play in plays])
    left, top, width, height = chain.bounds()
    shapes = chain.shapes().text.replace("data-tile", "data-face").replace(" id=", " data-id=")
    frame = f"{left} {top - 0.5} {width} {height + 1}"
    return el("svg.still", Markup(shapes), viewBox=frame, role="img", aria_label=label)
