"""The place reached in a lesson. Its beats are made by the build: see tools/sitebuild/lessons."""

from doublesix_page.type_names import Any, Json
from doublesix_page.words import _
from doublesix_page.words.formats import sentence
from doublesix_page.words.phrases import phrased


class Course:
    def __init__(self, beats: list[Json], place: int = 0) -> None:
        self._beats = beats
        self.state: Any = {}
        self.place = -1
        # A bookmark may be from a release whose lesson was longer.
        while self.place < (place if place < len(beats) else 0):
            self.advance()

    @property
    def beat(self) -> Json:
        return self._beats[self.place]

    @property
    def finished(self) -> bool:
        return self.place == len(self._beats) - 1

    def steps(self) -> tuple[int, int]:
        """The number of this step, and how many there are. A pause counts with what follows it."""
        waits = [beat["wait"] != "pause" for beat in self._beats]
        return sum(waits[: self.place]) + 1, sum(waits)

    def advance(self, instead: Json | None = None) -> None:
        """`instead` is another way in which the move just made could change the table."""
        self.place += 1
        change = instead or self.beat
        if change["set"] or change["add"]:
            grown = {key: self.state[key] + more for key, more in change["add"].items()}
            self.state = self.state | change["set"] | grown

    def take(self, move: str) -> bool:
        """Goes on, if this move will do. It need not wait for Next."""
        place = self._question()
        beat = self._beats[place]
        if beat["wait"] != "move" or move not in [beat["move"]] + beat["same"] + list(
            beat["endings"]
        ):
            return False
        self.place = place
        self.advance(beat["endings"].get(move))
        return True

    def answer(self, move: str, arm: str) -> str:
        """Why a move, a bare tile, or a tile dropped on an arm will not do."""
        beat, state = self._beats[self._question()], self.state
        if move in beat.get("why", ()):
            return _("Not that one. {reason}", reason=sentence(phrased(beat["why"][move], state)))
        if self.holdup():
            return self.holdup()
        if arm:
            return _("That tile cannot go there. Try the end with the arrow.")
        if move in state["actions"] or any(move in held["moves"] for held in state["hand"]):
            return _("That is allowed too, but for this lesson, follow the arrow.")
        return _("No need: you have a tile that fits.")

    def holdup(self) -> str:
        """What must come before any move, so that nobody waits for a seat that waits for them."""
        if self.finished:
            return _("That was the last step: tap Play a match.")
        return _("Tap Next to go on.") if self.beat["wait"] == "next" else ""

    def _question(self) -> int:
        """The next beat that does more than wait for Next at this same position."""
        place = self.place
        while self._beats[place]["wait"] == "next" and place + 1 < len(self._beats):
            if self._beats[place + 1]["set"]:
                break
            place += 1
        return place
