"""How far the player has come in each drill, at each game."""

from catalogue import HARDEST_DRILL

from .documents import fresh
from .store import Store
from .types import Drill

STEP_UP = 3  # right answers running. One wrong answer steps down, so about four in five are right


def begun() -> Drill:
    return {"level": 1, "run": 0, "best": 0}


def answered(before: Drill, right: bool) -> Drill:
    level, run = before["level"], before["run"] + 1
    if not right:
        level, run = max(1, level - 1), 0
    elif run >= STEP_UP:
        level, run = min(level + 1, HARDEST_DRILL), 0
    return {"level": level, "run": run, "best": before["best"]}


def load_all(store: Store, preset: str) -> dict[str, Drill]:
    """By kind, those that have been tried."""
    games: dict[str, dict[str, Drill]] = (store.load("drills") or fresh("drills"))["games"]
    return games.get(preset, {})


def save(store: Store, preset: str, kind: str, drill: Drill) -> None:
    document = store.load("drills") or fresh("drills")
    kinds = document["games"].get(preset, {}) | {kind: drill}
    store.save("drills", document | {"games": document["games"] | {preset: kinds}})
