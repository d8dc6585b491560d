"""Six computer players. Each is given one seat's `View` and nothing else.

The names in `__all__` are the public surface; the submodules are not.
"""

from typing import TYPE_CHECKING

from doublesix.view import View

from .players import LEVELS, choose

if TYPE_CHECKING:
    from .analysing import Analysis

__all__ = ["LEVELS", "analyse", "choose"]


def analyse(view: View, seed: int = 0) -> "Analysis":
    """Every legal move with its value, the best first. The same view and seed give the same."""
    from .analysing import analysis_of  # not at start-up: the worker imports this package

    return analysis_of(view, seed)
