"""An online match's result, in the player's record and in History."""

from doublesix_page.matches.coaching import grade_later
from doublesix_page.matches.settling import ask_to_keep
from doublesix_page.storage.results import summary_of
from doublesix_page.type_names import Any
from doublesix_page.ui.app import App

from .messages import Online, OnlineState, Result

GROUP = "online"


def result_id(match: str, seat: int) -> str:
    return f"{match}-{seat}"  # both seats may be tabs of one browser


def settle_at_table(app: App, online: Online, seat: int, state: OnlineState | None) -> None:
    """A seat that has been forfeited is sent no state."""
    if online["winner"] is not None:
        result: Result = {
            "match": online["match"],
            "game": online["game"],
            "seat": seat,
            "winner": online["winner"],
            "scores": state["scores"] if state else [],
            "forfeit": online["forfeit"],
        }
        settle(app, result, [player["name"] for player in online["players"]], state)


def settle(app: App, result: Result, names: list[str], state: OnlineState | None) -> None:
    """However often it is called, a match counts once, and has one row in History."""
    match_id, forfeit = result_id(result["match"], result["seat"]), result["forfeit"]
    record = (state["record"] if state else None) or ""
    summary: Any = summary_of(state) if state else {"preset": result["game"], "options": {}}
    summary["players"] = [
        {"level": "human", "side": seat, "name": name, "typed": name}
        for seat, name in enumerate(names)
    ]
    summary["over"], summary["winner"] = True, result["winner"]
    summary["forfeit"] = forfeit["seat"] if forfeit else None
    summary["scores"] = forfeit["scores"] if forfeit else result["scores"]
    seat = result["seat"]
    new = app.results.count(match_id, summary, seat, result["winner"] == seat, GROUP)
    if new or (record and app.past.name_of(match_id)):  # a row that was deleted stays so
        app.past.keep(match_id, summary, record, seat, GROUP)
        ask_to_keep(app)
        if record:
            grade_later(app, match_id)
