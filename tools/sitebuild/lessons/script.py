"""What a lesson is written in. The learner has seat 0.

A sentence may use {tile}, the tile of the step's move or else the last one laid, which is drawn as
a picture. It may also use these numbers, which come from the engine: {points}, what the last move
gave the learner's side; {sum}, the ends added up, as "6 + 6 + 3 = 15"; and {target}.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple


class Say(NamedTuple):
    """A sentence that waits for Next."""

    text: str
    about: Literal["", "hand", "score"] = ""  # what to ring on the table


class Play(NamedTuple):
    """A sentence that asks the learner for a move, and waits for it.

    With a hint, the learner must find the move: the hint and the arrow come after a wrong try.
    """

    move: str
    text: str
    hint: str = ""


class Watch(NamedTuple):
    """The other seats' moves, one at a time. With a sentence, it then waits for Next."""

    moves: str  # parted by commas
    text: str = ""


class Skip(NamedTuple):
    """Anybody's moves, made unseen, to reach the position that matters."""

    moves: str


Step = Say | Play | Watch | Skip


class Script(NamedTuple):
    preset: str
    hands: tuple[str, ...]  # by seat, each its tiles parted by spaces
    steps: tuple[Step, ...]
    boneyard: str = ""  # the first tiles to be drawn
    leader: int = 0  # unless the rules force the lead
    options: Mapping[str, object] = {}  # house rules; the hand's size follows from `hands`
    round: int = 1
    scores: tuple[int, ...] = ()  # by side, as the round begins
    level: str = "gentle"  # of the other seats, here and in the match that follows

    @property
    def sentences(self) -> list[str]:
        hints = [step.hint for step in self.steps if isinstance(step, Play) and step.hint]
        return [
            step.text for step in self.steps if not isinstance(step, Skip) and step.text
        ] + hints
