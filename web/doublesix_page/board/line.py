"""The board of a line game: the chain, and the marks on its open ends."""

from doublesix_page.messages import Ends, LogEntry, MoveParts, TableRules
from doublesix_page.platform import browser
from doublesix_page.type_names import Point, Rect
from doublesix_page.ui.markup import Markup

from . import sentences
from .camera import covering, distance, middle, within
from .chain import Chain, plays_in
from .compared_moves import ComparedMoves
from .ends import count
from .marks import Marks, Offer
from .zooming import ZoomingBoard

DROP_REACH = 80  # pixels
COUNT_HEIGHT = 2  # units under the chain


class LineBoard(ZoomingBoard):
    def __init__(self) -> None:
        super().__init__()
        self.chain = Chain()
        self._marks = Marks(self.chain, [], [])
        self._compared = ComparedMoves(self.chain, {})
        self._counts = False

    def draw(
        self,
        rules: TableRules,
        position: Ends,
        log: list[LogEntry],
        offers: list[Offer],
        compared: dict[str, MoveParts],
    ) -> tuple[list[Markup], list[Markup], str]:
        chain, ends = self.chain, position["ends"]
        chain.follow(self.shape, rules, plays_in(log), self.players_of(log))
        self._compared = ComparedMoves(chain, compared)
        marked = [end for end in ends if end[0] not in self._compared.arms]
        self._marks = marks = Marks(chain, marked, offers)
        shapes = [chain.shapes()] + marks.ghosts() + self._compared.shapes
        # A large screen's edge is too far from the ends. The styles use the same size.
        width, height = browser.window_size()
        self._counts = bool(position["count"]) and width >= 900 and height >= 600
        over = [count(position["count"])] * self._counts + marks.tips() + marks.buttons()
        return shapes, over, sentences.chain(len(chain.plays), ends)

    def extent(self) -> Rect:
        left, top, width, height = covering([self.chain.bounds()] + self._ghosts())
        return left, top, width, height + COUNT_HEIGHT * self._counts

    def sights(self) -> list[Rect]:
        ends = [self.chain.end_of(arm) for arm in self._marks.arms]
        return ends + [self.last_tile()] + self._ghosts()

    def last_tile(self) -> Rect:
        return self.chain.layout.tiles[-1].rectangle()

    def place_marks(self, glide: bool) -> None:
        size = self.area[2], self.area[3]
        self._marks.place(self.camera, size, glide, self.following)
        if self._counts:
            left, top, width, height = self.extent()
            under = self.camera.to_board((left + width / 2, top + height - COUNT_HEIGHT / 3))
            x, y = within(under, size, 100)[0], within(under, size, 20)[1]
            style = browser.find("#board .count").style
            style.transition = "" if glide and style.translate else "none"
            style.translate = f"{x:.0f}px {y:.0f}px"

    def target_at(self, point: Point) -> MoveParts | str | None:
        marks = self._marks
        moves = [offer.move for offer in marks.offers]
        if not self.chain.plays:
            return moves[0] if moves else ""
        targets: list[tuple[Point, MoveParts | str]] = list(zip(marks.offer_spots, moves))
        targets.extend(zip(marks.tip_spots, marks.bare_arms))
        spinners = [laid for laid in self.chain.layout.tiles if laid.spinner]
        if spinners and "N" not in marks.arms:
            laid = spinners[0]
            spinner = middle(laid.rectangle())
            across, down = (0, 3) if laid.h > laid.w else (3, 0)
            for sign, arm in ((-1, "N"), (1, "S")):
                shut = spinner[0] + sign * across, spinner[1] + sign * down
                targets.append((self.camera.to_board(shut), arm))
        spot, target = min(targets, key=lambda one: distance(one[0], point))
        return target if distance(spot, point) <= DROP_REACH else None

    def _ghosts(self) -> list[Rect]:
        return self._marks.ghost_places() + self._compared.places
