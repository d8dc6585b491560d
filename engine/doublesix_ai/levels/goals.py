"""What the end of a round is worth to a seat, on the scale of `stakes`."""

from functools import cache

from doublesix.rules.tally import Exact, Scores, SixLove, credited
from doublesix.view import View

from ..kernel.position import NO_TARGET, Points
from ..stakes import POINT, point_worth

_NEAR = 50 * POINT  # from the target, where the match starts to matter more than the margin
_SURE = 1 << 16


class Margin:
    """The side's points less the mean of the other sides', whatever the match score.

    Only a target that must be hit exactly is heeded, since it changes what a play scores.
    """

    pools_others = True

    def __init__(self, view: View) -> None:
        self.side, self.sides = view.rules.side_of(view.seat), view.rules.sides
        self.point = point_worth(view.rules)
        self.needs = needs_of(view) if _must_finish(view) else (NO_TARGET,) * self.sides

    def worth(self, points: Points) -> int:
        return self.point * (points[self.side] * self.sides - sum(points)) // (self.sides - 1)


class MatchOdds(Margin):
    """The chance of winning the match, stretched so that a usual round is worth its points."""

    pools_others = False

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.needs = needs_of(view)
        # A round's usual award. A side's chances go as (needed + 3 awards) ** -3, which is within
        # a few points in a hundred of a race between equal players.
        usual = 13 if view.rules.never_drawn == view.rules.boneyard else 20
        self._award = max(usual * POINT // self.point, 1)
        won, lost = (
            self._chance(tuple(self._award * (side == paid) for side in range(self.sides)))
            for paid in (self.side, (self.side + 1) % self.sides)
        )
        self._spread = max(won - lost, _SURE // 50)
        self._known: dict[Points, int] = {}

    def _chance(self, points: Points) -> int:
        left = [need - scored for need, scored in zip(self.needs, points, strict=True)]
        if min(left) <= 0:
            return _SURE if left[self.side] == min(left) else 0
        pace = [(1 << 64) // (need + 3 * self._award) ** 3 for need in left]
        return _SURE * pace[self.side] // sum(pace)

    def worth(self, points: Points) -> int:
        if points not in self._known:
            match = 2 * self._award * self.point * self._chance(points) // self._spread
            self._known[points] = match + super().worth(points) // 16  # the margin breaks ties
        return self._known[points]


class SixLoveOdds(MatchOdds):
    """It matters who wins a round: a seat without a score can wipe out the leader's."""

    def __init__(self, view: View) -> None:
        self._scores, self._target = view.scores, view.rules.target
        super().__init__(view)

    def _chance(self, points: Points) -> int:
        scores = tuple(map(sum, zip(self._scores, points, strict=True)))
        return _six_love_chance((*scores[self.side :], *scores[: self.side]), self._target)


@cache
def _six_love_chance(scores: Scores, target: int) -> int:
    """The first side's, if every round is worth 1 and is anybody's."""
    sides = len(scores)
    if all(scores):
        return _SURE // sides
    if max(scores) >= target:
        return _SURE if scores[0] >= target else 0
    return sum(_six_love_chance(credited(scores, n, 1), target) for n in range(sides)) // sides


def needs_of(view: View) -> tuple[int, ...]:
    return tuple(view.rules.target - score for score in view.scores)


def _is_near(view: View) -> bool:
    return min(needs_of(view)) * point_worth(view.rules) <= _NEAR


def _must_finish(view: View) -> bool:
    return isinstance(view.rules.tallying, Exact) and _is_near(view)


def goal_of(view: View, for_match: bool) -> Margin:
    if for_match and isinstance(view.rules.tallying, SixLove) and any(view.scores):
        return SixLoveOdds(view)
    plays_for_match = _must_finish(view) or (for_match and _is_near(view))
    return MatchOdds(view) if plays_for_match else Margin(view)
