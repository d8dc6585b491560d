"""Master at trains: the turn whose facts weigh the most."""

from operator import mul

from doublesix.moves import Move
from doublesix.view import View

from ..inference.voids import Voids
from .outlook import Facts, Outlook, Turn
from .weights import WEIGHTS

_BY_PHASE = tuple(zip(*(WEIGHTS[name] for name in Facts._fields), strict=True))


def best_move(view: View) -> Move:
    outlook = Outlook(view, Voids.of(view))
    return max(outlook.turns(view.legal_moves()), key=lambda turn: worth(outlook, turn)).first


def worth(outlook: Outlook, turn: Turn) -> int:
    return sum(map(mul, _BY_PHASE[outlook.phase], outlook.facts(turn)))
