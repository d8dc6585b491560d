"""Has finished matches graded for the rating. The worker does it only while no round is in play."""

from doublesix_page.messages import FromWorker
from doublesix_page.storage.documents import SLOTS
from doublesix_page.storage.ratings import Ratings
from doublesix_page.type_names import TYPE_CHECKING

if TYPE_CHECKING:
    from doublesix_page.ui.app import App

DELAY = 2000  # ms, so that a match's ending and the first screen have the device to themselves


def ratings_of(app: "App") -> Ratings:
    if app.store.text("rating"):
        from doublesix_page.storage.old_ratings import split_old_ratings  # few visits need it

        split_old_ratings(app.store)
    return Ratings(app.store)


def grade_later(app: "App", match_id: str) -> None:
    """For a match that is in History."""
    Ratings(app.store).expect(match_id)
    catch_up_later(app)


def catch_up_later(app: "App") -> None:
    if app.store.text("ungraded") or app.store.text("rating"):
        app.later(DELAY, lambda: catch_up(app))


def catch_up(app: "App") -> None:
    """Grades the matches that are waiting, one at a time."""
    ratings = ratings_of(app)
    if app.engine.awaits(app.past.grading):
        return
    for match_id in ratings.waiting():
        name = app.past.name_of(match_id)
        match = app.past.load(name) if name else None
        if name and match:
            break
        ratings.forget(match_id)
    else:
        return

    def graded(reply: FromWorker) -> None:
        if match_id in ratings.waiting():  # not erased meanwhile, or graded by another tab
            if reply["type"] == "rated" and reply["choices"]:
                ratings.note(name, match["summary"]["preset"], reply)
            ratings.forget(match_id)
        catch_up(app)

    app.past.grading = app.engine.ask_once(
        {"type": "rate", "record": match["record"], "seat": match["seat"], "aided": match["aided"]},
        graded,
    )


def aided_in(app: "App", match_id: str) -> list[list[int]]:
    """The choices of a match, in play or in History, that were made with help."""
    for name in ["save:" + slot for slot in SLOTS] + [app.past.name_of(match_id) or ""]:
        match = app.store.load(name)
        if match and match["id"] == match_id:
            return list(match["aided"])
    return []
