"""Hand orders as 51ae63e stored them: by the tiles' names, which gave every hand away."""

from doublesix_page.type_names import Json

from .shapes import Field, fit


def _as_places(orders: dict[str, list[str]]) -> dict[str, list[int]]:
    """Each tile becomes its place among its seat's tiles, sorted as text. A plan ends in :line."""
    places = {}
    for key, tiles in orders.items():
        held = sorted(orders.get(key.rsplit(":", 1)[0] if key.endswith(":line") else key, []))
        places[key] = [held.index(tile) for tile in tiles if tile in held]
    return places


def places_of(document: Json) -> dict[str, list[int]]:
    """Of the orders that an earlier release left in a document, if they are sound."""
    shape = {"orders": Field({str: [str]}, {})}
    return _as_places(fit(document, shape, "", [])["orders"])
