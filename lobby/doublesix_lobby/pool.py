"""Where computers think: never on the event loop, and for less time when many are waiting."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor

from doublesix import Move
from doublesix_ai import choose
from doublesix_ai.levels import METHODS
from doublesix_ai.players import think
from doublesix_table.table import Request

from .limits import Limits

log = logging.getLogger(__name__)

INSTINCT = "casual"  # how a level that searches plays when there is no time to
# The lobby is overloaded once this share of its recent searches had no time.
OVERLOAD, RECENT, RECENT_SECONDS = 1 / 3, 30, 60


def best_within(request: Request, seconds: float) -> Move:
    deadline = time.monotonic() + seconds
    for thought in think(*request):  # noqa: B007 (the last is wanted)
        if time.monotonic() >= deadline:
            break
    return thought.move


def _begin_work() -> None:
    """A worker yields the processor to the lobby, and never outlives it, even a killed one."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=_end_with_the_lobby, daemon=True).start()


def _end_with_the_lobby() -> None:
    lobby = multiprocessing.parent_process()
    assert lobby is not None
    lobby.join()
    os._exit(0)


class Pool:
    """Searches go to processes. Instant levels have a thread, so they never queue behind one."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._thread = ThreadPoolExecutor(1)
        self._processes: ProcessPoolExecutor | None = None  # started by the first search
        self._free = asyncio.Semaphore(limits.thinkers)
        self._searches = 0  # running or waiting
        self._loop = asyncio.get_running_loop()
        self._recent: deque[tuple[float, bool]] = deque(maxlen=RECENT)  # when, and if it missed

    @property
    def overloaded(self) -> bool:
        since = self._loop.time() - RECENT_SECONDS
        return sum(missed for when, missed in self._recent if when > since) >= OVERLOAD * RECENT

    def affordable(self, level: str) -> str:
        """The level that a table may be told that it faces."""
        return INSTINCT if level in METHODS and self.overloaded else level

    async def move_for(self, request: Request) -> tuple[Move, bool]:
        """The move, and whether it stands in for a search that could not be made."""
        view, level, seed = request
        searching = level in METHODS and len(view.legal_moves()) > 1
        if searching:
            move = await self._search(request)
            self._recent.append((self._loop.time(), move is None))
            if move:
                return move, False
        level = INSTINCT if level in METHODS else level
        return await self._loop.run_in_executor(self._thread, choose, view, level, seed), searching

    def stop(self) -> None:
        for executor in filter(None, (self._thread, self._processes)):
            executor.shutdown(cancel_futures=True)

    async def _search(self, request: Request) -> Move | None:
        """None if its time ran out in the queue, or it had no process."""
        loop, limits = self._loop, self._limits
        if self._searches >= limits.searches:
            return None
        due = loop.time() + limits.thinking
        self._searches += 1
        try:
            async with self._free:
                share = limits.thinking * limits.thinkers / self._searches
                seconds = min(share, due - loop.time())
                return await self._run(request, seconds) if seconds > 0 else None
        except OSError as error:
            log.warning("a thinking process could not be used: %s", error)
            return None
        finally:
            self._searches -= 1

    async def _run(self, request: Request, seconds: float) -> Move | None:
        # Not forked: a child would hold the lobby's sockets and its database open.
        processes = self._processes = self._processes or ProcessPoolExecutor(
            self._limits.thinkers, multiprocessing.get_context("spawn"), _begin_work
        )
        try:
            return await asyncio.wrap_future(processes.submit(best_within, request, seconds))
        except BrokenExecutor:
            log.warning("a thinking process has died, and another will be started")
            if self._processes is processes:
                self._processes = None
            return None
