"""The tables at which this browser has a seat. Each has a token of its own."""

from doublesix_page.platform import browser
from doublesix_page.storage.documents import MIGRATIONS, SHAPES
from doublesix_page.storage.orders import as_places
from doublesix_page.storage.shapes import Field
from doublesix_page.storage.types import PRESET
from doublesix_page.type_names import Json
from doublesix_page.ui.app import App

from ..messages import Gathered

_PREFIX = "table:"
# The others may keep a table going, so its link finds the seat long after the menu drops it.
_GRACE = 90 * 86_400
SHAPES["table"] = {
    "token": str,
    "preset": PRESET,
    "others": Field([str], []),
    "playing": Field(bool, False),
    "until": Field(str, ""),  # when the lobby deletes it, if nobody comes
    "orders": Field({str: {str: [int]}}, lambda _table: {}),  # how the hand is arranged, by match
}


def _by_places(table: Json) -> Json:
    return table | {"orders": {match: as_places(one) for match, one in table["orders"].items()}}


MIGRATIONS["table"] = [_by_places]


def token(app: App, code: str) -> str | None:
    kept = app.store.load(_PREFIX + code)
    return str(kept["token"]) if kept else None


def listed(app: App) -> list[tuple[str, Json]]:
    """By code, the last visited first."""
    now = browser.timestamp()
    found = [(code, table) for code, table in _all(app) if table["until"] > now]
    return sorted(found, key=lambda one: one[1]["until"], reverse=True)


def keep(app: App, own: str | None, table: Gathered) -> None:
    name, seats = _PREFIX + table["code"], table["seats"]
    before = app.store.load(name)
    if not before:
        _forget_the_old(app)
    others = [one["name"] for seat, one in enumerate(seats) if one and seat != table["seat"]]
    now = {"token": own, "preset": table["preset"], "others": others, "playing": table["playing"]}
    app.store.save(name, (before or {}) | now | {"until": browser.timestamp(table["seconds"])})


def forget(app: App, code: str, own: str | None) -> None:
    """Unless what is kept is another tab's."""
    if own == token(app, code):
        app.store.remove(_PREFIX + code)


def hand_orders(app: App, code: str, match: str) -> dict[str, list[int]]:
    kept = app.store.load(_PREFIX + code)
    return dict(kept["orders"].get(match, {})) if kept else {}


def keep_hand_orders(app: App, code: str, match: str, orders: dict[str, list[int]]) -> None:
    kept = app.store.load(_PREFIX + code)
    if kept:
        app.store.save(_PREFIX + code, kept | {"orders": {match: orders}})


def _all(app: App) -> list[tuple[str, Json]]:
    found = [(name[len(_PREFIX) :], app.store.load(name)) for name in app.store.names(_PREFIX)]
    return [(code, table) for code, table in found if table]


def _forget_the_old(app: App) -> None:
    cutoff = browser.timestamp(-_GRACE)
    for code, table in _all(app):
        if table["until"] < cutoff:
            app.store.remove(_PREFIX + code)
