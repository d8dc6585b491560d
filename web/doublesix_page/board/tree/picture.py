"""The tree's picture: the geometry's tiles as SVG."""

from doublesix_page.messages import MoveParts, Tree
from doublesix_page.type_names import Rect, Sequence

from .. import tiles
from ..camera import covering
from .geometry import Placed, TreeLayout

_STRETCHES = {"tall": 0.7, "square": 1.05, "broad": 1.6, "wide": 2.4}


def _turned(laid: Placed) -> tuple[int, str]:
    """Its quarter turns, and its transform. No face leans over 45°, so numerals can be read."""
    heading = laid.heading + 90 * laid.double
    quarters = (heading + 45) // 90
    corner = "-1 -2" if quarters % 2 else "-2 -1"
    move = f"translate({laid.x:.2f} {laid.y:.2f})"
    return quarters % 4, f"{move} rotate({heading - 90 * quarters}) translate({corner})"


def outline(laid: Placed, kind: str, more: str = "") -> str:
    quarters, transform = _turned(laid)
    width, height = (2, 4) if quarters % 2 else (4, 2)
    size = f'width="{width}" height="{height}" rx=".3"'
    return f'<rect class="{kind}" transform="{transform}" {size}{more}/>'


def face(laid: Placed, inner: int, outer: int, by: int | None = None) -> str:
    quarters, transform = _turned(laid)
    first, second = (inner, outer) if quarters < 2 else (outer, inner)
    return f'<g transform="{transform}">{tiles.laid_by(by, first, second, bool(quarters % 2))}</g>'


class TreePicture:
    """Lays plays one by one, and keeps what is laid while later plays only add to it."""

    def __init__(self) -> None:
        self._kind: tuple[str, int, int, bool] | None = None
        self._plays: list[MoveParts] = []

    def follow(
        self, shape: str, arms: int, tree: Tree, plays: list[MoveParts], by: Sequence[int] = ()
    ) -> None:
        kind, start = (shape, arms, tree["start"], bool(by)), tree["start"]
        if kind != self._kind or plays[: len(self._plays)] != self._plays:
            self._kind, self._plays, self.layout = kind, [], TreeLayout(arms, _STRETCHES[shape])
            first = self.layout.tiles[0]
            self._under, self._drawn = [outline(first, "shadow")], [face(first, start, start)]
            self._bounds = covering([laid.rectangle() for laid in [first] + self.layout.toes])
        for place in range(len(self._plays), len(plays)):
            move = plays[place]
            laid = self.layout.lay(tree["parents"][place], move["inner"] == move["outer"])
            self._under.append(outline(laid, "shadow"))
            if laid.joined_to:
                (x, y), (to_x, to_y) = laid.joined_to, laid.start
                self._under.append(
                    f'<path class="join" d="M{x:.2f} {y:.2f}L{to_x:.2f} {to_y:.2f}"/>'
                )
            shapes = face(laid, move["inner"], move["outer"], by[place] if by else None)
            self._drawn.append(
                f'<g id="laid-{place}"><g data-tile="{move["tile"]}">{shapes}</g></g>'
            )
            self._bounds = covering([self._bounds, laid.rectangle()])
        self._plays = plays

    def bounds(self) -> Rect:
        """With room for the dots on the open ends."""
        left, top, width, height = self._bounds
        return left - 1, top - 1, width + 2, height + 2

    def shapes(self) -> str:
        """The laid tiles, and a ring on the last."""
        count = len(self._plays)
        last = outline(self.layout.tiles[-1], "last", f' id="last-{count}"') if count else ""
        return "".join(['<g id="shadows">'] + self._under + ["</g>"] + self._drawn + [last])
