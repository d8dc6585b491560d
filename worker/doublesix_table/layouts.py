"""What lies on the table, as a state or a frame carries it."""

from doublesix import Move, View
from doublesix.layouts import Trains
from doublesix.layouts.trains import OWNERS
from doublesix.round import Round

from .messages.parts import Ends, Hub


def describe_layout(position: Round, reader: int | None) -> Ends:
    layout = position.layout
    ends = [(end.arm, end.number) for end in layout.ends]
    if isinstance(layout, Trains):
        return {"ends": ends, "count": [], "hub": _hub(layout, position.turn, reader)}
    scores = position.rules.counting.scores
    return {"ends": ends, "count": list(position.chain.terms) if scores else []}


def come_to_the_same(view: View, plays: list[Move]) -> bool:
    """Whether these plays of one tile leave the same table. No two trains are alike."""
    if isinstance(view.layout, Trains):
        return len(plays) == 1
    return len({view.chain.lay(play).outcome for play in plays}) == 1


def _hub(layout: Trains, turn: int | None, reader: int | None) -> Hub:
    binding = None if turn is None else layout.binding(turn)
    reached = () if turn is None or reader is None else layout.open_to(reader)
    return {
        "engine": layout.engine,
        "trains": [
            {
                "arm": end.arm,
                "owner": OWNERS[end.arm],
                "number": end.number,
                "marked": end.arm in layout.marked,
                "double": turn is not None and end in layout.to_cover,
                "open": end in reached,
            }
            for end in layout.ends
        ],
        "opening": bool(layout.unopened),
        "binding": binding.arm if binding else None,
        "may_stop": turn is not None and layout.may_stop(turn),
    }
