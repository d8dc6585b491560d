"""The place reached in a lesson. The build records its frames: see tools/sitebuild/lessons."""

from doublesix_page.type_names import Any, Json
from doublesix_page.words import _
from doublesix_page.words.formats import sentence
from doublesix_page.words.phrases import phrased


class Playback:
    def __init__(self, frames: list[Json], place: int = 0) -> None:
        self._frames = frames
        self.state: Any = {}
        self.place = -1
        self.hinted = False  # a wrong try has brought up this frame's hint
        # A bookmark may be from a release whose lesson was longer.
        while self.place < (place if place < len(frames) else 0):
            self.advance()

    @property
    def frame(self) -> Json:
        return self._frames[self.place]

    @property
    def finished(self) -> bool:
        return self.place == len(self._frames) - 1

    def sentence(self) -> Json:
        """What holds the card's words and their tile, if it has any."""
        return self.frame["hint"] if self.hinted else self.frame

    def pointed_move(self) -> str:
        return str(self.frame.get("move", "")) if self.hinted or "hint" not in self.frame else ""

    def steps(self) -> tuple[int, int]:
        """The number of this step, and how many there are. A pause counts with what follows it."""
        waits = [frame["wait"] != "pause" for frame in self._frames]
        return sum(waits[: self.place]) + 1, sum(waits)

    def advance(self, instead: Json | None = None) -> None:
        """`instead` is another way in which the move just made could change the table."""
        self.place += 1
        self.hinted = False
        change = instead or self.frame
        if change["set"] or change["add"]:
            grown = {key: self.state[key] + more for key, more in change["add"].items()}
            self.state = self.state | change["set"] | grown

    def take(self, move: str) -> bool:
        """Goes on, if this move will do. It need not wait for Next."""
        place = self._question()
        frame = self._frames[place]
        if frame["wait"] != "move" or move not in [frame["move"]] + frame["same"] + list(
            frame["endings"]
        ):
            return False
        self.place = place
        self.advance(frame["endings"].get(move))
        return True

    def answer(self, move: str, arm: str) -> str:
        """Why a move, a bare tile, or a tile dropped on an arm will not do."""
        frame, state = self._frames[self._question()], self.state
        if move in frame.get("why", ()):
            return _("Not that one. {reason}", reason=sentence(phrased(frame["why"][move], state)))
        if self.holdup():
            return self.holdup()
        self.hinted = "hint" in self.frame
        if arm:
            return _("That tile cannot go there. Try the end with the arrow.")
        if move in state["actions"] or any(move in held["moves"] for held in state["hand"]):
            if self.hinted:
                return _("That is allowed, but there is a better move.")
            return _("That is allowed too, but for this lesson, follow the arrow.")
        return _("No need: you have a tile that fits.")

    def holdup(self) -> str:
        """What must come before any move, so that nobody waits for a seat that waits for them."""
        if self.finished:
            return _("That was the last step of this lesson.")
        return _("Tap Next to go on.") if self.frame["wait"] == "next" else ""

    def _question(self) -> int:
        """The next frame that does more than wait for Next at this same position."""
        place = self.place
        while self._frames[place]["wait"] == "next" and place + 1 < len(self._frames):
            if self._frames[place + 1]["set"]:
                break
            place += 1
        return place
