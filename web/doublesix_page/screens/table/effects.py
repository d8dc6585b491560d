"""What is heard and seen moving when a move arrives."""

from doublesix_page.kinds import Point
from doublesix_page.messages import LogEntry, State
from doublesix_page.platform import browser
from doublesix_page.platform.sound import sound
from doublesix_page.storage.results import here

from .parts.felt import Felt


def new_move(before: State, state: State) -> LogEntry | None:
    """The one move by which a state follows from the last, if it does."""
    follows = before["round"] == state["round"] and len(state["log"]) == len(before["log"]) + 1
    return state["log"][-1] if follows else None


def sound_for(before: State, state: State, arrived: LogEntry | None) -> None:
    if not arrived:
        return
    sound(arrived["parts"]["kind"])
    if any(state["players"][seat]["side"] == state["winner"] for seat in here(state)):
        sound("win")
    elif before["scores"] != state["scores"]:
        sound("score")


def animate(felt: Felt, arrived: LogEntry, source: Point | None) -> None:
    seat = browser.find(f"#seat-{arrived['seat']}")
    if arrived["parts"]["kind"] == "draw":
        drawn = f"#held-{arrived['tile']}" if "tile" in arrived else f"#seat-{arrived['seat']} i"
        tile, boneyard = browser.find(drawn), browser.find("#boneyard")
        if tile and boneyard:
            (x, y), (to_x, to_y) = browser.centre(boneyard), browser.centre(tile)
            browser.fly(tile, x - to_x, y - to_y)
    elif arrived["parts"]["kind"] == "play" and (source or seat):
        felt.fly_last(source or browser.centre(seat))
