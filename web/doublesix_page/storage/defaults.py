"""The settings of a first visit."""

from doublesix_page.kinds import Json


def defaults() -> Json:
    return {
        "marks": True,
        "passes": False,
        "odds": False,
        "quick": False,
        "quick_offered": False,
        "auto": False,
        "sound": True,
        "large": False,
        "keys": True,
        "pace": "normal",
        "motion": "system",
        "theme": "system",
        "sort": "numbers",
        "slot": "match",
        "table": {
            "preset": "draw",
            "players": [{"level": "human", "name": ""}, {"level": "casual", "name": ""}],
            "options": {},
        },
    }
