"""An online match's result, in the player's record and in History."""

from doublesix_page.matches.coaching import grade_later
from doublesix_page.matches.settling import ask_to_keep
from doublesix_page.storage import outcome
from doublesix_page.storage.types import Summary
from doublesix_page.ui.app import App

from .messages import Result

GROUP = "online"


def result_id(match: str, seat: int) -> str:
    return f"{match}-{seat}"  # both seats may be tabs of one browser


def summary_of(result: Result) -> Summary:
    forfeit = result["forfeit"]
    return {
        "preset": result["game"],
        "options": result["options"],
        "players": list(result["players"]),
        "scores": forfeit["scores"] if forfeit else result["scores"],
        "finished_rounds": result["finished_rounds"],
        "over": result["over"],
        "winner": result["winner"],
        "resigned": result["resigned"],
        "forfeit": forfeit["seat"] if forfeit else None,
    }


def save(app: App, result: Result, graded: bool) -> bool:
    """A match counts once, and has one row in History. False if the row could not be stored."""
    seat, summary, record = result["seat"], summary_of(result), result["record"] or ""
    match_id = result_id(result["match"], seat)
    if result["over"]:
        new = app.results.count(match_id, summary, seat, outcome.won(summary, seat), GROUP)
        if not (new or app.past.name_of(match_id)):  # a row that was deleted stays so
            return True
    stored = app.past.keep(match_id, summary, record, seat, GROUP)
    ask_to_keep(app)
    if graded and record:
        grade_later(app, match_id)
    return stored
