"""What the AI has to say to a player: grades, and the reasons for a move."""

from doublesix.rules import Rules


def can_grade(rules: Rules) -> bool:
    """No grader of trains has passed the check in docs/review.md."""
    return not rules.trains
