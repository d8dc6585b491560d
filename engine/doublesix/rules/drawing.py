"""When a seat draws, and when it passes."""

from typing import NamedTuple

from .. import english
from ..moves import DRAW, PASS, Move
from ..phrases import Phrase


class Drawing(NamedTuple):
    never_drawn: int
    by_choice: bool  # a seat that can play may draw instead, so a draw shows nothing

    def moves(self, plays: tuple[Move, ...], boneyard: int) -> tuple[Move, ...]:
        """The moves of a seat that has these plays."""
        if boneyard > self.never_drawn and (self.by_choice or not plays):
            return (*plays, DRAW)
        return plays or (PASS,)

    def refusal(self, move: Move, legal: tuple[Move, ...], boneyard: int) -> Phrase:
        """Why a draw or a pass is not among the legal moves."""
        if move == PASS:
            return english.MUST_DRAW() if legal == (DRAW,) else english.MAY_NOT_PASS()
        if boneyard > self.never_drawn:
            return english.MAY_NOT_DRAW()
        return english.NEVER_DRAWN() if boneyard else english.NOTHING_TO_DRAW()
