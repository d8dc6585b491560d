"""What one seat knows."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from .layouts import Chain, Layout
from .moves import PASS, Move, Step
from .rules import Rules
from .rules.bonuses import Bonus
from .rules.lead import highest
from .tiles import Tile


class Known(Protocol):
    """What the whole table knows of a round."""

    @property
    def rules(self) -> Rules: ...
    @property
    def layout(self) -> Layout: ...
    @property
    def history(self) -> tuple[Step, ...]: ...
    @property
    def forced_lead(self) -> bool: ...


def moves_for(known: Known, seat: int, hand: tuple[Tile, ...], boneyard: int) -> tuple[Move, ...]:
    """The legal moves of the seat to move. They depend on nothing that it cannot see."""
    layout = known.layout
    if layout.awaits_lead and known.forced_lead:
        return layout.moves(seat, (highest(hand),), boneyard)
    moves = layout.moves(seat, hand, boneyard)
    return (*moves, PASS) if known.rules.leading.may_pass and not known.history else moves


class Outset(NamedTuple):
    """How things stood in a position that was given as it lay, with no order of play."""

    laid: int  # the history begins with this many plays by `NOBODY`
    turn: int
    holds: tuple[int, ...]
    lacks: tuple[frozenset[int], ...]  # by seat, the numbers that it did not have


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
    ties: int = 0  # the rounds tied in a row before this one
    bonuses: tuple[Bonus, ...] = ()
    outset: Outset | None = None

    @property
    def chain(self) -> Chain:
        """The layout, for code that plays only line games."""
        assert isinstance(self.layout, Chain)
        return self.layout

    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves; none unless it is to move."""
        if self.turn != self.seat:
            return ()
        return moves_for(self, self.seat, self.hand, self.boneyard)
