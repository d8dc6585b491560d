"""A line, as messages carry it."""

from collections.abc import Sequence

from doublesix import Move, View
from doublesix.round import Round

from ..messages.parts import Ends


def describe(position: Round, reader: int | None, ends: Ends) -> None:
    if position.rules.counting.scores:
        ends["count"] = list(position.chain.terms)


def alike(view: View, plays: Sequence[Move]) -> bool:
    return len({view.chain.lay(play).outcome for play in plays}) == 1
