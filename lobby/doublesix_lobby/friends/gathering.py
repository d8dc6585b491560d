"""One friends' table: who sits where, what they play, and how their matches have gone."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from doublesix_table.messages.table import FromSeat
from doublesix_table.refusals import RefusalError

from .. import english
from ..fields import Terms, read_terms
from ..guests import Guest, new_id
from ..limits import Limits
from ..messages import Friend, Gathered, Person
from ..rooms.friendly import Friendly, deal
from ..rooms.pool import Pool
from ..rooms.room import STAND_IN
from ..store import GATHERINGS, Store


@dataclass
class Member:
    seat: int
    shown: Person  # fixed during a match, or a name would be free text
    won: int = 0
    reacted: float = 0


def newly_gathered(terms: Terms) -> dict[str, Any]:
    return {
        "terms": [terms.preset, terms.seats, terms.options],
        "level": STAND_IN,
        "locked": False,
        "members": [],
        "matches": 0,
        "counted": None,
        "match": None,
        "used": time.time(),
    }


class Gathering:
    """Each method that changes anything ends by saving it and telling everybody."""

    def __init__(
        self, store: Store, pool: Pool, limits: Limits, code: str, kept: Mapping[str, Any]
    ) -> None:
        self._store, self._pool, self._limits, self.code = store, pool, limits, code
        self.terms = read_terms(*kept["terms"])
        self.level: str = kept["level"]  # of the computers
        self.used = float(kept["used"])  # Unix time at which somebody was last here
        self.members: dict[Guest, Member] = {}  # in the order that they came
        for each in kept["members"]:
            guest = Guest(each["key"], each["name"], each["avatar"])
            self.members[guest] = Member(each["seat"], guest.describe(), each["won"])
        self._locked: bool = kept["locked"]
        self._matches: int = kept["matches"]
        self._counted: str | None = kept["counted"]  # the last match in the tally
        self._match: Friendly | None = None
        if kept["match"]:
            self._sit_down(*kept["match"])
        self._agreed: set[Guest] = set()  # to end the match in play, or else to a rematch
        self._told: dict[Guest, Gathered] = {}

    @property
    def present(self) -> list[Guest]:
        return [guest for guest in self.members if guest.connection]

    @property
    def host(self) -> Guest:
        """Whoever came first. Once play has begun, an absent host must not hold the rest up."""
        begun = self._match or self._matches
        return next(iter((begun and self._deciding) or self.members))

    def match_of(self, guest: Guest) -> Friendly | None:
        return self._match if self._match and guest in self._match.guests else None

    def find(self, player: str) -> Guest:
        for guest in self.members:
            if guest.id == player:
                return guest
        raise RefusalError("gone", english.NOT_HERE())

    def admit(self, guest: Guest) -> None:
        if self._locked:
            raise RefusalError("locked", english.TABLE_LOCKED())
        if None not in self._seats:
            raise RefusalError("no-seat", english.TABLE_FULL())
        self.members[guest] = Member(self._seats.index(None), guest.describe())
        self._changed()

    def dismiss(self, guest: Guest) -> None:
        del self.members[guest]
        if match := self.match_of(guest):
            match.vacate(guest, self.level)
        if self.members:
            self._changed()

    def returned(self, guest: Guest) -> None:
        self._told.pop(guest, None)
        match = self.match_of(guest)
        if match and match.awaits_return_of(guest):
            match.give_back(guest)
            match.changed()
        elif self._latecomers():
            self._changed()
        else:
            self._announce()
            if self._match:
                self._match.presence_changed(returned=guest)

    def disconnected(self) -> None:
        self.used = time.time()
        self.settle()
        if self._match:
            self._match.presence_changed()

    def change(self, terms: Terms) -> None:
        self._check_between_matches()
        if terms.seats < len(self.members):
            raise RefusalError("no-seat", english.TOO_FEW_SEATS(people=len(self.members)))
        for member in self.members.values():
            if member.seat >= terms.seats:
                member.seat = self._seats.index(None)
        self.terms, self._agreed, self._told = terms, set(), {}  # answered even if it is the same
        self.settle()

    def swap(self, seat: int, other: int) -> None:
        self._check_between_matches()
        for member in self.members.values():
            member.seat = {seat: other, other: seat}.get(member.seat, member.seat)
        self.settle()

    def lock(self, locked: bool) -> None:
        self._locked = locked
        self.settle()

    def start(self, level: str) -> None:
        self._check_between_matches()
        self.level, self._agreed = level, set()
        self._sit_down(new_id(), deal(self.terms, self._seats, level)).changed()

    def play(self, guest: Guest, message: FromSeat) -> None:
        self._dealt_in(guest).receive(guest, message)

    def stand_in(self, away: Guest) -> None:
        match = self._dealt_in(away)
        match.table.check_in_play()
        if not match.is_away(away):
            raise RefusalError("illegal", english.NOT_AWAY())
        match.stand_in(away)
        match.changed()

    def resume(self, guest: Guest) -> None:
        match = self._dealt_in(guest)
        match.give_back(guest)
        match.changed()

    def vote_to_end(self, guest: Guest, agree: bool) -> None:
        """One refusal drops the question. A match that is ended so counts for nobody."""
        match = self._dealt_in(guest)
        match.table.check_in_play()
        self._agreed = self._agreed | {guest} if agree else set()
        if self._all_agree():
            match.stop()
            self._match = None
        self.settle()

    def vote_for_rematch(self, guest: Guest) -> None:
        self._check_between_matches()
        if not self._matches:
            raise RefusalError("illegal", english.NOT_DEALT_IN())
        self._agreed.add(guest)
        if self._all_agree():
            self.start(self.level)
        else:
            self.settle()

    def react(self, guest: Guest, reaction: str) -> None:
        member, match = self.members[guest], self._in_play
        if match and match.table.turn is not None and self.terms.rules.partners:
            raise RefusalError("illegal", english.NO_SIGNALS())
        if 0 <= time.time() - member.reacted < self._limits.reaction:
            raise RefusalError("limit", english.REACTING_FAST())
        member.reacted = time.time()
        for each in self.members:
            each.send({"type": "reaction", "player": guest.id, "reaction": reaction})

    def settle(self) -> None:
        """Follows every change, the match's too, before anybody hears of it."""
        match = self._match
        if match and match.table.over and self._counted != match.id:
            self._count(match)
        for guest in self._latecomers():
            assert match is not None
            match.seat(self.members[guest].seat, guest)
        if self.present:
            self.used = time.time()
        self._store.put(GATHERINGS, self.code, self._kept())
        self._announce()

    def stop(self) -> None:
        if self._match:
            self._match.stop()

    @property
    def _in_play(self) -> Friendly | None:
        return self._match if self._match and not self._match.table.over else None

    @property
    def _deciding(self) -> list[Guest]:
        """Those present, but for latecomers who are yet to be dealt in."""
        match = self._in_play
        return [guest for guest in self.present if not match or guest in match.guests]

    @property
    def _seats(self) -> list[Guest | None]:
        seated = {member.seat: guest for guest, member in self.members.items()}
        return [seated.get(seat) for seat in range(self.terms.seats)]

    def _changed(self) -> None:
        """For a change that may alter who plays a seat."""
        if match := self._in_play:
            match.changed()
        else:
            self.settle()

    def _sit_down(self, match_id: str, kept: Mapping[str, Any]) -> Friendly:
        match = self._match = Friendly(self._pool, self._limits, match_id, kept, self.settle)
        by_key = {guest.key: guest for guest in self.members}
        match.guests = [guest and by_key[guest.key] for guest in match.guests]
        return match

    def _dealt_in(self, guest: Guest) -> Friendly:
        if match := self.match_of(guest):
            return match
        raise RefusalError("stale", english.NOT_DEALT_IN())

    def _check_between_matches(self) -> None:
        if self._in_play:
            raise RefusalError("illegal", english.MATCH_IN_PLAY())

    def _latecomers(self) -> list[Guest]:
        """Those who can sit down now. In mid-round they would see a hand that is being played."""
        match = self._in_play
        if not match or match.table.turn is not None:
            return []
        return [guest for guest in self.present if guest not in match.guests]

    def _all_agree(self) -> bool:
        return self._agreed.issuperset(self._deciding)

    def _count(self, match: Friendly) -> None:
        self._counted, self._agreed = match.id, set()
        self._matches += 1
        for seat, guest in enumerate(match.guests):
            if guest and match.table.match.rules.side_of(seat) == match.table.winner:
                self.members[guest].won += 1

    def _announce(self) -> None:
        present = self.present
        self._agreed.intersection_update(present)
        if self._all_agree():  # a phone that falls asleep has agreed to nothing, so ask again
            self._agreed = set()
        if not self._in_play:
            for guest, member in self.members.items():
                member.shown = guest.describe()
        before, self._told = self._told, {}
        described = self._describe()
        for guest in present:
            self._told[guest] = described | {"seat": self.members[guest].seat}
            if self._told[guest] != before.get(guest):
                guest.send(self._told[guest])

    def _describe(self) -> Gathered:
        terms, playing = self.terms, bool(self._in_play)
        agreed = sorted(self.members[guest].seat for guest in self._agreed)
        return {
            "type": "gathering",
            "code": self.code,
            "preset": terms.preset,
            "options": terms.options,
            "level": self.level,
            "seats": [self._friend(guest) if guest else None for guest in self._seats],
            "sides": [terms.rules.side_of(seat) for seat in range(terms.seats)],
            "seat": 0,
            "host": self.members[self.host].seat,
            "locked": self._locked,
            "match": self._match.id if self._match else None,
            "playing": playing,
            "matches": self._matches,
            "ending": agreed if playing else [],
            "rematch": [] if playing else agreed,
            "patience": round(self._limits.patience),
            "seconds": round(self._limits.table),
        }

    def _friend(self, guest: Guest) -> Friend:
        member, match = self.members[guest], self._in_play
        return {
            **member.shown,
            "here": bool(guest.connection),
            "stand_in": bool(match and match.stood_in_for(guest)),
            "waiting": bool(match and guest not in match.guests),
            "won": member.won,
        }

    def _kept(self) -> dict[str, Any]:
        members = [
            {"key": guest.key, "seat": member.seat, "won": member.won}
            | {"name": member.shown["name"], "avatar": member.shown["avatar"]}
            for guest, member in self.members.items()
        ]
        return newly_gathered(self.terms) | {
            "level": self.level,
            "locked": self._locked,
            "members": members,
            "matches": self._matches,
            "counted": self._counted,
            "match": self._match and [self._match.id, self._match.kept()],
            "used": self.used,
        }
