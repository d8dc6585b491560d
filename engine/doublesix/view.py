"""What one seat knows."""

from dataclasses import dataclass
from typing import NamedTuple

from .chain import Chain
from .moves import DRAW, PASS, Move
from .rules import Rules
from .tiles import Tile


class Step(NamedTuple):
    """One move as the whole table saw it."""

    seat: int
    move: Move
    points: int  # scored by the play itself


def moves_for(
    chain: Chain, hand: tuple[Tile, ...], boneyard: int, forced_lead: bool
) -> tuple[Move, ...]:
    """The legal moves of the seat to move. They depend on nothing that it cannot see."""
    if not chain.length:
        leads = [max(hand, key=lambda tile: tile.lead_rank)] if forced_lead else hand
        return tuple(chain.plays(leads))
    plays = tuple(chain.plays(hand))
    if boneyard > chain.rules.never_drawn and (chain.rules.matadors or not plays):
        return (*plays, DRAW)
    return plays or (PASS,)


@dataclass(frozen=True, slots=True)
class View:
    """A seat's own tiles, the round's public history and the counts. Nothing else."""

    rules: Rules
    seat: int
    hand: tuple[Tile, ...]  # sorted, so that it says nothing of the shuffle
    drawn: tuple[Tile, ...]  # this seat's own draws, in order
    history: tuple[Step, ...]
    chain: Chain
    hand_sizes: tuple[int, ...]
    boneyard: int  # tiles face down, with those that are never drawn
    scores: tuple[int, ...]  # by side, with this round's points so far
    round_number: int
    turn: int | None

    @property
    def forced_lead(self) -> bool:
        return self.rules.forces_lead(self.round_number)

    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves; none unless it is to move."""
        if self.turn != self.seat:
            return ()
        return moves_for(self.chain, self.hand, self.boneyard, self.forced_lead)
