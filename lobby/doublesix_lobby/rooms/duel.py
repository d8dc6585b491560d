"""A match between two strangers: against the clock, and forfeited by whoever leaves."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from doublesix import new_match
from doublesix_table.messages.table import FromSeat
from doublesix_table.players import HUMAN, Player
from doublesix_table.refusals import RefusalError
from doublesix_table.table import Table

from .. import english
from ..guests import Guest, new_id
from ..limits import Limits
from ..messages import Forfeit, Online, Result
from ..store import MATCHES, Store
from .countdown import Countdown
from .pool import Pool
from .room import STAND_IN, Room, newly_dealt


class Duel(Room):
    def __init__(
        self, store: Store, pool: Pool, limits: Limits, match_id: str, kept: Mapping[str, Any]
    ) -> None:
        super().__init__(pool, limits, match_id, kept)
        self._store = store
        self._forfeit: Forfeit | None = kept["forfeit"]
        self._unseen: set[int] = set(kept.get("unseen", ()))  # no clock runs until it is empty
        self._countdown = Countdown(limits, self._take_seat_from)
        self._rematch: set[int] = set()  # the seats that want one

    @classmethod
    def dealt(
        cls, store: Store, pool: Pool, limits: Limits, guests: Sequence[Guest], game: str
    ) -> "Duel":
        match = new_match(game, len(guests), secrets.token_hex(16))
        players = tuple(Player(HUMAN, guest.name) for guest in guests)
        kept = newly_dealt(Table(match, players, ai_seed=secrets.randbits(31)), guests)
        kept |= {"forfeit": None, "unseen": list(range(len(guests)))}
        duel = cls(store, pool, limits, new_id(), kept)
        duel.guests = list(guests)
        return duel

    @property
    def begun(self) -> bool:
        """Whether there is anything to win or lose: not while somebody has yet to see the table."""
        return not self._unseen or self.table.over

    def result_for(self, seat: int) -> Result | None:
        if self._winner is None:
            return None
        return {
            "match": self.id,
            "game": self.table.match.preset,
            "seat": seat,
            "winner": self._winner,
            "scores": self.table.match.scores,
            "forfeit": self._forfeit,
        }

    def seen_by(self, guest: Guest) -> None:
        seat = self.guests.index(guest)
        if seat in self._unseen:
            self._unseen.remove(seat)
            self._save()
            self.presence_changed()

    def receive(self, guest: Guest, message: FromSeat) -> None:
        if self.guests.index(guest) not in self.table.humans:
            raise RefusalError("over", english.FORFEITED())
        self.seen_by(guest)  # or a client could play on and never start its clock
        super().receive(guest, message)

    def agree_to_rematch(self, guest: Guest) -> bool:
        """Whether both guests now want one. An offer lapses when its maker disconnects."""
        if not self.table.over:
            raise RefusalError("illegal", english.MATCH_IN_PLAY())
        if self._forfeit or not all(self.guests):
            raise RefusalError("gone", english.OPPONENT_LEFT())
        self._rematch.add(self.guests.index(guest))
        self.presence_changed()
        return len(self._rematch) == len(self.guests)

    def leave(self, guest: Guest) -> None:
        if not self.table.over and not self._forfeit:
            self._take_seat_from(self.guests.index(guest), "left")
        self.guests[self.guests.index(guest)] = None
        self._save()
        self.presence_changed()

    def stop(self) -> None:
        self._countdown.stop()
        super().stop()

    @property
    def _winner(self) -> int | None:
        """A forfeit settles the result, whatever then happens against the computer."""
        return 1 - self._forfeit["seat"] if self._forfeit else self.table.winner

    def _apply_terms(self) -> None:
        # A client that does not report is sent its state next, which is all that can be known.
        for seat, guest in enumerate(self.guests):
            if seat in self._unseen and guest and guest.connection and not guest.reports_seen:
                self._unseen.remove(seat)
                self._save()
        self._rematch = {seat for seat in self._rematch if self.present[seat]}
        if self.begun:
            self._countdown.follow(self.table, self.present)

    def _take_seat_from(self, seat: int, why: str) -> None:
        self._forfeit = {"seat": seat, "why": why, "scores": self.table.match.scores}
        self.table.hand_over(seat, STAND_IN)
        self.changed()
        self._show(seat)

    def _show(self, seat: int) -> None:
        if seat in self.table.humans:
            super()._show(seat)
        elif guest := self.guests[seat]:
            guest.send({"type": "forfeited", "seat": seat, "online": self._describe()})

    def _describe(self) -> Online:
        return super()._describe() | {
            "countdown": self._countdown.describe(),
            "forfeit": self._forfeit,
            "winner": self._winner,
            "rematch": sorted(self._rematch),
            "unseen": sorted(self._unseen),
        }

    def _save(self) -> None:
        own = {"forfeit": self._forfeit, "unseen": sorted(self._unseen)}
        self._store.put(MATCHES, self.id, self.kept() | own)
