"""What lies on the table: what fits where, whose turn follows, and when nothing more can go."""

from ..rules import Rules
from .layout import End, Layout
from .line import Chain

__all__ = ["Chain", "End", "Layout", "layout_of"]


def layout_of(rules: Rules) -> type[Layout]:
    return Chain
