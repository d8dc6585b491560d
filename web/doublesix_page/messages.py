"""The types of the host's messages, so that a misspelt key fails the type check.

This is the page's one import from outside itself. At run time every name here is a blank.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypedDict

    from typing_extensions import ReadOnly

    from doublesix_table.messages.analysis import *
    from doublesix_table.messages.drills import *
    from doublesix_table.messages.parts import *
    from doublesix_table.messages.puzzles import *
    from doublesix_table.messages.scorepad import *
    from doublesix_table.messages.table import *
    from doublesix_table.messages.worker import *

    class Named(TypedDict):
        level: ReadOnly[str]
        name: ReadOnly[str]
        typed: ReadOnly[str]
        side: ReadOnly[int]

    class Seating(TypedDict):
        """Who plays, as any message or stored summary gives it."""

        players: ReadOnly[Sequence[Named]]

    class Standing(Seating):
        scores: ReadOnly[list[int]]

    Told = State | Frames  # a round, in play or in review
    Listener = Callable[[FromWorker], object]
else:

    def __getattr__(name):
        return object
