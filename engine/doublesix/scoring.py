"""What a round pays, from how it ended. It needs no tiles, so a scorepad can use it too."""

from typing import NamedTuple

from .rules import Rules
from .rules.award import Award
from .rules.bonuses import BonusName
from .rules.finishes import worth_after_ties
from .rules.tally import Scores, credited


class Outcome(NamedTuple):
    held: tuple[int, ...]  # pips, by seat
    out: int | None  # the seat that went out; None for a block
    blocker: int = 0  # the seat that laid the last tile
    last_tile: frozenset[BonusName] = frozenset()  # what it is called, as in `for_last_tile`
    lightest: int | None = None  # the seat that won a block, if the players have compared hands


class Settlement(NamedTuple):
    award: Award
    bonuses: tuple[tuple[BonusName, int, int], ...]  # each name, side and points
    scores: Scores
    wiped: Scores | None  # the scores that a reset took back to 0


def settle(
    rules: Rules, scores: Scores, outcome: Outcome, number: int, ties: int = 0
) -> Settlement:
    """The end of round `number`, which follows so many `ties` in a row.

    >>> from doublesix import PRESETS
    >>> outcome = Outcome((0, 9, 4, 12), out=0, last_tile=frozenset({"capicua"}))
    >>> settle(PRESETS["dominican"][4], (10, 0), outcome, number=2).scores
    (60, 0)
    """
    award = rules.awarding.settle_counts(
        outcome.held, outcome.out, outcome.blocker, outcome.lightest
    )
    if award.side is not None and not rules.tallying.allowed(scores[award.side], award.points):
        award = award._replace(points=0, lost=award.points)
    scores = rules.awarding.paid(scores, award)
    if award.side is None:
        return Settlement(award, (), scores, None)
    earned: dict[BonusName, int] = {}
    if outcome.out is not None:
        paying = rules.for_last_tile
        earned = {name: paying[name] for name in paying if name in outcome.last_tile}
        earned["premio"] = rules.premio(number)
    if rules.tallying.of_rounds:
        finish = award.points + sum(earned.values())
        earned["after-tie"] = worth_after_ties(rules.ties, finish, ties) - finish
    bonuses = tuple((name, award.side, points) for name, points in earned.items() if points)
    scores = credited(scores, award.side, sum(earned.values()))
    if rules.tallying.resets(scores):
        return Settlement(award, bonuses, (0,) * rules.sides, scores)
    return Settlement(award, bonuses, scores, None)


def pass_points(rules: Rules, scores: Scores, side: int, name: BonusName) -> int:
    """What a bonus for passes pays. They cannot win a match."""
    points = rules.in_play[name]
    return points if rules.tallying.winner(credited(scores, side, points)) is None else 0
