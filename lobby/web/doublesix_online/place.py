"""The token that this browser keeps while the lobby holds a seat or an invitation for it."""

from doublesix_page.platform import browser
from doublesix_page.storage.documents import MIGRATIONS, SHAPES
from doublesix_page.storage.orders import migrated
from doublesix_page.storage.shapes import Field
from doublesix_page.ui.app import App

MIGRATIONS["seat"] = [migrated]
SHAPES["seat"] = {
    "token": str,
    "invitation": Field(str, ""),  # its code; empty for a seat in a match
    "until": Field(str, ""),  # when the invitation ends
    "match": Field(str, ""),
    "orders": Field({str: [int]}, lambda _seat: {}),  # how the hand is arranged
}


def token(app: App) -> str | None:
    kept = app.store.load("seat")
    return str(kept["token"]) if kept else None


def has_seat(app: App) -> bool:
    kept = app.store.load("seat")
    return bool(kept) and not kept["invitation"]


def invitation(app: App) -> str:
    """The code of the player's own invitation, while it is open."""
    kept = app.store.load("seat")
    return str(kept["invitation"]) if kept and kept["until"] > browser.timestamp() else ""


def keep_seat(app: App, own: str | None, match: str) -> None:
    app.store.save("seat", {"token": own, "match": match, "orders": hand_orders(app, match)})


def hand_orders(app: App, match: str) -> dict[str, list[int]]:
    kept = app.store.load("seat")
    return dict(kept["orders"]) if kept and kept["match"] == match else {}


def keep_hand_orders(app: App, match: str, orders: dict[str, list[int]]) -> None:
    kept = app.store.load("seat")
    if kept and kept["match"] == match:
        app.store.save("seat", kept | {"orders": orders})


def keep_invitation(app: App, own: str | None, code: str, seconds: int) -> None:
    app.store.save("seat", {"token": own, "invitation": code, "until": browser.timestamp(seconds)})


def forget(app: App, own: str | None) -> None:
    """Unless what is kept is another tab's."""
    if own == token(app):
        app.store.remove("seat")
