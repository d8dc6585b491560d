"""The order in which each seat keeps its tiles. Pure."""

from doublesix_page.board.tiles import halves
from doublesix_page.type_names import Callable, Handler


def sort_key(sorting: str) -> "Callable[[str], tuple[int, ...]]":
    def key(tile: str) -> tuple[int, ...]:
        high, low = halves(tile)
        first = {"pips": high + low, "doubles": int(high == low)}.get(sorting, 0)
        return -first, -high, -low

    return key


class HandOrder:
    """A played tile keeps its place unseen, so that a move taken back returns it there."""

    def __init__(self, kept: dict[str, list[str]], keep: Handler) -> None:
        self.tiles: list[str] = []  # those on show
        self.line: list[str] = []  # at trains, those planned; see trains/plan.py
        self._orders = kept  # by "DEAL:SEAT"
        self._keep = keep
        self._places: list[str] = []

    def follow(self, deal: str, seat: int | None, held: list[str], sorting: str) -> None:
        """A fresh hand is sorted; a drawn tile joins at the right, where it can be seen."""
        orders = self._orders
        for stale in [name for name in orders if not name.startswith(deal + ":")]:
            del orders[stale]
        places = self._places = [] if seat is None else orders.setdefault(f"{deal}:{seat}", [])
        self.line = [] if seat is None else orders.setdefault(f"{deal}:{seat}:line", [])
        if seat is not None:
            places.extend(
                sorted([tile for tile in held if tile not in places], key=sort_key(sorting))
            )
        self.tiles = sorted([tile for tile in held if tile in places], key=places.index)

    def sort(self, sorting: str) -> None:
        self._places.sort(key=sort_key(sorting))
        self._arranged()

    def move_to(self, tile: str, place: int) -> None:
        after = [other for other in self.tiles if other != tile][max(0, place) :]
        self._places.remove(tile)
        self._places.insert(self._places.index(after[0]) if after else len(self._places), tile)
        self._arranged()

    def _arranged(self) -> None:
        self.tiles.sort(key=self._places.index)
        self.keep()

    def keep(self) -> None:
        self._keep({name: tiles for name, tiles in self._orders.items() if tiles})
