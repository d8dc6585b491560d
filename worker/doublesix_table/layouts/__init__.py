"""What lies on the table, as a state or a frame carries it. The host chooses a layout only here."""

from collections.abc import Sequence
from typing import Protocol

from doublesix import Move, View
from doublesix.round import Round
from doublesix.rules.rules import LayoutName

from ..messages.parts import Ends
from . import line, trains, tree


class LayoutModule(Protocol):
    def describe(self, position: Round, reader: int | None, ends: Ends) -> None:
        """Adds this layout's own fields to `ends`."""

    def alike(self, view: View, plays: Sequence[Move]) -> bool:
        """Whether these plays of one tile leave the same table."""


_LAYOUTS: dict[LayoutName, LayoutModule] = {"line": line, "trains": trains, "tree": tree}


def describe_layout(position: Round, reader: int | None) -> Ends:
    ends: Ends = {"ends": [(end.arm, end.number) for end in position.layout.ends], "count": []}
    _LAYOUTS[position.rules.layout].describe(position, reader, ends)
    return ends


def come_to_the_same(view: View, plays: Sequence[Move]) -> bool:
    return len(plays) == 1 or _LAYOUTS[view.rules.layout].alike(view, plays)
