"""The ways into a match. None replaces a match in progress without asking."""

from doublesix_page.kinds import Handler, Json
from doublesix_page.platform import browser
from doublesix_page.ui.app import App
from doublesix_page.words import _

from . import sentences
from .link import read_link
from .local import LocalSitting

DAILY_GAMES = ("draw", "all-fives", "block", "matador", "partners")
DAILY_LEVEL = "casual"  # it never runs out of time, so it plays the same on every device


def begin(app: App, plan: Json, link: list[list[str]] | None = None) -> None:
    """Starts the match of a plan: preset, players, options, and perhaps seed, pace and slot."""
    supplied = plan.get("seed")
    record = {
        "format": 1,
        "preset": plan["preset"],
        "seats": len(plan["players"]),
        "options": plan["options"],
        "seed": supplied or browser.random_hex(),
        "rounds": [],
        "players": plan["players"],
        # Fixed for a supplied seed, so that friends meet the same play as well as the same deal.
        "ai_seed": 0 if supplied else int(browser.random_hex()[:7], 16),
        "one_round": "day" in plan,
    }
    terms = {"rated": not supplied, "pace": plan.get("pace", ""), "day": plan.get("day", "")}
    _sit(app, plan.get("slot", "match"), terms, {"type": "start", "record": record}, link)


def resume(app: App, slot: str) -> None:
    save = app.store.load("save:" + slot)
    if save:
        LocalSitting(
            app, slot, save, {"type": "resume", "record": save["record"]}, _rematch(app, slot)
        )
    else:
        app.show_menu()


def branch(app: App, record: str, number: int, moves: int, seat: int) -> None:
    """Plays a finished round again, from part-way through or from another seat."""
    opening = {"type": "branch", "record": record, "round": number, "moves": moves, "seat": seat}
    _sit(app, "apart", {"rated": False, "pace": "", "day": ""}, opening, None)


def daily_preset(day: str) -> str:
    year, month, date = [int(part) for part in day.split("-")]
    return DAILY_GAMES[(year * 372 + month * 31 + date) % len(DAILY_GAMES)]


def daily(app: App) -> None:
    day = browser.today()
    save = app.store.load("save:daily")
    if save and save["day"] == day:
        resume(app, "daily")
        return
    preset = daily_preset(day)
    levels = ["human"] + [DAILY_LEVEL] * (3 if preset == "partners" else 1)
    players = [{"level": level, "name": ""} for level in levels]
    plan = {"preset": preset, "players": players, "options": {}, "seed": "daily-" + day}
    begin(app, plan | {"slot": "daily", "day": day})


def follow_link(app: App, pairs: list[list[str]]) -> None:
    try:
        plan = read_link(pairs)
    except ValueError as error:
        app.show_menu(_("That link does not start a match: {reason}.", reason=str(error)))
        return
    begin(app, plan, pairs)


def _rematch(app: App, slot: str) -> Handler | None:
    def again(state: Json) -> None:
        players = [
            {"level": player["level"], "name": player["typed"]} for player in state["players"]
        ]
        plan = {"preset": state["preset"], "players": players, "options": state["options"]}
        begin(app, plan)

    return again if slot == "match" else None


def _sit(app: App, slot: str, terms: Json, opening: Json, link: list[list[str]] | None) -> None:
    def sit() -> None:
        save = terms | {"id": browser.random_hex()}
        LocalSitting(app, slot, save, opening, _rematch(app, slot)).link = link

    waiting = app.store.load("save:" + slot)
    if waiting and (link or waiting["started"]):
        loss = waiting["rated"] and waiting["started"]
        app.confirm(
            _("Replace the match in progress?"),
            sentences.replacing(waiting["summary"], loss),
            _("Replace it"),
            sit,
        )
    else:
        sit()
