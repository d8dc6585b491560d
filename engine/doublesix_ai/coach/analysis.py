"""Every legal move of a view with its value, as the analysis board and programs get it."""

from collections.abc import Iterator, Sequence

from doublesix.view import View

from .evaluation import Evaluation, evaluate


def evaluations(view: View, seed: int) -> Iterator[Evaluation | None]:
    """Ever closer values of the whole round's margin, with None between slices."""
    so_far = margin(_gains(view), view.rules.side_of(view.seat))
    for found in evaluate(view, seed):
        if found:
            whole = [
                each._replace(value=tidy(so_far + each.value), error=round(each.error, 4))
                for each in found.candidates
            ]
        yield found and found._replace(candidates=whole)


def _gains(view: View) -> list[int]:
    gains = [0] * view.rules.sides
    for seat, _, points in view.history:
        gains[view.rules.side_of(seat)] += points
    for bonus in view.bonuses:
        gains[bonus.side] += bonus.points
    return gains


def margin(points: Sequence[int], side: int) -> float:
    """A side's points less the mean of the other sides'."""
    return points[side] - (sum(points) - points[side]) / (len(points) - 1)


def tidy(number: float) -> float:
    return round(number, 2) + 0.0  # never -0.0
