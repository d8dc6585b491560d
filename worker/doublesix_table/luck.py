"""How a round swung for one seat, and how much of that was luck."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from doublesix.moves import DRAW
from doublesix.round import Round
from doublesix_ai.coach.analysis import tidy
from doublesix_ai.coach.outlook import outlook

from .review import Decision, given_away, margin_so_far

DEAL_EFFORT = 4  # the deal's luck is one number, so it gets more deals than a step of the swing


class RoundReview(NamedTuple):
    """A margin is the side's points in the round less the mean of the other sides'."""

    round: int
    seat: int
    decisions: tuple[Decision, ...]
    swing: tuple[tuple[int, float], ...]  # moves made, and the final margin that the seat expected
    margin: float  # to a point, or a hundredth of a round; so far, if the round is unfinished
    luck: float
    deal_luck: float  # what the seat could expect of its hand and the lead
    draw_luck: float  # how much better its own draws were than the average draw
    lost: float


def weigh_luck(
    played: Round, seat: int, decisions: Sequence[Decision]
) -> Generator[None, None, RoundReview]:
    positions, history = list(played.positions()), played.history
    drawing = [step.seat == seat and step.move == DRAW for step in history]
    graded = {decision.move - 1: decision.expected for decision in decisions}
    swing: list[float] = []
    deal_luck = draw_luck = 0.0
    for made, position in enumerate(positions):
        # Luck is a change in the plain outlook, which a grade's other method would tilt.
        drew, draws = made > 0 and drawing[made - 1], drawing[made : made + 1] == [True]
        so_far, chooses = margin_so_far(position, seat), made in graded
        if position.turn is None:
            expected = so_far
        elif made and chooses and not drew:
            expected = graded[made]
        elif made and _uneventful(played, seat, made, drew, draws and not chooses):
            expected = swing[-1]
        else:
            effort = 1 if made else DEAL_EFFORT
            expected = so_far + (yield from outlook(position.view(seat), effort=effort))
        if not made:
            deal_luck = expected
        if drew:
            draw_luck += expected
        if draws and chooses:  # drawing was a choice, and only its result is luck
            draw_luck -= so_far + (yield from outlook(position.view(seat), draws=True))
        elif draws:
            draw_luck -= expected
        swing.append(graded.get(made, expected))

    exactly = margin_so_far(played, seat)
    margin = tidy(exactly) if played.rules.tallying.of_rounds else round(exactly)
    if played.turn is None:
        swing[-1] = margin
    deal_luck, draw_luck = tidy(deal_luck), tidy(draw_luck)
    return RoundReview(
        round=played.number,
        seat=seat,
        decisions=tuple(decisions),
        swing=tuple(enumerate(map(tidy, swing))),
        margin=margin,
        luck=tidy(deal_luck + draw_luck),
        deal_luck=deal_luck,
        draw_luck=draw_luck,
        lost=given_away(decisions),
    )


def _uneventful(played: Round, seat: int, made: int, drew: bool, must_draw: bool) -> bool:
    """Whether a position needs no outlook of its own, and leaves the luck as it is."""
    if drew or must_draw:
        return drew and must_draw  # along a run of draws, the steps between cancel out
    by, move, _ = played.history[made - 1]
    if by != seat and move.kind == "play":
        return played.rules.top > 6  # among so many tiles, one tells less than the noise
    if by != seat:
        return move == DRAW  # the tile or the pass that ends the run will tell
    return made > 1 and move.kind == "pass"  # its own pass tells a seat nothing
