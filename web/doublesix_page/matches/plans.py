"""From a plan to a record that can be dealt, and from a match back to its plan."""

from doublesix_page.messages import State
from doublesix_page.platform import browser
from doublesix_page.type_names import Json, MatchPlan, PlannedSeat


def record_of(plan: MatchPlan) -> Json:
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


def table_played(state: State) -> MatchPlan:
    """The plan for another match like this one."""
    players: list[PlannedSeat] = [
        {"level": player["level"], "name": player["typed"]} for player in state["players"]
    ]
    return {"preset": state["preset"], "players": players, "options": dict(state["options"])}
