"""What is heard and seen moving when a move arrives."""

from doublesix_page.board.board import Board
from doublesix_page.messages import LogEntry, State
from doublesix_page.platform import browser
from doublesix_page.platform.sound import shake, sound
from doublesix_page.storage.results import here
from doublesix_page.type_names import Point
from doublesix_page.ui.markup import Markup

from .play import Play

DEAL = 1600  # ms, by which the styles have shuffled and dealt
SHUFFLE = Markup('<div class="shuffle" id="shuffle">' + "<i></i>" * 14 + "</div>")
_KNOCK = [{"translate": f"0 {down}px"} for down in (4, -3, 0, 4, 0)]


def new_move(before: State, state: State) -> LogEntry | None:
    """The move by which a state follows from the last, if it does; of a seat's line, the last."""
    made = state["log"][len(before["log"]) :] if before["round"] == state["round"] else []
    return made[-1] if len({entry["seat"] for entry in made}) == 1 else None


def hear_shuffle(play: Play) -> None:
    if play.app.settings.sound:
        sound("shuffle")


def hear(play: Play, before: State, arrived: LogEntry) -> None:
    """A tile is heard as it lands. A knock is felt too, and so is one's own move."""
    state, kind = play.state, arrived["parts"]["kind"]
    if not play.app.settings.sound or "lead_passed" in arrived or "stopped" in arrived:
        return
    moving = browser.moving()
    after = browser.FALL if moving and kind == "play" else 0
    sound(kind, after)
    if moving and (kind == "pass" or arrived["seat"] in here(state)):
        shake(kind, after)
    if before["scores"] != state["scores"] and not state["ending"]:  # an ending has its own
        sound("score", after)


def animate(board: Board, arrived: LogEntry, source: Point | None) -> None:
    seat = browser.find(f"#seat-{arrived['seat']}")
    if arrived["parts"]["kind"] == "draw":
        drawn = (
            f"#held-{arrived['tile']}"
            if "tile" in arrived
            else f"#seat-{arrived['seat']} i:last-of-type"
        )
        tile, boneyard = browser.find(drawn), browser.find("#boneyard")
        if tile and boneyard:
            (x, y), (to_x, to_y) = browser.centre(boneyard), browser.centre(tile)
            browser.fly(tile, x - to_x, y - to_y)
    elif arrived["parts"]["kind"] == "play" and (source or seat):
        board.fly_last(source or browser.centre(seat))
    elif seat and "lead_passed" not in arrived and "stopped" not in arrived:
        browser.animate(seat, _KNOCK, 300)
