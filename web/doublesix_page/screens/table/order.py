"""The order in which each seat keeps its tiles. Pure."""

from doublesix_page.board.tiles import halves
from doublesix_page.messages import State
from doublesix_page.type_names import Callable, Handler


def sort_key(sorting: str) -> "Callable[[str], tuple[int, ...]]":
    def key(tile: str) -> tuple[int, ...]:
        high, low = halves(tile)
        first = {"pips": high + low, "doubles": int(high == low)}.get(sorting, 0)
        return -first, -high, -low

    return key


def received(state: State) -> list[str]:
    """The tiles that this seat was dealt, then those that it has drawn, in order."""
    own = [entry for entry in state["log"] if entry["seat"] == state["seat"]]
    drawn = [entry["tile"] for entry in own if "tile" in entry]
    had = [entry["tile"] for entry in state["hand"]] + [entry["parts"]["tile"] for entry in own]
    return [tile for tile in had if tile and tile not in drawn] + drawn


class HandOrder:
    """A played tile keeps its place unseen, so that a move taken back returns it there.

    What is stored names no tile. An order of N tiles is of the first N that the seat received,
    and gives each by its place among them once they are sorted as text.
    """

    def __init__(self, stored: dict[str, list[int]], keep: Handler) -> None:
        self.tiles: list[str] = []  # those on show
        self.line: list[str] = []  # at trains, those planned; see trains/plan.py
        self._stored = stored  # by "DEAL:SEAT", and "DEAL:SEAT:line"
        self._keep = keep
        self._key = ""
        self._places: list[str] = []

    def follow(
        self, deal: str, seat: int | None, held: list[str], had: list[str], sorting: str
    ) -> None:
        """`had` is as `received`. A fresh hand is sorted; a drawn tile joins at the right."""
        key, places = "" if seat is None else f"{deal}:{seat}", self._places
        if key != self._key:
            self._note()
            self._stored = {
                name: order for name, order in self._stored.items() if name.startswith(deal + ":")
            }
            self._key = key
            self._recall(had)
        elif any(tile not in had for tile in places):  # a draw was taken back
            self._places = [tile for tile in places if tile in had]
            self.line = [tile for tile in self.line if tile in had]
            self.keep()
        if key:
            fresh = [tile for tile in had if tile not in self._places]
            self._places.extend(fresh if self._places else sorted(fresh, key=sort_key(sorting)))
        self.tiles = [tile for tile in self._places if tile in held]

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
        self._note()
        self._keep({name: order for name, order in self._stored.items() if order})

    def _note(self) -> None:
        if self._key:
            names = sorted(self._places)
            self._stored[self._key] = [names.index(tile) for tile in self._places]
            self._stored[self._key + ":line"] = [names.index(tile) for tile in self.line]

    def _recall(self, had: list[str]) -> None:
        order, line = [self._stored.get(self._key + part, []) for part in ("", ":line")]
        names = sorted(had[: len(order)])
        if sorted(order) != list(range(len(names))):
            order = []
        self._places = [names[place] for place in order]
        self.line = [names[place] for place in line if place in order]
