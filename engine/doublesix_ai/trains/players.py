"""The levels at trains. Only four can be told apart, and the other two play as the nearest."""

from collections.abc import Sequence
from operator import mul

from doublesix.moves import Move
from doublesix.view import View

from ..chance import Chance
from ..masks import bit_of
from .lines import cost_of
from .outlook import Facts, Outlook, Turn
from .planner import planned
from .voids import Voids
from .weights import WEIGHTS

NEAREST = {"steady": "casual", "sharp": "master"}
_BY_PHASE = tuple(zip(*(WEIGHTS[name] for name in Facts._fields), strict=True))


def move_for(view: View, level: str, chance: Chance) -> Move:
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    level = NEAREST.get(level, level)
    if level == "master":
        return master(view, moves)
    if level == "casual":
        return planned(view, moves)
    plays = chance.shuffled([move for move in moves if move.kind == "play"])
    if level == "eager":
        return max(plays, key=lambda play: cost_of(bit_of(play.tile), view.rules.blank))
    return plays[0]


def master(view: View, moves: Sequence[Move]) -> Move:
    outlook = Outlook(view, Voids.of(view))
    return max(outlook.turns(moves), key=lambda turn: worth(outlook, turn)).first


def worth(outlook: Outlook, turn: Turn) -> int:
    return sum(map(mul, _BY_PHASE[outlook.phase], outlook.facts(turn)))
