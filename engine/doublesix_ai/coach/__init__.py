"""What the AI has to say to a player: grades, and the reasons for a move."""

from doublesix.rules import Rules

HINT_SEED = 0  # a hint and a review search with the same one, so that they agree


def can_grade(rules: Rules) -> bool:
    """No grader of trains has passed the check: see docs/playing/mexican-train.md."""
    return not rules.trains
