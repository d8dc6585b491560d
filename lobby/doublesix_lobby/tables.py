"""Runs every table's state machine: saves it, sends its messages, and gives it time and moves."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from doublesix_table.refusals import RefusalError
from doublesix_table.table import Request
from doublesix_table.thinking import share_of_pause

from . import english
from .codes import new_code
from .fields import Json, Terms
from .guests import Guest, new_id
from .limits import Limits
from .pool import Pool
from .results import Results
from .store import Store
from .table.documents import read_table, write_table
from .table.machine import ComputerMove, Event, TableMachine
from .table.match import Deal
from .table.state import Member, OnlineTable
from .upgrade import upgraded_table

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Running:
    machine: TableMachine
    address: str | None = None  # from which a friends' table was opened; never on disk
    keys: set[str] = field(default_factory=set)
    timer: asyncio.TimerHandle | None = None
    request: Request | None = None  # what the computer is thinking about
    thinking: asyncio.Task[None] | None = None


class Tables:
    """`seated` is told of each guest who has a seat, as opposed to an invitation or a claim."""

    def __init__(
        self,
        store: Store,
        limits: Limits,
        results: Results,
        guests: Mapping[str, Guest],
        seated: Callable[[Guest], None],
    ) -> None:
        self._store, self._limits, self._results = store, limits, results
        self._guests, self._seated = guests, seated
        self._pool = Pool(limits)
        self._loop = asyncio.get_running_loop()
        self._running: dict[str, Running] = {}  # by code
        self._of: dict[str, OnlineTable] = {}  # by key
        store.restore("tables", self._restore)

    def of(self, key: str) -> OnlineTable | None:
        return self._of.get(key)

    def find(self, code: str) -> OnlineTable | None:
        return self._running[code].machine.table if code in self._running else None

    def open(self, guests: Sequence[Guest], terms: Terms, clocked: bool) -> None:
        now, address = self._store.now(), None if clocked else guests[0].connection.address
        if clocked:
            self._make_space()
        else:
            self._check_limits(address)
        codes = iter(new_id if clocked else new_code, None)
        code = next(code for code in codes if code not in self._running)
        table = OnlineTable(code, terms, clocked, self._limits, now, opened=now)
        for seat, guest in enumerate(guests):
            table.members.append(Member(guest.key, guest.profile, guest.profile, seat, now))
        self._running[code] = Running(TableMachine(table, self._results, self._deal), address)
        self.apply(table, "tick")

    def apply(self, table: OnlineTable, event: Event) -> None:
        running = self._running[table.code]
        mail = running.machine.handle(event, self._store.now())
        self._store.put("tables", table.code, write_table(table) if table.members else None)
        for key, message in mail:
            if key in self._guests:
                self._guests[key].send(message)
        self._index(running, table)
        self._start_thinking(running, table)
        if running.timer:
            running.timer.cancel()
        if table.members:
            running.timer = self._loop.call_later(table.due - table.now, self._tick, table)
        else:
            del self._running[table.code]

    def stop(self) -> None:
        for running in self._running.values():
            for pending in (running.timer, running.thinking):
                if pending:
                    pending.cancel()
        self._pool.stop()

    def _restore(self, code: str, saved: Json) -> None:
        now = self._store.now()
        try:
            table = read_table(code, upgraded_table(code, saved, now), self._limits, now)
        except RefusalError as refusal:
            raise ValueError(refusal) from None
        machine = TableMachine(table, self._results, self._deal)
        machine.handle("tick", now)  # so that damage shows before the table is taken on
        self._running[code] = Running(machine)
        self.apply(table, "tick")

    def _check_limits(self, address: str | None) -> None:
        """No friends' table makes way for another."""
        limits = self._limits
        addresses = [one.address for one in self._running.values() if not one.machine.table.clocked]
        if len(addresses) >= limits.tables:
            raise RefusalError("limit", english.TOO_MANY_TABLES(limit=limits.tables))
        if address and addresses.count(address) >= limits.tables_an_address:
            raise RefusalError("limit", english.ADDRESS_HAS_TABLES(limit=limits.tables_an_address))

    def _make_space(self) -> None:
        clocked = [one.machine.table for one in self._running.values() if one.machine.table.clocked]
        if len(clocked) >= self._limits.matches:
            deserted = (table for table in clocked if not table.present)
            self.apply(min(deserted, key=lambda table: table.used), "close")

    def _deal(self, level: str) -> Deal:
        level = self._pool.affordable(level)
        return Deal(new_id(), secrets.token_hex(16), secrets.randbits(31), level)

    def _index(self, running: Running, table: OnlineTable) -> None:
        before, running.keys = running.keys, table.keys
        for key in before - running.keys:
            if self._of.get(key) is table:
                del self._of[key]
        self._of |= dict.fromkeys(running.keys - before, table)
        for member in () if table.inviting else table.present:
            self._seated(self._guests[member.key])

    def _tick(self, table: OnlineTable) -> None:
        self.apply(table, "tick")
        if not table.members and not table.clocked:
            log.warning("table %s is closed, since nobody came for too long", table.code)

    def _start_thinking(self, running: Running, table: OnlineTable) -> None:
        """Thought that is under way goes on, if the question is the same."""
        request = table.request
        if request != running.request:
            if running.thinking:
                running.thinking.cancel()
            running.request = request
            running.thinking = request and asyncio.create_task(self._think(running, request))

    async def _think(self, running: Running, request: Request) -> None:
        # The pause runs beside the thinking, so a forced move takes as long as a chosen one.
        began = self._loop.time()
        move, missed = await self._pool.move_for(request)
        pause = self._limits.computer_pause * share_of_pause(request.view, move)
        await asyncio.sleep(began + pause - self._loop.time())
        running.request = running.thinking = None
        self.apply(running.machine.table, ComputerMove(move, missed and self._pool.overloaded))
