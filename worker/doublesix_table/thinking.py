"""The computer's thinking against a clock: cut short on a slow device, and paced for the eye."""

from collections import deque
from collections.abc import Callable, Generator
from random import Random

from doublesix import Move, View
from doublesix_ai.players import think

from .table import Request

Clock = Callable[[], float]  # seconds
PATIENCE = 3.0
STUCK_SHARE = 0.6  # of the pause, for a draw or a pass: there is less to follow
FOLLOWING_SHARE = 0.4
LAP = 3.5  # pauses, at most, for all the other seats to have a turn


def plainly_forced(view: View, move: Move) -> bool:
    """Whether the move itself shows that there was no other, so that its timing hides nothing."""
    return move.kind != "play" and bool(view.layout.lacking(view.seat, move, goes_on=False))


def share_of_pause(view: View, move: Move) -> float:
    """A large table's turns are shorter, and so is each tile that follows another in one turn."""
    last = view.history[-1] if view.history else None
    follows = last and last.seat == view.seat and last.move.kind == "play"
    share = FOLLOWING_SHARE if follows else STUCK_SHARE if plainly_forced(view, move) else 1
    return share * min(1, LAP / (view.rules.seats - 1))


def decide(request: Request, clock: Clock) -> Generator[float, None, Move]:
    """Thinks in slices, and settles for the best move so far once patience runs out."""
    deadline = clock() + PATIENCE
    for thought in think(*request):
        if clock() >= deadline and not thought.certain:
            break
        yield 0
    return thought.move


class Pacer:
    """Holds a computer's move back so that it can be followed, and so its timing tells nothing."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.pause = 0.0
        self._thinking_times: dict[str, deque[float]] = {}

    def turn(self, request: Request) -> Generator[float, None, Move]:
        """Yields the seconds to wait before going on, then returns the move."""
        began = self.clock()
        move = yield from decide(request, self.clock)
        times = self._thinking_times.setdefault(request.level, deque(maxlen=16))
        seen_to_be_stuck = plainly_forced(request.view, move)
        due = self.pause * share_of_pause(request.view, move)
        if len(request.view.legal_moves()) > 1:
            times.append(self.clock() - began)
        elif times and self.pause and not seen_to_be_stuck:
            # A forced move borrows the time that a chosen one took on this device.
            due = max(due, Random(request.seed).choice(times))
        while (left := began + due - self.clock()) > 0:
            yield left
        return move
