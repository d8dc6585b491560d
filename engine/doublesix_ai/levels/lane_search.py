"""Master's choice in the lanes."""

from collections.abc import Iterator, Sequence

from doublesix.moves import Move
from doublesix.view import View

from ..chance import Chance
from ..inference.conventions import Manners
from ..lanes.comparison import Comparison
from ..stakes import POINT
from .goals import Margin
from .methods import Method

# Head starts. Moves that are all but equal then come out the same way under any seed.
_FOR_FAVOUR = POINT // 16  # for each step of a convention's
_FOR_INSTINCT = POINT // 6
_NEGLIGIBLE = POINT // 8


def search_in_lanes(
    view: View, moves: Sequence[Move], method: Method, goal: Margin, chance: Chance
) -> Iterator[Move]:
    """The best move so far, after each turn played. The first of `moves` is Casual's."""
    manners, best = Manners(view.rules, view.history, view.seat), moves[0]
    starts = {move: _FOR_INSTINCT * (move == best) for move in moves}
    for move in moves:
        if move.kind == "play":
            showing = (end.number for end in view.chain.lay(move).ends)
            starts[move] += _FOR_FAVOUR * manners.favour(showing)
    comparison, running = Comparison(view, goal.worth, goal.needs, chance), list(moves)

    def contends(move: Move) -> bool:
        gap, error = comparison.lead(best, move)
        return move == best or 2 * (gap + starts[best] - starts[move] + _NEGLIGIBLE) < 5 * error

    turns = 0
    while len(running) > 1 and turns < method.turns:
        for _ in comparison.batch(running, method.lanes):
            turns += 1
            yield best
        best = max(running, key=lambda move: comparison.worth(move).mean + starts[move])
        running = list(filter(contends, running))
    yield best
