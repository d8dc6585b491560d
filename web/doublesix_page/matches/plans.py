"""A plan for a match: preset, players, options, and perhaps seed, pace, slot and day."""

from doublesix_page.messages import State
from doublesix_page.platform import browser
from doublesix_page.type_names import Json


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
