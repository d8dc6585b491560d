"""The AI at Mexican Train. No grader of trains agrees with the arena, so it is not graded."""

from collections.abc import Iterator, Sequence

from doublesix.moves import Move
from doublesix.phrases import Phrase
from doublesix.tiles import Tile
from doublesix.view import View

from ..chance import Chance
from ..trains import master, planner
from ..trains.reasons import reason_for
from .strategy import Strategy


class TrainsStrategy(Strategy):
    def casual(self, view: View, moves: Sequence[Move]) -> Move:
        return planner.planned(view, moves)

    def master(self, view: View, chance: Chance) -> Iterator[Move]:
        yield master.best_move(view)

    def explain(self, view: View, move: Move) -> Phrase:
        return reason_for(view, move)

    def longest_train(self, view: View) -> tuple[list[Tile], bool]:
        return planner.longest_train(view)
