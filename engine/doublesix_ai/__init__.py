"""Six computer players. Each is given one seat's `View` and nothing else.

The names in `__all__` are the public surface; the submodules are not.
"""

from .analysing import analyse
from .players import LEVELS, choose

__all__ = ["LEVELS", "analyse", "choose"]
