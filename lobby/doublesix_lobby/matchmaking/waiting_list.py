"""The live list of players who are waiting for a game."""

import asyncio

from ..guests import Guest
from ..messages import Listed
from ..transport.connection import encode

CROWD = 500  # a longer list is sent less often, so that its share of the processor stays level


class WaitingList:
    """Changes go out in batches, each encoded once and sent once to everybody waiting."""

    def __init__(self, batch_seconds: float) -> None:
        self._batch_seconds = batch_seconds
        self._guests: dict[str, Guest] = {}
        self._entries: dict[str, Listed] = {}
        self._changed: dict[str, None] = {}  # an ordered set of ids
        self._newcomers: set[str] = set()

    def __contains__(self, guest: Guest) -> bool:
        return guest.id in self._guests

    def find(self, guest_id: str) -> Guest | None:
        return self._guests.get(guest_id)

    def add(self, guest: Guest, game: str) -> None:
        """Lists a guest, or changes their game."""
        if guest not in self:
            self._newcomers.add(guest.id)
        self._guests[guest.id] = guest
        self._entries[guest.id] = {**guest.describe(), "game": game}
        self._note(guest)

    def refresh(self, guest: Guest) -> None:
        if guest in self:
            self.add(guest, self._entries[guest.id]["game"])

    def remove(self, guest: Guest) -> None:
        if guest in self:
            del self._guests[guest.id], self._entries[guest.id]
            self._newcomers.discard(guest.id)
            self._note(guest)

    def _note(self, guest: Guest) -> None:
        if not self._changed:
            delay = self._batch_seconds * max(1, len(self._guests) / CROWD)
            asyncio.get_running_loop().call_later(delay, self._publish)
        self._changed[guest.id] = None

    def _publish(self) -> None:
        entries, changed, newcomers = self._entries, self._changed, self._newcomers
        self._changed, self._newcomers = {}, set()
        players = [entries[guest_id] for guest_id in changed if guest_id in entries]
        gone = [guest_id for guest_id in changed if guest_id not in entries]
        changes = encode({"type": "list-changed", "players": players, "gone": gone})
        whole = encode({"type": "list", "players": list(entries.values())}) if newcomers else b""
        for guest in self._guests.values():
            guest.connection.send_encoded(whole if guest.id in newcomers else changes)
