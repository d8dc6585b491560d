"""The daily deal: one round against Casual, the same for everybody who plays that game."""

from catalogue import USUAL_SEATS
from doublesix_page.platform import browser
from doublesix_page.storage.tables import plan_for
from doublesix_page.storage.types import Save
from doublesix_page.type_names import MatchPlan
from doublesix_page.ui.app import App

LEVEL = "casual"  # it never runs out of time, so it plays the same on every device
_IN_TURN = ("draw", "all-fives", "block", "matador", "partners")  # for days stored with no game


def favourite(app: App) -> str:
    """The game that is played most."""
    latest: str = app.settings.last_table()["preset"]
    return (app.results.played(latest) or [latest])[0]


def waiting(app: App) -> "Save | None":
    save: Save | None = app.store.view("save:daily")
    return save


def game_of(app: App, day: str) -> str:
    """Once a day's deal has been seen, the day keeps that game."""
    results, save = app.results.load(), waiting(app)
    if day in results["days"]:
        year, month, date = [int(part) for part in day.split("-")]
        in_turn = _IN_TURN[(year * 372 + month * 31 + date) % len(_IN_TURN)]
        return results["day_games"].get(day, in_turn)
    return save["summary"]["preset"] if save and save["day"] == day else favourite(app)


def plan(app: App, day: str = "") -> MatchPlan:
    """With no day, today's."""
    day = day or browser.today()
    preset = game_of(app, day)
    levels = ["human"] + [LEVEL] * (USUAL_SEATS[preset] - 1)
    table = plan_for(preset, levels, {})
    return table | {"seed": "daily-" + day, "slot": "daily", "day": day}
