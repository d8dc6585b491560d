"""Rules as data. A `Rules` selects one part of each kind, and each kind has a module."""

from .house import whole_number
from .presets import GAMES, PRESETS, house_rules, rules_for
from .rules import HOUSE_RULES, Rules

__all__ = ["GAMES", "HOUSE_RULES", "PRESETS", "Rules", "house_rules", "rules_for", "whole_number"]
