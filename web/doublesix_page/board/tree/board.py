"""The board of Chicken Foot: the tree under the camera, and the open numbers below it."""

from doublesix_page.messages import Ends, LogEntry, MoveParts, TableRules, Tree
from doublesix_page.platform import browser
from doublesix_page.type_names import Point, Rect
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.words import tree as words

from .. import tiles
from ..camera import covering, distance, middle
from ..chain import plays_in
from ..marks import Offer
from ..zooming import ZoomingBoard
from .geometry import Placed
from .picture import TreePicture, face, outline


class TreeBoard(ZoomingBoard):
    lists_ends = True

    def __init__(self) -> None:
        super().__init__()
        self._picture = TreePicture()
        self._ghosts: list[tuple[Offer, Placed]] = []
        self._toes: list[Placed] = []  # the empty places of the foot that binds

    def draw(
        self,
        rules: TableRules,
        position: Ends,
        log: list[LogEntry],
        offers: list[Offer],
        compared: dict[str, MoveParts],
    ) -> tuple[list[Markup], list[Markup], str]:
        tree, plays = position["tree"], plays_in(log)
        self._picture.follow(self.shape, rules["arms"], tree, plays, self.players_of(log))
        layout, in_play = self._picture.layout, bool(position["ends"])
        foot = tree["foot"] if in_play else None
        self._toes = layout.toes[: tree["needed"]] if foot else []
        self._ghosts = [
            (one, layout.foresee(_oldest(tree, one.move["inner"]), _is_double(one.move)))
            for one in offers
        ]
        marks = [outline(toe, "toe") for toe in self._toes]
        if foot:
            marks.append(outline(layout.tiles[foot[0]], "binding"))
        elif in_play:
            points = [layout.tiles[tile].point(0.55) for tile, _ in tree["tips"]]
            marks += [f'<circle class="bud" cx="{x:.2f}" cy="{y:.2f}" r=".42"/>' for x, y in points]
        shapes = [Markup(self._picture.shapes()), el("g", Markup("".join(marks)), id="open-marks")]
        shapes += [_ghost(offer, laid) for offer, laid in self._ghosts]
        label = words.tree_told(len(plays), tree if in_play else None)
        return shapes, [self._open_numbers(tree, offers)] if in_play else [], label

    def _open_numbers(self, tree: Tree, offers: list[Offer]) -> Markup:
        """While a foot binds it comes first, and the other numbers wait."""
        by_number = {offer.move["inner"]: offer for offer in offers}
        foot = tree["foot"]
        targets = [
            self._target(tree, number, count, None if foot else by_number.get(number))
            for number, count in words.ends_by_number(tree)
            if not foot or number != foot[1]
        ]
        if foot:
            targets.insert(0, self._target(tree, foot[1], 0, by_number.get(foot[1])))
        return el("div.open-numbers" + ".bound" * bool(foot), targets, id="open-numbers")

    def _target(self, tree: Tree, number: int, count: int, offer: Offer | None) -> Markup:
        """With no tile to take, it brings its end into view. A `count` of 0 is the foot."""
        kind = ".number" if count else ".number.foot-number"
        badge = el("b", count) if count else el("span", words.toes_needed(tree["needed"]))
        if offer:
            return el(
                "button.end" + kind + ".hinted" * offer.hinted,
                tiles.half(number),
                badge,
                on=offer.make,
                id=offer.id,
                data_move=offer.move["text"],
                aria_label=words.offer(offer.move),
            )
        return el(
            "button" + kind,
            tiles.half(number),
            badge,
            on=bound(self._look_at, _oldest(tree, number)),
            id=f"number-{number}",
            aria_label=words.ends_on(number, count) if count else words.foot_told(tree),
        )

    def _look_at(self, tile: int) -> None:
        self.camera.show_all()
        self.camera.look_at(self._picture.layout.tiles[tile].point(0))

    def extent(self) -> Rect:
        return covering([self._picture.bounds()] + self._wanted())

    def sights(self) -> list[Rect]:
        return [self.last_tile()] + self._wanted()

    def last_tile(self) -> Rect:
        return self._picture.layout.tiles[-1].rectangle()

    def dropped_at(self, point: Point) -> MoveParts | str | None:
        for offer, _ in self._ghosts:
            if browser.holds(browser.box(browser.find("#" + offer.id)), point):
                return offer.move
        return super().dropped_at(point)

    def target_at(self, point: Point) -> MoveParts | str | None:
        """Ends that show one number are all alike, so anywhere on the cloth will do."""

        def away(ghost: tuple[Offer, Placed]) -> float:
            return distance(self.camera.to_board(middle(ghost[1].rectangle())), point)

        return min(self._ghosts, key=away)[0].move if self._ghosts else ""

    def _wanted(self) -> list[Rect]:
        return [laid.rectangle() for laid in self._toes + [laid for _, laid in self._ghosts]]


def _is_double(move: MoveParts) -> bool:
    return move["inner"] == move["outer"]


def _oldest(tree: Tree, number: int) -> int:
    """The tile that takes the next play on this number."""
    foot = tree["foot"]
    return next(tile for tile, shown in ([foot] if foot else []) + tree["tips"] if shown == number)


def _ghost(offer: Offer, laid: Placed) -> Markup:
    shown = Markup(face(laid, offer.move["inner"], offer.move["outer"]) + outline(laid, "outline"))
    return el("g.ghost", shown, on=offer.make, id="ghost-" + offer.id)
