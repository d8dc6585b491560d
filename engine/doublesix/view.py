"""What one seat knows."""

from dataclasses import dataclass

from .layouts import Chain, Layout
from .moves import Move, Step
from .rules import Rules
from .rules.lead import highest
from .tiles import Tile


def moves_for(
    layout: Layout, seat: int, hand: tuple[Tile, ...], boneyard: int, forced_lead: bool
) -> tuple[Move, ...]:
    """The legal moves of the seat to move. They depend on nothing that it cannot see."""
    if forced_lead and layout.awaits_lead:
        hand = (highest(hand),)
    return layout.moves(seat, hand, boneyard)


@dataclass(frozen=True, slots=True)
class View:
    """A seat's own tiles, the round's public history and the counts. Nothing else."""

    rules: Rules
    seat: int
    hand: tuple[Tile, ...]  # sorted, so that it says nothing of the shuffle
    drawn: tuple[Tile, ...]  # this seat's own draws, in order
    history: tuple[Step, ...]
    layout: Layout
    hand_sizes: tuple[int, ...]
    boneyard: int  # tiles face down, with those that are never drawn
    scores: tuple[int, ...]  # by side, with this round's points so far
    round_number: int
    turn: int | None
    forced_lead: bool  # the round opens with the highest tile dealt

    @property
    def chain(self) -> Chain:
        """The layout, for code that plays only line games."""
        assert isinstance(self.layout, Chain)
        return self.layout

    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves; none unless it is to move."""
        if self.turn != self.seat:
            return ()
        return moves_for(self.layout, self.seat, self.hand, self.boneyard, self.forced_lead)
