"""Challenges between waiting players. Each ends once, and both players hear how."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from doublesix_table.refusals import RefusalError

from .. import english
from ..guests import Guest, new_id
from ..limits import Limits
from ..messages import Challenged

Start = Callable[[Guest, Guest, str], None]  # seats two guests at a game


@dataclass
class Challenge:
    id: str
    sender: Guest
    receiver: Guest
    game: str
    expiry: asyncio.TimerHandle


class Challenges:
    def __init__(self, limits: Limits, start: Start) -> None:
        self._limits, self._start = limits, start
        self._open: dict[str, Challenge] = {}
        self._involving: dict[Guest, list[Challenge]] = {}

    def make(self, sender: Guest, receiver: Guest, game: str) -> None:
        for other in self._involving.get(sender, ()):
            if other.receiver is receiver:
                raise RefusalError("repeated", english.ALREADY_CHALLENGED())
            if other.sender is receiver:
                if other.game != game:
                    raise RefusalError("crossed", english.CROSSED())
                self.accept(sender, other.id)
                return
        self._check_limits(sender, receiver)
        challenge_id, seconds = new_id(), self._limits.challenge
        expiry = asyncio.get_running_loop().call_later(seconds, self._end, challenge_id, "expired")
        challenge = self._open[challenge_id] = Challenge(
            challenge_id, sender, receiver, game, expiry
        )
        message: Challenged = {
            "type": "challenge",
            "challenge": challenge_id,
            "from": sender.describe(),
            "to": receiver.describe(),
            "game": game,
            "seconds": seconds,
        }
        for guest in (sender, receiver):
            self._involving.setdefault(guest, []).append(challenge)
            guest.send(message)

    def accept(self, guest: Guest, challenge_id: str) -> None:
        challenge = self._open.get(challenge_id)
        if not challenge or challenge.receiver is not guest:
            raise RefusalError("gone", english.CHALLENGE_GONE())
        self._end(challenge_id, "accepted")
        self._start(challenge.sender, guest, challenge.game)

    def decline(self, guest: Guest, challenge_id: str) -> None:
        """Declines a challenge received, or withdraws one sent."""
        challenge = self._open.get(challenge_id)
        if not challenge or guest not in (challenge.sender, challenge.receiver):
            raise RefusalError("gone", english.CHALLENGE_GONE())
        self._end(challenge_id, "withdrawn" if guest is challenge.sender else "declined")

    def end_all(self, guest: Guest) -> None:
        for challenge in list(self._involving.get(guest, ())):
            self._end(challenge.id, "gone")

    def _check_limits(self, sender: Guest, receiver: Guest) -> None:
        limits = self._limits
        sent = sum(other.sender is sender for other in self._involving.get(sender, ()))
        if sent >= limits.challenges_sent:
            raise RefusalError("limit", english.TOO_MANY_SENT(limit=sent))
        received = sum(other.receiver is receiver for other in self._involving.get(receiver, ()))
        if received >= limits.challenges_received:
            raise RefusalError("limit", english.TOO_MANY_RECEIVED(limit=received))

    def _end(self, challenge_id: str, why: str) -> None:
        challenge = self._open.pop(challenge_id)
        challenge.expiry.cancel()
        for guest in (challenge.sender, challenge.receiver):
            self._involving[guest].remove(challenge)
            if not self._involving[guest]:
                del self._involving[guest]
            guest.send({"type": "challenge-ended", "challenge": challenge_id, "why": why})
