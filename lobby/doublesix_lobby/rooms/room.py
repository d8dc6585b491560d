"""The lobby's adapter: one table of any size, and the guests who hold its seats."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from doublesix_table.messages.table import FromSeat
from doublesix_table.players import Player, checked_name, default_name
from doublesix_table.state import state_for
from doublesix_table.table import Request, Table
from doublesix_table.thinking import share_of_pause

from ..guests import Guest
from ..limits import Limits
from ..messages import Online, OnlineState, Profile
from .pool import Pool

STAND_IN = "casual"


def profile_of(guest: Guest | None, player: Player) -> Profile:
    if guest:
        return {"name": guest.name, "avatar": guest.avatar}
    return {"name": player.level.capitalize(), "avatar": "computer"}


def newly_dealt(table: Table, guests: Sequence[Guest | None]) -> dict[str, Any]:
    """What every kind of room keeps, at its first deal."""
    return {
        "record": table.record(),
        "revision": 0,
        "ready": [],
        "keys": [guest and guest.key for guest in guests],
        "profiles": list(map(profile_of, guests, table.players)),
        "ended": None,
    }


class Room(ABC):
    """Saves each change, tells each seat, and moves for the computer.

    Each kind of room has its own terms: what leaving costs, and whether a clock runs.
    """

    def __init__(self, pool: Pool, limits: Limits, match_id: str, kept: Mapping[str, Any]):
        """`kept` is the room as `kept` writes it, so a new room and a restored one start alike."""
        self._pool, self._limits, self.id = pool, limits, match_id
        self.table = Table.from_record(kept["record"])
        self.table.revision, self.table.ready = kept["revision"], set(kept["ready"])
        self.profiles: list[Profile] = [  # as they were when the match began
            {"name": checked_name(each["name"]) or default_name(seat), "avatar": each["avatar"]}
            for seat, each in enumerate(kept["profiles"])
        ]
        self.guests = [  # by seat; None once a guest has left for good
            Guest(key, profile["name"], profile["avatar"]) if key else None
            for key, profile in zip(kept["keys"], self.profiles, strict=True)
        ]
        self.ended: float | None = kept["ended"]  # Unix time
        self._thinking: asyncio.Task[None] | None = None
        self._asked: Request | None = None  # what it is thinking about

    @property
    def present(self) -> list[bool]:
        return [bool(guest and guest.connection) for guest in self.guests]

    def receive(self, guest: Guest, message: FromSeat) -> None:
        self.table.receive(self.guests.index(guest), message)
        self.changed()

    def changed(self) -> None:
        """Saves the table, sends each seat its state, and sets the computer thinking."""
        if self.table.over and self.ended is None:
            self.ended = time.time()
        self._save()
        self._apply_terms()
        for seat in self.table.humans:
            self._show(seat)
        self._start_thinking()

    def presence_changed(self, returned: Guest | None = None) -> None:
        self._apply_terms()
        for seat, guest in enumerate(self.guests):
            if guest and guest is returned:
                self._show(seat)
            elif guest and seat in self.table.humans:
                guest.send({"type": "presence", "online": self._describe()})
        self._start_thinking()

    def stop(self) -> None:
        self._stop_thinking()

    @abstractmethod
    def _save(self) -> None: ...

    def _apply_terms(self) -> None:  # noqa: B027 (a room may have none)
        """Follows each change to the table or to who is there, before anybody hears of it."""

    def _describe(self) -> Online:
        return {
            "match": self.id,
            "game": self.table.match.preset,
            "players": self.profiles,
            "seats": [
                "left" if not guest else "here" if guest.connection else "away"
                for guest in self.guests
            ],
            "countdown": None,
            "forfeit": None,
            "winner": self.table.winner,
            "rematch": [],
            "unseen": [],
        }

    def _show(self, seat: int) -> None:
        table, guest = self.table, self.guests[seat]
        if guest and guest.connection and seat in table.humans:
            state: OnlineState = {**state_for(table, seat), "online": self._describe()}
            state["record"] = table.record_text() if table.over else None  # it holds the seed
            guest.send(state)

    def kept(self) -> dict[str, Any]:
        return {
            "record": self.table.record(),
            "revision": self.table.revision,
            "ready": sorted(self.table.ready),
            "keys": [guest and guest.key for guest in self.guests],
            "profiles": self.profiles,
            "ended": self.ended,
        }

    def _request(self) -> Request | None:
        return self.table.request()

    def _start_thinking(self) -> None:
        """Thought that is under way goes on, if the question is the same."""
        request = self._request()
        if request != self._asked:
            self._stop_thinking()
            self._asked = request
            self._thinking = request and asyncio.create_task(self._think(request))

    def _stop_thinking(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = self._asked = None

    async def _think(self, request: Request) -> None:
        # The pause runs beside the thinking, so a forced move takes as long as a chosen one.
        clock = asyncio.get_running_loop().time
        began = clock()
        move = await self._pool.move_for(request)
        pause = self._limits.computer_pause * share_of_pause(request.view, move)
        await asyncio.sleep(began + pause - clock())
        self._thinking = self._asked = None
        self.table.play(move)
        self.changed()
