"""What came of a move in one guessed deal: the raw material of a reason."""

from typing import NamedTuple

from ..kernel.ends import SCORED, TILE
from ..kernel.playouts import Trail
from ..kernel.position import Points


class Sequel(NamedTuple):
    """From the mover's side. The first five are of each seat's next turn."""

    next_stuck: bool
    partner_stuck: bool
    stuck: bool
    given: int  # the next seat's count
    taken: int  # the mover's own
    out: bool
    others_out: bool
    block_won: bool
    block_lost: bool
    paid: int  # to another side, at the round's end
    gained: int = 0  # by its own side, then

    @property
    def won(self) -> bool:
        return self.out or self.block_won


def sequel_of(trail: Trail, points: Points, seats: int) -> Sequel:
    mover, sides = trail[0][0], len(points)
    stuck: dict[int, bool] = {}
    counts: dict[int, int] = {}
    awards, moved_on = list(points), False
    for seat, hand, ends, play in trail:
        distance, scored = (seat - mover) % seats, play[SCORED] if play else 0
        awards[seat % sides] -= scored
        moved_on = moved_on or distance > 0
        if moved_on:
            stuck.setdefault(distance, not hand & ends.fits)
            if not play or play[TILE]:  # a draw does not end a turn
                counts.setdefault(distance, scored)
    last, hand, _, play = trail[-1]
    went_out, blocked = bool(play and play[TILE] == hand), play is None
    ours = last % sides == mover % sides
    award = awards.pop(mover % sides)
    paid = max(*awards, 0)
    return Sequel(
        next_stuck=stuck.get(1, False),
        partner_stuck=sides < seats and stuck.get(2, False),
        stuck=stuck.get(0, False),
        given=counts.get(1, 0),
        taken=counts.get(0, 0),
        out=went_out and ours,
        others_out=went_out and not ours,
        block_won=blocked and award > paid,
        block_lost=blocked and paid > award,
        paid=paid,
        gained=award,
    )
