"""A plan for a match: preset, players, options, and perhaps seed, pace, slot and day."""

from catalogue import PRESETS
from doublesix_page.messages import State
from doublesix_page.platform import browser
from doublesix_page.type_names import Json

DAILY_GAMES = ("draw", "all-fives", "block", "matador", "partners")
DAILY_LEVEL = "casual"  # it never runs out of time, so it plays the same on every device


def record_of(plan: Json) -> Json:
    supplied = plan.get("seed")
    return {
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


def table_played(state: State) -> Json:
    """The plan for another match like this one."""
    players = [{"level": player["level"], "name": player["typed"]} for player in state["players"]]
    return {"preset": state["preset"], "players": players, "options": state["options"]}


def daily_plan(day: str) -> Json:
    year, month, date = [int(part) for part in day.split("-")]
    preset = DAILY_GAMES[(year * 372 + month * 31 + date) % len(DAILY_GAMES)]
    levels = ["human"] + [DAILY_LEVEL] * (min(PRESETS[preset]) - 1)
    players = [{"level": level, "name": ""} for level in levels]
    plan: Json = {"preset": preset, "players": players, "options": {}, "seed": "daily-" + day}
    return plan | {"slot": "daily", "day": day}
