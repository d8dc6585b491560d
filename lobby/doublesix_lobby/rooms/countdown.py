"""The time that a player has left before they forfeit."""

import asyncio
from collections.abc import Callable, Sequence

from doublesix_table.table import Table

from ..limits import Limits
from ..messages import Clock


class Countdown:
    """Runs only while somebody is there to be kept waiting, so an outage costs nobody a match."""

    def __init__(self, limits: Limits, forfeit: Callable[[int, str], None]) -> None:
        self._limits, self._forfeit = limits, forfeit
        self._loop = asyncio.get_running_loop()
        # By seat, cause and revision: a move restarts an idle count, and reconnecting does not.
        self._deadlines: dict[tuple[int, str, int], float] = {}
        self._timer: asyncio.TimerHandle | None = None

    def follow(self, table: Table, present: Sequence[bool]) -> None:
        running = {}
        if not table.over and len(table.humans) > 1 and any(present):
            for seat in table.humans:
                if not present[seat]:
                    running[seat, "away", 0] = self._limits.away
                if table.turn == seat or (table.ready and seat not in table.ready):
                    running[seat, "idle", table.revision] = self._limits.idle
        now = self._loop.time()
        deadlines = {key: self._deadlines.get(key, now + running[key]) for key in running}
        self.stop()
        self._deadlines = deadlines
        if deadlines:
            seat, why, when = self._soonest()
            self._timer = self._loop.call_at(when, self._forfeit, seat, why)

    def stop(self) -> None:
        self._deadlines = {}
        if self._timer:
            self._timer.cancel()

    def describe(self) -> Clock | None:
        if not self._deadlines:
            return None
        seat, why, when = self._soonest()
        return {"seat": seat, "why": why, "seconds": max(round(when - self._loop.time()), 0)}

    def _soonest(self) -> tuple[int, str, float]:
        (seat, why, _), when = min(self._deadlines.items(), key=lambda item: item[1])
        return seat, why, when
