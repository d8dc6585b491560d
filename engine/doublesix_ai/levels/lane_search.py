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

# Head starts, so that moves that are all but equal come out the same way under any seed.
_FOR_OPINION = POINT // 10  # for each unit of the policy's score
_FOR_FAVOUR = POINT // 16  # for each step of a convention's
_NEGLIGIBLE = POINT // 8


def search_in_lanes(
    view: View, moves: Sequence[Move], method: Method, goal: Margin, chance: Chance
) -> Iterator[Move]:
    """The best move so far, after each turn played. Ties go to the earlier move."""
    comparison = Comparison(view, goal, chance)
    running, best, turns = list(moves), moves[0], 0
    starts: dict[Move, int] = {}

    def contends(move: Move) -> bool:
        gap, error = comparison.lead(best, move)
        return move == best or gap + starts[best] - starts[move] + _NEGLIGIBLE < 2 * error

    while len(running) > 1 and turns < method.turns:
        # Most choices are settled by the first batch. Wider ones cost less for each lane.
        for _ in comparison.batch(running, method.lanes * (2 if turns else 1)):
            turns += 1
            yield best
        starts = starts or _head_starts(view, comparison.opinions(moves))
        best = max(running, key=lambda move: comparison.worth(move).mean + starts[move])
        running = list(filter(contends, running))
    yield best


def _head_starts(view: View, opinions: dict[Move, int]) -> dict[Move, int]:
    manners, starts = Manners(view.rules, view.history, view.seat), {}
    for move, opinion in opinions.items():
        ends = view.chain.lay(move).ends if move.kind == "play" else ()
        favour = manners.favour(end.number for end in ends)
        starts[move] = _FOR_OPINION * opinion + _FOR_FAVOUR * favour
    return starts
