"""How much each searching level does. It is apart from the searches, which load only when used."""

from typing import NamedTuple

from doublesix.moves import Move


class Method(NamedTuple):
    """How a level searches. Work is counted, in about microseconds, and never timed."""

    deals: int  # at most
    work: int  # at most, for playouts and solves
    solving: int = 0  # the work that a deal's solves may take on average
    reading: int = 0  # work for reading choices; above zero, the net also makes the playouts
    drops: bool = False  # whether moves that are clearly behind stop being tried
    solves_endings: bool = False  # those that are certain
    for_match: bool = False  # whether it plays for the match, where that differs from the margin
    # At a table that is played in lanes, these take the place of the first five.
    lanes: int = 0  # playouts in the first batch; with 0, the level never uses lanes
    turns: int = 0  # no batch starts once this many turns have been read or played


METHODS = {
    "steady": Method(deals=64, work=200_000),
    "sharp": Method(deals=400, work=160_000, solving=1_000, drops=True, solves_endings=True),
    "master": Method(
        deals=600,
        work=160_000,
        solving=400,
        reading=50_000,
        drops=True,
        solves_endings=True,
        for_match=True,
        lanes=16_384,
        turns=105,
    ),
}


class Thought(NamedTuple):
    move: Move  # the best so far
    certain: bool  # a certain ending is being worked out, and is worth the wait
