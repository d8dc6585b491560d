"""Hand orders as format 1 stored them: by the tiles' names, which gave every hand away."""

from doublesix_page.type_names import Json


def as_places(orders: dict[str, list[str]]) -> dict[str, list[int]]:
    """Each tile becomes its place among its seat's tiles, sorted as text. A plan ends in :line."""
    places = {}
    for key, tiles in orders.items():
        held = sorted(orders.get(key.rsplit(":", 1)[0] if key.endswith(":line") else key, []))
        places[key] = [held.index(tile) for tile in tiles if tile in held]
    return places


def migrated(document: Json) -> Json:
    return document | {"orders": as_places(document.get("orders", {}))}
