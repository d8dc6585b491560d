"""The pace at which a round's ending is shown. It never holds back a phase, a hook or a button."""

from doublesix_page.matches.connection import MatchConnection
from doublesix_page.messages import State
from doublesix_page.platform import browser
from doublesix_page.platform.sound import sound
from doublesix_page.storage.results import here
from doublesix_page.type_names import TYPE_CHECKING
from doublesix_page.ui.app import App

FALL, TURN, STEP, WIPE, CHEER = 1100, 900, 110, 900, 4000  # milliseconds
MOST_STEPS = 10

if TYPE_CHECKING:
    # Its name, the scores on show, a sound, and how long it lasts.
    Stage = tuple[str, list[int], str, int]


def won_here(state: State) -> bool:
    return any(state["players"][seat]["side"] == state["winner"] for seat in here(state))


def stages(before: list[int], state: State, cheers: bool) -> "list[Stage]":
    """The last tile falls, the hands turn over, and the score is counted up from `before`."""
    wiped = state["ending"] and state["ending"]["wiped"]
    reached = wiped or state["scores"]
    gains = [now - then for now, then in zip(reached, before)]
    steps = min(max(gains), MOST_STEPS)
    told: list[Stage] = [("falling", before, "", FALL), ("turning", before, "", TURN)]
    for step in range(1, steps + 1):
        shown = [then + gain * step // steps for then, gain in zip(before, gains)]
        if step < steps:
            told.append(("counting", shown, "count", STEP))
        else:
            told.append(("counting", shown, "score", WIPE if wiped else 4 * STEP))
    if wiped:
        told.append(("wiping", state["scores"], "wipe", WIPE))
    if cheers:
        told.append(("cheering", state["scores"], "win", CHEER))
    return told


class EndingPace:
    def __init__(self, app: App, connection: MatchConnection) -> None:
        self._app, self._connection = app, connection
        self._stages: list[Stage] = []  # the first is on show

    def stage(self) -> str:
        """Empty when nothing is moving."""
        return self._stages[0][0] if self._stages else ""

    def scores(self, state: State) -> list[int]:
        """As far as they have been counted."""
        return self._stages[0][1] if self._stages else state["scores"]

    def follow(self, before: State, state: State, cheers: bool) -> None:
        if not state["ending"] or state["resigned"] is not None:
            self.skip()
        elif not before["ending"]:
            told = stages(before["scores"], state, cheers)
            if browser.moving():
                self._show(told)
            else:
                self._sound(told[-1][2])

    def skip(self) -> None:
        self._stages = []

    def _show(self, told: "list[Stage]") -> None:
        def onward() -> None:
            if self._stages is told:
                self._show(told[1:] if self._app.screen is self._connection.screen else [])

        self._stages = told
        if told:
            self._sound(told[0][2])
            self._app.later(told[0][3], onward)

    def _sound(self, name: str) -> None:
        if name and self._app.settings.sound:
            sound(name)
