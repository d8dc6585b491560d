"""A table's state, and the one answer to who is present, who is host and who is awaited."""

from dataclasses import dataclass, field
from math import inf

from doublesix_table.table import Request

from ..fields import Terms
from ..limits import Limits
from ..messages import Profile, Winner
from .match import STAND_IN, OnlineMatch


@dataclass(eq=False)
class Member:
    key: str
    profile: Profile  # as the others see it: fixed during a match, or a name would be free text
    wanted: Profile  # as it will be after the match
    seat: int
    since: float  # when they last came or went
    here: bool = True
    won: int = 0
    reacted: float = -inf


@dataclass
class OnlineTable:
    """`clocked` is the one policy: a challenge or an invitation has a clock and forfeits."""

    code: str
    terms: Terms
    clocked: bool
    limits: Limits
    now: float  # the time of the last event
    opened: float
    members: list[Member] = field(default_factory=list)  # in the order that they came
    former: list[Winner] = field(default_factory=list)  # those who left with wins
    level: str = STAND_IN  # of the computers, as the host chose it
    locked: bool = False
    matches: int = 0  # finished here
    match: OnlineMatch | None = None  # the one in play, or else the last one finished
    agreed: set[str] = field(default_factory=set)  # to end the match in play, or else to deal
    asked: float = 0  # when the first of them did
    claims: dict[Member, tuple[str, Profile]] = field(default_factory=dict)  # who asks for a seat

    @property
    def in_play(self) -> OnlineMatch | None:
        return self.match if self.match and self.match.ended is None else None

    @property
    def inviting(self) -> bool:
        """An invitation that is still open. Its people are free to find another match."""
        return self.clocked and not self.match

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members if member.here]

    @property
    def seats(self) -> list[Member | None]:
        seated = {member.seat: member for member in self.members}
        return [seated.get(seat) for seat in range(self.terms.seats)]

    @property
    def keys(self) -> set[str]:
        """Of everybody whose comings and goings matter here."""
        return {member.key for member in self.members} | {key for key, _ in self.claims.values()}

    def find(self, key: str) -> Member | None:
        return next((member for member in self.members if member.key == key), None)

    def is_gone(self, member: Member) -> bool:
        """Away for long enough to lose a say. A shorter absence costs nothing."""
        return not member.here and self.now >= member.since + self.limits.patience

    def is_waiting(self, member: Member) -> bool:
        """For the round to end, to take a seat from the computer."""
        match = self.in_play
        return match is not None and member.key not in match.keys

    @property
    def host(self) -> Member:
        """Whoever came first and is not gone."""
        return min(self.members, key=self.is_gone)

    @property
    def late(self) -> list[Member]:
        """Those who hold up play: away, or there with a tab left open."""
        match = self.in_play
        if not match:
            return []
        long, awaited = self.now >= match.moved + self.limits.patience, match.awaited
        return [one for one in self.members if one.seat in awaited and (long or not one.here)]

    @property
    def undecided(self) -> list[Member]:
        """Those whose answer the open vote awaits.

        To end a match, a minute's silence is consent. A deal waits for whoever is there, who may
        be reading the review: `may_start` is the way past them.
        """
        others = [one for one in self.members if one.key not in self.agreed and self.agreed]
        if self.clocked:
            return others
        if self.in_play:
            return [one for one in others if not (self.is_waiting(one) or self._is_silent(one))]
        return [one for one in others if not self.is_gone(one)]

    def may_start(self, member: Member) -> bool:
        ignored = member.key in self.agreed and all(map(self._is_silent, self.undecided))
        return not self.in_play and (ignored or member is self.host)

    @property
    def request(self) -> Request | None:
        """The computer's turn, if it is one. It plays only while somebody is there."""
        match = self.in_play
        return match.referee.request() if match and self.present else None

    @property
    def lifetime(self) -> float:
        """For how long the table keeps with nobody there."""
        if self.clocked:
            return self.limits.retention
        return self.limits.table if self.match or self.matches else self.limits.unplayed_table

    @property
    def used(self) -> float:
        return self.now if self.present else max(member.since for member in self.members)

    @property
    def expires(self) -> float:
        if self.inviting:
            return self.opened + self.limits.invitation
        ended = self.match.ended if self.match and self.clocked else None
        return (self.used if ended is None else ended) + self.lifetime

    @property
    def due(self) -> float:
        """The next time at which something may change with no event."""
        starts = [self.asked, *(member.since for member in self.members)]
        times = [self.expires]
        if match := self.in_play:
            starts.append(match.moved)
            times += match.deadlines.values()
        times += [start + self.limits.patience for start in starts]
        return min(time for time in times if time > self.now)

    def _is_silent(self, member: Member) -> bool:
        """Has had a minute in which to answer the vote, or to come back to it."""
        start = max(member.since, self.asked) if member.here else member.since
        return self.now >= start + self.limits.patience
