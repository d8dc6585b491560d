"""The one table in which the AI chooses a layout."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from doublesix.rules import Rules
from doublesix.rules.rules import LayoutName

if TYPE_CHECKING:
    from .strategy import Strategy

# By name, so that a visit imports only the layouts that it plays.
_STRATEGIES: dict[LayoutName, str] = {
    "line": "LineStrategy",
    "trains": "TrainsStrategy",
    "tree": "TreeStrategy",
}


@cache
def _strategy(layout: LayoutName) -> "Strategy":
    strategy: Strategy = getattr(import_module(f".{layout}", __name__), _STRATEGIES[layout])()
    return strategy


def strategy_for(rules: Rules) -> "Strategy":
    return _strategy(rules.layout)


def can_grade(rules: Rules) -> bool:
    return strategy_for(rules).graded
