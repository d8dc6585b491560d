"""What lies on the table: what fits where, whose turn follows, and when nothing more can go."""

from ..rules import Rules
from ..rules.rules import LayoutName
from .layout import End, Layout
from .line import Chain
from .trains import Trains
from .tree import Tree

__all__ = ["Chain", "End", "Layout", "Trains", "layout_of"]

LAYOUTS: dict[LayoutName, type[Layout]] = {"line": Chain, "trains": Trains, "tree": Tree}


def layout_of(rules: Rules) -> type[Layout]:
    return LAYOUTS[rules.layout]
