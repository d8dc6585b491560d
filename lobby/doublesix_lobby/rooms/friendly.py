"""A match among friends: no clock and no forfeit. Seats pass between people and the computer."""

import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from doublesix import new_match
from doublesix_table.messages.table import FromSeat
from doublesix_table.players import HUMAN, Player
from doublesix_table.refusals import RefusalError
from doublesix_table.table import Request, Table

from .. import english
from ..fields import Terms
from ..guests import Guest
from ..limits import Limits
from .pool import Pool
from .room import STAND_IN, Room, newly_dealt, profile_of


def deal(terms: Terms, guests: Sequence[Guest | None], level: str) -> dict[str, Any]:
    """A new match, as it is kept, with the computer in the empty seats."""
    match = new_match(terms.preset, terms.seats, secrets.token_hex(16), terms.options)
    players = tuple(Player(HUMAN, guest.name) if guest else Player(level) for guest in guests)
    table = Table(match, players, ai_seed=secrets.randbits(31))
    return newly_dealt(table, guests) | {"resigned": []}


class Friendly(Room):
    """Whoever changes a seat calls `changed` afterwards."""

    def __init__(
        self,
        pool: Pool,
        limits: Limits,
        match_id: str,
        kept: Mapping[str, Any],
        save: Callable[[], None],
    ) -> None:
        super().__init__(pool, limits, match_id, kept)
        self._save_table = save
        self._since = self.table.revision, time.time()
        self._resigned: set[int] = set(kept["resigned"])  # reconnecting does not end their stand-in

    def stood_in_for(self, guest: Guest) -> bool:
        return guest in self.guests and self.guests.index(guest) not in self.table.humans

    def is_away(self, guest: Guest) -> bool:
        """A tab that is left open stays connected, so holding up play for long enough counts."""
        table, seat = self.table, self.guests.index(guest)
        awaited = table.turn == seat or (table.turn is None and seat not in table.ready)
        long = time.time() - self._since[1] >= self._limits.patience
        return not guest.connection or (awaited and long)

    def receive(self, guest: Guest, message: FromSeat) -> None:
        self.table.check_in_play()
        if self.stood_in_for(guest):
            raise RefusalError("out-of-turn", english.COMPUTER_HAS_SEAT())
        if message["type"] == "resign":
            self._resigned.add(self.guests.index(guest))
            self.stand_in(guest)
            self.changed()
        else:
            super().receive(guest, message)

    def stand_in(self, guest: Guest) -> None:
        seat = self.guests.index(guest)
        self._assign(seat, Player(STAND_IN, self.profiles[seat]["name"]))

    def give_back(self, guest: Guest) -> None:
        seat = self.guests.index(guest)
        self._resigned.discard(seat)
        self._since = self.table.revision, time.time()
        self._assign(seat, Player(HUMAN, self.profiles[seat]["name"]))

    def awaits_return_of(self, guest: Guest) -> bool:
        return self.stood_in_for(guest) and self.guests.index(guest) not in self._resigned

    def seat(self, seat: int, guest: Guest) -> None:
        self.guests[seat], self.profiles[seat] = guest, profile_of(guest, Player(HUMAN))
        self.give_back(guest)

    def vacate(self, guest: Guest, level: str) -> None:
        seat = self.guests.index(guest)
        self.guests[seat] = None
        self._resigned.discard(seat)
        if not self.table.over:
            self.table.ready.discard(seat)
            self.profiles[seat] = profile_of(None, Player(level))
            self._assign(seat, Player(level))

    def changed(self) -> None:
        if self._since[0] != self.table.revision:
            self._since = self.table.revision, time.time()
        if self.table.over:  # the record and the result are theirs
            for guest in filter(None, self.guests):
                self.give_back(guest)
        super().changed()

    def kept(self) -> dict[str, Any]:
        return super().kept() | {"resigned": sorted(self._resigned)}

    def _assign(self, seat: int, player: Player) -> None:
        """The revision stays, or a move on its way from another seat would be stale."""
        table = self.table
        table.players = (*table.players[:seat], player, *table.players[seat + 1 :])
        if table.ready and table.ready >= set(table.humans):
            table.receive(min(table.ready), {"type": "next", "revision": table.revision})

    def _request(self) -> Request | None:
        return super()._request() if any(self.present) else None

    def _save(self) -> None:
        self._save_table()
