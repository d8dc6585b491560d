"""Every friends' table that the lobby holds: how many, for how long, and who may do what."""

import asyncio
import time
from collections.abc import Callable, Mapping
from typing import Any

from doublesix_table.refusals import RefusalError

from .. import english
from ..fields import (
    Terms,
    read_id,
    read_level,
    read_reaction,
    read_seat,
    read_switch,
    read_terms,
)
from ..guests import Guest
from ..limits import Limits
from ..messages import ToLobby
from ..rooms.pool import Pool
from ..store import GATHERINGS, Store
from .codes import Guesses, new_code
from .gathering import Gathering, newly_gathered
from .links import link_to

SWEEP = 60  # seconds
STAMP = 3_600  # seconds between saves of a table whose people are there but do nothing


class Tables:
    def __init__(
        self, store: Store, pool: Pool, limits: Limits, home: str, release: Callable[[Guest], None]
    ) -> None:
        self._store, self._pool, self._limits = store, pool, limits
        self._home, self._release = home, release
        self._tables: dict[str, Gathering] = {}  # by code
        self._opened_from: dict[str, str] = {}  # addresses, by code; never on disk
        self._guesses = Guesses(limits)
        self.of: dict[Guest, Gathering] = {}
        store.restore(GATHERINGS, self._restore)
        self._sweep()

    def open(self, host: Guest, terms: Terms) -> None:
        """Past a limit it refuses: no table makes way for another."""
        limits, address = self._limits, _address_of(host)
        if len(self._tables) >= limits.tables:
            raise RefusalError("limit", english.TOO_MANY_TABLES(limit=limits.tables))
        if list(self._opened_from.values()).count(address) >= limits.tables_an_address:
            raise RefusalError("limit", english.ADDRESS_HAS_TABLES(limit=limits.tables_an_address))
        code = next(code for code in iter(new_code, None) if code not in self._tables)
        self._restore(code, newly_gathered(terms))
        if address:
            self._opened_from[code] = address
        self._admit(host, self._tables[code])

    def follow(self, guest: Guest, code: str) -> None:
        source = _address_of(guest) or guest.key
        self._guesses.check(source)
        if code not in self._tables:
            self._guesses.missed(source)
            raise RefusalError("gone", english.NO_SUCH_TABLE())
        self._admit(guest, self._tables[code])

    def leave(self, guest: Guest) -> None:
        if table := self.of.pop(guest, None):
            table.dismiss(guest)
            if not table.members:
                self._close(table)

    def receive(self, guest: Guest, message: ToLobby) -> None:
        if guest not in self.of:
            raise RefusalError("stale", english.NOT_AT_A_TABLE())
        table = self.of[guest]
        match message["type"]:
            case "move" | "why" | "next" | "resign":
                table.play(guest, message)
            case "stand-in":
                table.stand_in(table.find(read_id(message["player"], "player")))
            case "resume":
                table.resume(guest)
            case "end":
                table.vote_to_end(guest, read_switch(message["agree"], "agree"))
            case "rematch":
                table.vote_for_rematch(guest)
            case "react":
                table.react(guest, read_reaction(message["reaction"]))
            case "share":
                guest.send(link_to(table.code, message["page"], self._home))
            case _ if guest is table.host:
                self._from_host(table, message)
            case _:
                raise RefusalError("not-host", english.ONLY_THE_HOST())

    def stop(self) -> None:
        self._sweeper.cancel()
        for table in self._tables.values():
            table.stop()

    def _from_host(self, table: Gathering, message: ToLobby) -> None:
        seats = table.terms.seats
        match message["type"]:
            case "start":
                level = message["level"]
                table.start(table.level if level is None else read_level(level))
            case "change":
                table.change(read_terms(message["preset"], message["seats"], message["options"]))
            case "swap":
                seat = read_seat(message["seat"], "seat", seats)
                table.swap(seat, read_seat(message["other"], "other", seats))
            case "lock":
                table.lock(read_switch(message["locked"], "locked"))
            case "remove":
                guest = table.find(read_id(message["player"], "player"))
                self.leave(guest)
                self._unseat(guest)

    def _admit(self, guest: Guest, table: Gathering) -> None:
        table.admit(guest)
        self.of[guest] = table

    def _restore(self, code: str, kept: Mapping[str, Any]) -> None:
        try:
            table = Gathering(self._store, self._pool, self._limits, code, kept)
        except RefusalError as refusal:
            raise ValueError(refusal) from None
        self._tables[code] = table
        self.of |= dict.fromkeys(table.members, table)

    def _unseat(self, guest: Guest) -> None:
        guest.send({"type": "unseated"})
        self._release(guest)

    def _close(self, table: Gathering) -> None:
        table.stop()
        del self._tables[table.code]
        self._opened_from.pop(table.code, None)
        self._store.put(GATHERINGS, table.code, None)
        for guest in table.members:
            del self.of[guest]
            self._unseat(guest)

    def _sweep(self) -> None:
        for table in list(self._tables.values()):
            unused = time.time() - table.used
            if table.present and unused >= STAMP:
                table.settle()
            elif not table.present and unused >= self._limits.table:
                self._close(table)
        self._guesses.sweep()
        self._sweeper = asyncio.get_running_loop().call_later(SWEEP, self._sweep)


def _address_of(guest: Guest) -> str:
    """Empty for the lobby's own machine."""
    return (guest.connection and guest.connection.address) or ""
