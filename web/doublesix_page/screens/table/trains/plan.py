"""The line that a player lays out in front of them before playing it. Pure."""

from doublesix_page.messages import Halves
from doublesix_page.type_names import Action


class Link:
    """A planned tile, turned so that `inner` faces the tile before it."""

    def __init__(self, tile: str, inner: int, outer: int, joined: bool) -> None:
        self.tile, self.inner, self.outer, self.joined = tile, inner, outer, joined


class Plan:
    """A played tile keeps its place unseen, so that a move taken back returns it there."""

    def __init__(self, places: list[str], held: dict[str, Halves], start: int, keep: Action):
        """`start` is the number at the end of the player's own train."""
        self.start = start
        self._places, self._held, self._keep = places, held, keep

    @property
    def tiles(self) -> list[str]:
        return [tile for tile in self._places if tile in self._held]

    def links(self) -> list[Link]:
        links, shown, tiles = [], self.start, self.tiles
        for place, tile in enumerate(tiles):
            inner, outer = self._held[tile]
            joined = shown in (inner, outer)
            after = self._held[tiles[place + 1]] if tiles[place + 1 :] else ()
            # Past a break, a tile turns to meet the next one.
            if (outer == shown) if joined else (inner in after):
                inner, outer = outer, inner
            links.append(Link(tile, inner, outer, joined))
            shown = outer
        return links

    def unbroken(self) -> list[str]:
        """The tiles up to the first break."""
        joins = [link.joined for link in self.links()] + [False]
        return self.tiles[: joins.index(False)]

    def tail(self) -> int:
        """The number that the next tile added should bear."""
        links = self.links()
        return links[-1].outer if links else self.start

    def put(self, tile: str, place: int) -> None:
        after = [other for other in self.tiles if other != tile][max(0, place) :]
        places = [other for other in self._places if other != tile]
        places.insert(places.index(after[0]) if after else len(places), tile)
        self.replace(places)

    def remove(self, tile: str) -> None:
        self.replace([other for other in self._places if other != tile])

    def toggle(self, tile: str) -> None:
        if tile in self._places:
            self.remove(tile)
        else:
            self.put(tile, len(self._places))

    def replace(self, tiles: list[str]) -> None:
        self._places[:] = tiles
        self._keep()
