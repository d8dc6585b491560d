"""Moves and their notation."""

import re
from typing import Literal, NamedTuple

from .errors import UnreadableMoveError, quote
from .tiles import Tile

ARMS = ("W", "E", "N", "S")
ARM_NAMES = {"W": "west", "E": "east", "N": "north", "S": "south"}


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

    def __str__(self) -> str:
        if self.kind != "play":
            return self.kind
        return f"{self.inner}-{self.outer} {self.arm}".rstrip()


DRAW = Move("draw")
PASS = Move("pass")

# Word processors turn a typed hyphen into a dash.
_PLAY = re.compile(r"([0-6]) ?[-|:\u2010-\u2014\u2212] ?([0-6]) ?([wens]?)")


def parse_move(text: object) -> Move:
    """Reads a move as people type it, without asking whether it is legal.

    >>> str(parse_move(" 6|3  w"))
    '6-3 W'
    """
    words = " ".join(text.lower().split()) if isinstance(text, str) else ""
    for move in (DRAW, PASS):
        if words == move.kind:
            return move
    found = _PLAY.fullmatch(words)
    if not found:
        raise UnreadableMoveError(f"{quote(text)} is not a move; write 6-4, 6-3 W, draw or pass")
    return Move("play", int(found[1]), int(found[2]), found[3].upper())
