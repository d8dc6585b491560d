"""Trains, as messages carry them."""

from collections.abc import Sequence

from doublesix import Move, View
from doublesix.layouts.trains import OWNERS, Trains
from doublesix.round import Round

from ..messages.parts import Ends


def alike(view: View, plays: Sequence[Move]) -> bool:
    return False  # no two trains are


def describe(position: Round, reader: int | None, ends: Ends) -> None:
    layout, turn = position.layout, position.turn
    assert isinstance(layout, Trains)
    binding = None if turn is None else layout.binding(turn)
    reached = () if turn is None or reader is None else layout.open_to(reader)
    ends["hub"] = {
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
