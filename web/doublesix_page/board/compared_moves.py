"""A move that was played and a better one, as ghosts on the chain."""

from doublesix_page.messages import MoveParts
from doublesix_page.type_names import Rect
from doublesix_page.ui.markup import Markup, el

from . import tiles
from .chain import Chain

SIGNS = {"best": "M-.4 0l.3.3.5-.6", "played": "M-.3-.3l.6.6m0-.6l-.6.6"}
GAP = 0.5
MARGIN = 0.8  # around a ghost, for its sign


def sign(role: str, x: float = 0, y: float = 0) -> Markup:
    """A tick or a cross, so that colour is not all that tells the two apart."""
    shapes = el("circle", r=0.72), el("path", d=SIGNS[role])
    return el("g.sign." + role, shapes, transform=f"translate({x} {y})")


def _overlap(one: Rect, other: Rect) -> float:
    across = min(one[0] + one[2], other[0] + other[2]) - max(one[0], other[0])
    down = min(one[1] + one[3], other[1] + other[3]) - max(one[1], other[1])
    return max(across, 0) * max(down, 0)


def _clear_of(place: Rect, taken: Rect, chain: Chain) -> Rect:
    """Two that want one place stand side by side, where that hides the least of the chain."""
    if not _overlap(place, taken):
        return place
    x, y, width, height = place
    beside = [(taken[0] - width - GAP, y), (taken[0] + taken[2] + GAP, y)]
    above = [(x, taken[1] - height - GAP), (x, taken[1] + taken[3] + GAP)]
    laid = [tile.rectangle() for tile in chain.layout.tiles]
    return min(
        [(left, top, width, height) for left, top in beside + above],
        key=lambda spot: (
            sum([_overlap(spot, tile) for tile in laid]),
            abs(spot[0] - x) + abs(spot[1] - y),
        ),
    )


class ComparedMoves:
    """`moves` has the "best" and the "played", or either. A draw or a pass has no ghost."""

    def __init__(self, chain: Chain, moves: dict[str, MoveParts]) -> None:
        self.arms: list[str] = []
        self.shapes: list[Markup] = []
        self.places: list[Rect] = []
        first: Rect | None = None
        for role in ("best", "played"):
            if role in moves and moves[role]["kind"] == "play":
                move = moves[role]
                laid = chain.ghost(move)
                place = _clear_of(laid.rectangle(), first, chain) if first else laid.rectangle()
                x, y, width, height = first = place
                ghost = el(
                    "g.compared." + role,
                    el("g.face", Markup(tiles.face(laid.first, laid.second, height > width))),
                    el("rect.edging", width=width, height=height, rx=0.3),
                    sign(role, width, 0),
                    id="ghost-" + role,
                    data_ghost=move["text"],
                    transform=f"translate({x} {y})",
                )
                self.arms.append(move["arm"])
                self.shapes.append(ghost)
                self.places.insert(
                    0, (x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN)
                )
