"""Moves, and a round's history of them."""

from typing import Literal, NamedTuple

from .tiles import Tile


class Move(NamedTuple):
    """A play, a draw or a pass.

    A play's `inner` half touches the chain and its `outer` half is left showing. The lead has
    no arm: its inner half is the high one, and lies to the west.

    >>> str(Move("play", 6, 3, "W"))
    '6-3 W'
    """

    kind: Literal["play", "draw", "pass"]
    inner: int = 0
    outer: int = 0
    arm: str = ""

    @property
    def tile(self) -> Tile:
        if self.kind != "play":
            raise ValueError(f"a {self.kind} names no tile")
        return Tile.of(self.inner, self.outer)

    @property
    def turned(self) -> "Move":
        """The same tile on the same arm, the other way round."""
        return Move(self.kind, self.outer, self.inner, self.arm)

    def __str__(self) -> str:
        if self.kind != "play":
            return self.kind
        return f"{self.inner}-{self.outer} {self.arm}".rstrip()


DRAW = Move("draw")
PASS = Move("pass")
NOBODY = -1  # the seat of a play that is known only from where its tile lies


class Step(NamedTuple):
    """One move as the whole table saw it."""

    seat: int
    move: Move
    points: int  # scored by the play itself
