"""Every duel that the lobby holds, and for how long."""

import asyncio
import time
from collections.abc import Callable

from ..guests import Guest
from ..limits import Limits
from ..store import MATCHES, Store
from .duel import Duel
from .pool import Pool
from .results import Results


class Register:
    def __init__(
        self, store: Store, pool: Pool, limits: Limits, release: Callable[[Guest], None]
    ) -> None:
        self._store, self._pool, self._limits, self._release = store, pool, limits, release
        self._rooms: dict[str, Duel] = {}
        self._used: dict[str, float] = {}  # when somebody was last seen there, in the loop's time
        self._loop = asyncio.get_running_loop()
        self.of: dict[Guest, Duel] = {}
        self.results = Results(store, limits)
        store.restore(MATCHES, lambda name, kept: self._add(Duel(store, pool, limits, name, kept)))
        self._sweep()

    def open(self, guests: list[Guest], game: str) -> None:
        if len(self._rooms) >= self._limits.matches:
            deserted = (room for room in self._rooms.values() if not any(room.present))
            self._close(min(deserted, key=lambda room: self._used[room.id]))
        room = Duel.dealt(self._store, self._pool, self._limits, guests, game)
        self._add(room)
        room.changed()

    def rematch(self, room: Duel, guest: Guest) -> None:
        """Offers a rematch, or deals one if the other guest has offered it."""
        if room.agree_to_rematch(guest):
            self._remove(room)
            self.open(list(filter(None, room.guests)), room.table.match.preset)

    def leave(self, guest: Guest) -> None:
        room = self.of.pop(guest, None)
        if room and not room.begun:
            room.guests[room.guests.index(guest)] = None
            self._close(room)
        elif room:
            room.leave(guest)
            if not any(room.guests):
                self._close(room)

    def disconnected(self, guest: Guest) -> None:
        if room := self.of.get(guest):
            self._used[room.id] = self._loop.time()
            room.presence_changed()

    def stop(self) -> None:
        self._sweeper.cancel()
        for room in self._rooms.values():
            room.stop()

    def _add(self, room: Duel) -> None:
        self._rooms[room.id], self._used[room.id] = room, self._loop.time()
        self.of |= dict.fromkeys(filter(None, room.guests), room)

    def _remove(self, room: Duel) -> None:
        room.stop()
        del self._rooms[room.id], self._used[room.id]
        self._store.put(MATCHES, room.id, None)

    def _close(self, room: Duel) -> None:
        self._remove(room)
        for guest in filter(None, room.guests):
            if not guest.connection and (result := room.result_for(room.guests.index(guest))):
                self.results.keep(guest.key, result)
            del self.of[guest]
            guest.send({"type": "unseated"})
            self._release(guest)

    def _sweep(self) -> None:
        retention, now = self._limits.retention, self._loop.time()
        for room in list(self._rooms.values()):
            if any(room.present):
                self._used[room.id] = now
            since_end = 0 if room.ended is None else time.time() - room.ended
            if max(since_end, now - self._used[room.id]) >= retention:
                self._close(room)
        self.results.sweep()
        self._sweeper = self._loop.call_later(retention / 60, self._sweep)
