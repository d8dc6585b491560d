"""What lies on the table: what fits where, whose turn follows, and when nothing more can go."""

from ..rules import Rules
from .layout import End, Layout
from .line import Chain
from .trains import Trains

__all__ = ["Chain", "End", "Layout", "Trains", "layout_of"]


def layout_of(rules: Rules) -> type[Layout]:
    return Trains if rules.trains else Chain
