"""The AI at Chicken Foot. Like Mexican Train, it is not graded."""

from collections.abc import Iterator, Sequence
from operator import mul

from doublesix.moves import Move
from doublesix.phrases import Phrase
from doublesix.view import View

from ..chance import Chance
from ..inference.voids import Voids
from ..tree.outlook import Facts, Outlook, tree_of
from ..tree.reasons import reasons_for
from ..tree.weights import WEIGHTS
from .strategy import Strategy

# What Casual would give for each, in pips.
_DOUBLE, _PLAY_IN_HAND = 10, 6


class TreeStrategy(Strategy):
    def casual(self, view: View, moves: Sequence[Move]) -> Move:
        """It sheds doubles and pips, and keeps a play for its next turn."""

        def appeal(play: Move) -> int:
            left = [tile for tile in view.hand if tile != play.tile]
            shown = {end.number for end in tree_of(view).lay(play).ends}
            can_play = any(shown.intersection(tile) for tile in left)
            shed = view.rules.awarding.held([play.tile])
            return shed + _DOUBLE * play.tile.is_double + _PLAY_IN_HAND * can_play

        return max(moves, key=appeal)

    def master(self, view: View, chance: Chance) -> Iterator[Move]:
        outlook = Outlook(view, Voids.of(view))
        weights = [WEIGHTS[name][outlook.phase] for name in Facts._fields]
        yield max(view.legal_moves(), key=lambda play: sum(map(mul, weights, outlook.facts(play))))

    def explain(self, view: View, move: Move) -> Phrase:
        facts = reasons_for(view, move) if move.kind == "play" else iter(())
        return next(facts, None) or super().explain(view, move)
