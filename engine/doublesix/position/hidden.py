"""Where the tiles that one seat was not dealt may have been.

A place is one tile's worth of another hand or of the boneyard. A pass rules tiles out of the places
that its seat has then, and a play ties its tile to one of them. Some deal fits for as long as every
tile can be matched with a place of its own.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..tiles import Tile

Places = frozenset[int]


class Hidden(NamedTuple):
    holders: tuple[int | None, ...]  # by place; None while it is face down
    allowed: Mapping[Tile, Places]
    deal: Mapping[int, Tile]  # a tile for each place: one way in which it could all be

    @classmethod
    def dealt(cls, tiles: Sequence[Tile], holders: Sequence[int]) -> "Hidden":
        """The places that `holders` leaves over are the boneyard, in drawing order."""
        anywhere = frozenset(range(len(tiles)))
        face_down = [None] * (len(tiles) - len(holders))
        return cls((*holders, *face_down), dict.fromkeys(tiles, anywhere), dict(enumerate(tiles)))

    def places(self, holder: int | None) -> Places:
        return frozenset(place for place, each in enumerate(self.holders) if each == holder)

    def tiles(self, holder: int | None) -> list[Tile]:
        """All that a holder has had, in this deal."""
        return [self.deal[place] for place in sorted(self.places(holder))]

    def drawn_by(self, seat: int) -> "Hidden":
        place = self.holders.index(None)
        return self._replace(holders=(*self.holders[:place], seat, *self.holders[place + 1 :]))

    def only(self, tile: Tile, places: Places) -> "Hidden":
        return self._replace(allowed={**self.allowed, tile: self.allowed[tile] & places})

    def without(self, tiles: Iterable[Tile], places: Places) -> "Hidden":
        narrowed = {tile: self.allowed[tile] - places for tile in tiles}
        return self._replace(allowed={**self.allowed, **narrowed})

    def redealt(self) -> "Hidden | None":
        """With a deal that fits all that is now ruled out, if there is one."""
        deal = {place: tile for place, tile in self.deal.items() if place in self.allowed[tile]}

        def settle(tile: Tile, tried: set[int]) -> bool:
            for place in sorted(self.allowed[tile] - tried, key=deal.__contains__):
                if place not in tried:
                    tried.add(place)
                    if place not in deal or settle(deal[place], tried):
                        deal[place] = tile
                        return True
            return False

        displaced = [tile for place, tile in self.deal.items() if place not in deal]
        fits = all(settle(tile, set()) for tile in displaced)
        return self._replace(deal=deal) if fits else None
