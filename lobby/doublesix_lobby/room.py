"""The lobby's adapter: one table, and the two guests who hold its seats."""

import asyncio
import json
import secrets
import time
from dataclasses import dataclass

from doublesix import new_match
from doublesix_ai import choose
from doublesix_table.players import HUMAN, Player
from doublesix_table.state import state_for
from doublesix_table.table import Message, RefusalError, Request, Table

from .countdown import Countdown
from .guests import Guest, new_id
from .limits import Limits
from .store import Store

STAND_IN = "casual"


@dataclass(eq=False)
class Room:
    store: Store
    limits: Limits
    id: str
    table: Table
    guests: list[Guest | None]  # by seat; None once a guest has left for good
    profiles: list[Message]  # by seat, as they were when the match began
    forfeit: Message | None = None  # the seat, why, and the scores at the time
    ended: float | None = None  # Unix time

    def __post_init__(self) -> None:
        self._countdown = Countdown(self.limits, self._take_seat_from)
        self._thinking: asyncio.Task[None] | None = None
        self._rematch: set[int] = set()  # the seats that want one

    @classmethod
    def dealt(cls, store: Store, limits: Limits, guests: list[Guest], game: str) -> "Room":
        match = new_match(game, len(guests), secrets.token_hex(16))
        players = tuple(Player(HUMAN, guest.name) for guest in guests)
        profiles = [{"name": guest.name, "avatar": guest.avatar} for guest in guests]
        table = Table(match, players, ai_seed=secrets.randbits(31))
        return cls(store, limits, new_id(), table, list(guests), profiles)

    @classmethod
    def restored(cls, store: Store, limits: Limits, match_id: str, text: str) -> "Room":
        kept = json.loads(text)
        table = Table.from_record(kept["record"])
        table.revision, table.ready = kept["revision"], set(kept["ready"])
        guests = [
            Guest(key, profile["name"], profile["avatar"]) if key else None
            for key, profile in zip(kept["keys"], kept["profiles"], strict=True)
        ]
        rest = kept["profiles"], kept["forfeit"], kept["ended"]
        return cls(store, limits, match_id, table, guests, *rest)

    @property
    def present(self) -> list[bool]:
        return [bool(guest and guest.connection) for guest in self.guests]

    def receive(self, guest: Guest, message: Message) -> None:
        seat = self.guests.index(guest)
        if seat not in self.table.humans:
            raise RefusalError("over", "you have forfeited this match")
        self.table.receive(seat, message)
        self.changed()

    def agree_to_rematch(self, guest: Guest) -> bool:
        """Whether both guests now want one. An offer lapses when its maker disconnects."""
        if not self.table.over:
            raise RefusalError("illegal", "this match is not over")
        if self.forfeit or not all(self.guests):
            raise RefusalError("gone", "your opponent has left")
        self._rematch.add(self.guests.index(guest))
        self.presence_changed()
        return len(self._rematch) == len(self.guests)

    def leave(self, guest: Guest) -> None:
        seat = self.guests.index(guest)
        if not self.table.over and not self.forfeit:
            self._take_seat_from(seat, "left")
        self.guests[seat] = None
        self._save()
        self.presence_changed()

    def changed(self) -> None:
        """Saves the table, sends each seat its state, and sets the computer thinking."""
        if self.table.over and self.ended is None:
            self.ended = time.time()
        self._save()
        self._countdown.follow(self.table, self.present)
        for seat in self.table.humans:
            self._show(seat)
        self._start_thinking()

    def presence_changed(self, returned: Guest | None = None) -> None:
        self._rematch = {seat for seat in self._rematch if self.present[seat]}
        self._countdown.follow(self.table, self.present)
        for seat, guest in enumerate(self.guests):
            if guest and guest is returned:
                self._show(seat)
            elif guest and seat in self.table.humans:
                guest.send({"type": "presence", "online": self._describe()})
        if not self._thinking:
            self._start_thinking()

    def stop(self) -> None:
        self._countdown.stop()
        self._stop_thinking()

    def _take_seat_from(self, seat: int, why: str) -> None:
        self.forfeit = {"seat": seat, "why": why, "scores": self.table.match.scores}
        self.table.hand_over(seat, STAND_IN)
        self.changed()
        self._show(seat)

    def _show(self, seat: int) -> None:
        table, guest = self.table, self.guests[seat]
        if not guest or not guest.connection:
            return
        if seat not in table.humans:
            guest.send({"type": "forfeited", "seat": seat, "online": self._describe()})
            return
        record = table.record_text() if table.over else None  # it holds the seed
        extras = {"take_back": False, "record": record, "online": self._describe()}
        guest.send(state_for(table, seat) | extras)

    def _describe(self) -> Message:
        return {
            "match": self.id,
            "game": self.table.match.preset,
            "players": self.profiles,
            "seats": [
                "left" if not guest else "here" if guest.connection else "away"
                for guest in self.guests
            ],
            "countdown": self._countdown.describe(),
            "forfeit": self.forfeit,
            # A forfeit settles the result, whatever then happens against the computer.
            "winner": 1 - self.forfeit["seat"] if self.forfeit else self.table.winner,
            "rematch": sorted(self._rematch),
        }

    def _save(self) -> None:
        kept = {
            "record": self.table.record(),
            "revision": self.table.revision,
            "ready": sorted(self.table.ready),
            "keys": [guest and guest.key for guest in self.guests],
            "profiles": self.profiles,
            "forfeit": self.forfeit,
            "ended": self.ended,
        }
        self.store.put(self.id, json.dumps(kept, separators=(",", ":")))

    def _start_thinking(self) -> None:
        self._stop_thinking()
        if request := self.table.request():
            self._thinking = asyncio.create_task(self._think(request))

    def _stop_thinking(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None

    async def _think(self, request: Request) -> None:
        # The pause runs beside the thinking, so a forced move takes as long as a chosen one.
        move, _ = await asyncio.gather(
            asyncio.to_thread(choose, *request), asyncio.sleep(self.limits.computer_pause)
        )
        self._thinking = None
        self.table.play(move)
        self.changed()
