"""Invitation links. One outlasts its host's connection and a restart of the lobby."""

import asyncio
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import TypedDict

from doublesix_table.refusals import RefusalError

from .. import english
from ..guests import Guest, new_id
from ..limits import Limits
from ..store import INVITATIONS, Store
from .challenges import Start


class Kept(TypedDict):
    key: str
    name: str
    avatar: str
    game: str
    expires: float  # Unix time


@dataclass
class Invitation:
    code: str
    host: Guest
    game: str
    expiry: asyncio.TimerHandle
    friend: Guest | None = None  # has followed the link while the host is away


class Invitations:
    def __init__(
        self, store: Store, limits: Limits, start: Start, release: Callable[[Guest], None]
    ) -> None:
        self._store, self._limits, self._start, self._release = store, limits, start, release
        self._open: dict[str, Invitation] = {}
        self._hosted: dict[Guest, Invitation] = {}
        self._followed: dict[Guest, Invitation] = {}
        store.restore(INVITATIONS, self._restore)

    @property
    def hosts(self) -> Collection[Guest]:
        return self._hosted.keys()

    def make(self, host: Guest, game: str) -> None:
        self.withdraw(host)
        if len(self._open) >= self._limits.invitations:
            self._end(
                next(old for old in self._open.values() if not old.host.connection), "expired"
            )
        code, seconds = new_id(), self._limits.invitation
        kept: Kept = {
            "key": host.key,
            "name": host.name,
            "avatar": host.avatar,
            "game": game,
            "expires": time.time() + seconds,
        }
        self._store.put(INVITATIONS, code, kept)
        self._add(code, host, game, seconds)
        self.greet(host)

    def follow(self, friend: Guest, code: str) -> None:
        invitation = self._open.get(code)
        if not invitation or invitation.friend not in (None, friend):
            raise RefusalError("gone", english.INVITATION_GONE())
        if invitation.host is friend:
            raise RefusalError("yourself", english.OWN_INVITATION())
        self.stop_following(friend)
        invitation.friend, self._followed[friend] = friend, invitation
        if invitation.host.connection:
            self.greet(invitation.host)
        else:
            host = invitation.host.describe()
            friend.send({"type": "host-away", "host": host, "game": invitation.game})

    def greet(self, host: Guest) -> None:
        """Seats a host whose friend has come, or else tells them of their invitation."""
        invitation = self._hosted.get(host)
        if invitation and (friend := invitation.friend):
            self._remove(invitation)
            self._start(host, friend, invitation.game)
        elif invitation:
            seconds = round(invitation.expiry.when() - asyncio.get_running_loop().time())
            code, game = invitation.code, invitation.game
            host.send({"type": "invitation", "code": code, "game": game, "seconds": seconds})

    def withdraw(self, host: Guest) -> None:
        if host in self._hosted:
            self._end(self._hosted[host], "withdrawn")

    def stop_following(self, friend: Guest) -> None:
        if friend in self._followed:
            self._followed.pop(friend).friend = None

    def stop(self) -> None:
        for invitation in self._open.values():
            invitation.expiry.cancel()

    def _restore(self, code: str, kept: Kept) -> None:
        host = Guest(kept["key"], kept["name"], kept["avatar"])
        self._add(code, host, kept["game"], kept["expires"] - time.time())

    def _add(self, code: str, host: Guest, game: str, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        expiry = loop.call_later(seconds, lambda: self._end(self._open[code], "expired"))
        self._open[code] = self._hosted[host] = Invitation(code, host, game, expiry)

    def _end(self, invitation: Invitation, why: str) -> None:
        told = invitation.host, invitation.friend
        self._remove(invitation)
        for guest in filter(None, told):
            guest.send({"type": "invitation-ended", "code": invitation.code, "why": why})
        self._release(invitation.host)

    def _remove(self, invitation: Invitation) -> None:
        invitation.expiry.cancel()
        self._store.put(INVITATIONS, invitation.code, None)
        del self._open[invitation.code], self._hosted[invitation.host]
        if invitation.friend:
            self.stop_following(invitation.friend)
