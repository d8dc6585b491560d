"""What becomes of a match that has ended or is being replaced."""

from doublesix_page.platform import browser
from doublesix_page.storage import outcome
from doublesix_page.storage.results import first_human, margin
from doublesix_page.storage.types import Save
from doublesix_page.ui.app import App

from . import coaching, free_space

_KINDS = {"match": "", "apart": "shared", "try": "try", "daily": "daily"}


def settle(app: App, slot: str, save: Save) -> None:
    """Counts and files a match, then frees its slot."""
    summary = save["summary"]
    seat = first_human(summary)
    if summary["players"] and not summary["over"]:
        summary["over"], summary["forfeit"] = False, seat if outcome.at_stake(save) else None
    # A finished round shows every hand, so that try at the day's deal is the first.
    if summary["players"] and save["day"] and (save["started"] or summary["over"]):
        _note_day(app, save, seat)
    if outcome.played(save):
        if summary["players"] and slot == "match":
            won = outcome.won(summary, seat) if save["rated"] else None
            app.results.count(save["id"], summary, seat, won)
        app.past.keep(
            save["id"], summary, save["record"], seat, kind=_KINDS[slot], aided=save["aided"]
        )
        if slot == "match" and save["coached"]:
            coaching.grade_later(app, save["id"])
    app.store.retire("save:" + slot)


def _note_day(app: App, save: Save, seat: int) -> None:
    summary = save["summary"]
    preset = summary["preset"]
    app.results.note_day(
        save["day"],
        preset,
        {
            "margin": margin(preset, summary["scores"], summary["players"][seat]["side"]),
            "par": None,
            "finished": bool(summary["over"]) and summary["resigned"] is None,
            "assisted": save["assisted"],
        },
    )


def ask_to_keep(app: App) -> None:
    """A match has gone into History: asks the browser to keep it, or the player for space."""
    free_space.warn(app)
    if not app.settings.keeping_asked:  # only once, since Firefox asks the player
        app.settings.set("keeping_asked", True)
        browser.keeping(True, lambda _kept: None)
