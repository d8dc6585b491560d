"""What the end of a round is worth to a seat, in 64ths of a point."""

from doublesix.view import View

from ..kernel.position import NO_TARGET, Points
from ..net.scoring import POINT

_NEAR = 50  # points from the target at which the match starts to matter more than the margin
_SURE = 1 << 16


class Margin:
    """The side's points less the mean of the other sides', whatever the match score."""

    def __init__(self, view: View) -> None:
        self.side, self.sides = view.rules.side_of(view.seat), view.rules.sides
        self.needs = (NO_TARGET,) * self.sides

    def worth(self, points: Points) -> int:
        return POINT * (points[self.side] * self.sides - sum(points)) // (self.sides - 1)


class MatchOdds(Margin):
    """The chance of winning the match, stretched so that a usual round is worth its points."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.needs = needs_of(view)
        # A round's usual award. A side's chances go as (needed + 3 awards) ** -3, which is within
        # a few points in a hundred of a race between equal players.
        self._award = 13 if view.rules.never_drawn == view.rules.boneyard else 20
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
            match = 2 * self._award * POINT * self._chance(points) // self._spread
            self._known[points] = match + super().worth(points) // 16  # the margin breaks ties
        return self._known[points]


def needs_of(view: View) -> tuple[int, ...]:
    return tuple(view.rules.target - score for score in view.scores)


def match_goal(view: View) -> Margin:
    return MatchOdds(view) if min(needs_of(view)) <= _NEAR else Margin(view)
