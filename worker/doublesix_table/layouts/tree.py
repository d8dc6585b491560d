"""Chicken Foot's tree, as messages carry it."""

from collections.abc import Sequence

from doublesix import Move, View
from doublesix.layouts.tree import Tree
from doublesix.round import Round

from ..messages.parts import Ends


def alike(view: View, plays: Sequence[Move]) -> bool:
    return False  # each way round leaves another number


def describe(position: Round, reader: int | None, ends: Ends) -> None:
    tree = position.layout
    assert isinstance(tree, Tree)
    ends["tree"] = {
        "start": position.rules.engine(position.number),
        "parents": list(tree.parents),
        "tips": [(tip.tile, tip.number) for tip in tree.tips],
        "foot": tree.foot and (tree.foot.tile, tree.foot.number),
        "needed": tree.needed,
    }
