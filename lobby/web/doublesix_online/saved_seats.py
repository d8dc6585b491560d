"""The tokens that this browser holds: `table:CODE` for each friends' table, `seat` one on one."""

from doublesix_page.platform import browser
from doublesix_page.storage.documents import REPLACED, SHAPES, fresh
from doublesix_page.storage.orders import places_of
from doublesix_page.storage.shapes import Annotated, Dict, List, TypedDict
from doublesix_page.storage.types import PRESET, Flag, Preset, Text
from doublesix_page.type_names import Json
from doublesix_page.ui.app import App

CODE_LENGTH = 9  # of a friends' table; an invitation's is longer
ONE_ON_ONE, _TABLE = "seat", "table:"
# The others may keep a table going, so its link finds the seat long after the menu drops it.
_GRACE = 90 * 86_400


def _released_orders(seat: Json) -> Json:
    """An earlier release named the tiles, and a friends' table put them under their one match."""
    orders = seat.get("orders")
    return orders if isinstance(orders, dict) else {}


def _places(seat: Json) -> dict[str, list[int]]:
    orders = _released_orders(seat)
    return places_of({"orders": orders.get(seat["match"], orders)})


SavedSeat = TypedDict(
    "SavedSeat",
    {
        "token": str,
        "preset": Annotated[Preset, PRESET[0]],
        "others": Annotated[List[str], []],
        "playing": Flag,
        "invitation": Text,  # the code of one's own, until it is taken up
        "until": Text,  # when the lobby deletes the table, if nobody comes
        "match": Annotated[str, lambda seat: "".join(_released_orders(seat))],
        "places": Annotated[Dict[str, List[int]], _places],  # the order of the hand in that match
    },
)


SHAPES["seat"] = SHAPES["table"] = SavedSeat
REPLACED["seat"] = REPLACED["table"] = "orders"


def name_of(code: str) -> str:
    return _TABLE + code if len(code) == CODE_LENGTH else ONE_ON_ONE


def load(app: App, name: str) -> "SavedSeat | None":
    seat: SavedSeat | None = app.store.load(name)
    return seat


def save(app: App, name: str, token: str | None, **fields: object) -> None:
    before = load(app, name)
    kept = before if before and before["token"] == token else fresh(name, token=token)
    app.store.save(name, kept | fields)


def forget(app: App, name: str, token: str | None) -> None:
    """Unless what is kept is another tab's."""
    seat = load(app, name)
    if seat and seat["token"] == token:
        app.store.remove(name)


def in_a_match(app: App) -> bool:
    seat = load(app, ONE_ON_ONE)
    return seat is not None and not seat["invitation"]


def invitation(app: App) -> str:
    """The code of the player's own invitation, while it is open."""
    seat = load(app, ONE_ON_ONE)
    return seat["invitation"] if seat and seat["until"] > browser.timestamp() else ""


def tables(app: App) -> list[tuple[str, SavedSeat]]:
    """The friends' tables that are still open, by code, with the last used first."""
    found, now = [], browser.timestamp()
    for name in app.store.names(_TABLE):
        seat = load(app, name)
        if seat and seat["until"] > now:
            found.append((name[len(_TABLE) :], seat))
        elif seat and seat["until"] < browser.timestamp(-_GRACE):
            app.store.remove(name)
    return sorted(found, key=lambda one: one[1]["until"], reverse=True)
