"""One match at an online table: who plays each seat, and the clock if there is one."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from doublesix import new_match
from doublesix_table.players import HUMAN, Player
from doublesix_table.state import describe_table
from doublesix_table.table import Table

from ..fields import Terms
from ..limits import Limits
from ..messages import Forfeit, Profile, Result

STAND_IN = "casual"
COMPUTER = "computer"  # its avatar


class Deal(NamedTuple):
    """What a new match needs from outside."""

    id: str
    seed: str
    ai_seed: int
    level: str  # of the computers: the one asked for, if the lobby has time for it


class Countdown(NamedTuple):
    seat: int
    why: str
    revision: int  # so that a move restarts an idle count, and reconnecting does not


def computer_profile(level: str) -> Profile:
    return {"name": level.capitalize(), "avatar": COMPUTER}


@dataclass
class OnlineMatch:
    id: str
    referee: Table
    level: str
    keys: list[str | None]  # whose each seat is; None for a computer's, or a leaver's
    profiles: list[Profile]
    unseen: set[int]  # the seats whose players have not seen this match
    moved: float  # when play last went on
    resting: set[int] = field(default_factory=set)  # the seats that asked for a stand-in
    forfeit: Forfeit | None = None
    ended: float | None = None
    deadlines: dict[Countdown, float] = field(default_factory=dict)

    @classmethod
    def dealt(cls, terms: Terms, deal: Deal, now: float) -> "OnlineMatch":
        """With a computer in every seat."""
        seats = terms.seats
        match = new_match(terms.preset, seats, deal.seed, terms.options)
        referee = Table(match, (Player(deal.level),) * seats, ai_seed=deal.ai_seed)
        profiles = [computer_profile(deal.level)] * seats
        return cls(deal.id, referee, deal.level, [None] * seats, profiles, set(), now)

    @property
    def winner(self) -> int | None:
        """A forfeit settles the result, whatever then happens against the computer."""
        return 1 - self.forfeit["seat"] if self.forfeit else self.referee.winner

    @property
    def awaited(self) -> list[int]:
        """The people's seats on which play waits."""
        referee = self.referee
        if referee.turn is None:
            return [seat for seat in referee.humans if seat not in referee.ready]
        return [seat for seat in referee.humans if seat == referee.turn]

    def has_stand_in(self, seat: int) -> bool:
        return self.keys[seat] is not None and seat not in self.referee.humans

    def has_forfeited(self, seat: int) -> bool:
        return self.forfeit is not None and self.forfeit["seat"] == seat

    def take_seat(self, seat: int, key: str, profile: Profile) -> None:
        self.keys[seat], self.profiles[seat] = key, profile
        self.unseen.add(seat)
        self.give_back(seat)

    def stand_in(self, seat: int) -> None:
        self._assign(seat, Player(STAND_IN, self.profiles[seat]["name"]))

    def give_back(self, seat: int) -> None:
        self.resting.discard(seat)
        self._assign(seat, Player(HUMAN, self.profiles[seat]["name"]))

    def vacate(self, seat: int) -> None:
        self.keys[seat] = None
        for seats in (self.unseen, self.resting, self.referee.ready):
            seats.discard(seat)
        if self.ended is None and not self.forfeit:
            self.profiles[seat] = computer_profile(self.level)
            self._assign(seat, Player(self.level))

    def lower_level(self) -> None:
        self.level = STAND_IN
        for seat, key in enumerate(self.keys):
            if key is None:
                self.vacate(seat)

    def deal_if_ready(self) -> None:
        """The last seat that was awaited may have passed to the computer."""
        referee = self.referee
        if referee.turn is None and not self.awaited:
            seat = min(referee.ready, default=0)
            referee.receive(seat, {"type": "next", "revision": referee.revision})

    def count_down(self, present: Collection[str], now: float, limits: Limits) -> None:
        """Runs only while somebody is there to be kept waiting, so an outage costs no match."""
        referee, running = self.referee, {}
        if present and not (self.unseen or self.forfeit):
            for seat, key in enumerate(self.keys):
                if key not in present:
                    running[Countdown(seat, "away", 0)] = limits.away
                if seat in self.awaited and (referee.turn is not None or referee.ready):
                    running[Countdown(seat, "idle", referee.revision)] = limits.idle
        self.deadlines = {one: self.deadlines.get(one, now + running[one]) for one in running}

    def soonest(self) -> tuple[Countdown, float] | None:
        return min(self.deadlines.items(), key=lambda item: item[1], default=None)

    def forfeited_by(self, seat: int, why: str) -> None:
        self.forfeit = {"seat": seat, "why": why, "scores": self.referee.match.scores}
        self.deadlines = {}
        self.referee.hand_over(seat, STAND_IN)

    def end(self, now: float) -> None:
        """A seat with a stand-in is its person's again, for the result and the record."""
        self.ended, self.deadlines = now, {}
        for seat in self.people:
            if not self.has_forfeited(seat):
                self.give_back(seat)

    @property
    def people(self) -> list[int]:
        return [seat for seat, key in enumerate(self.keys) if key]

    def result_for(self, seat: int) -> Result:
        """The record holds the seed, so it comes only once nobody can play on."""
        referee, heading = self.referee, describe_table(self.referee)
        for player, profile in zip(heading["players"], self.profiles, strict=True):
            if profile["avatar"] != COMPUTER and player["level"] != HUMAN:
                player.update({"level": HUMAN, "name": profile["name"], "typed": profile["name"]})
        return {
            "match": self.id,
            "game": heading["preset"],
            "options": heading["options"],
            "players": heading["players"],
            "seat": seat,
            "scores": referee.match.scores,
            "finished_rounds": heading["finished_rounds"],
            "over": referee.over or self.forfeit is not None,
            "winner": self.winner,
            "resigned": referee.resigned,
            "forfeit": self.forfeit,
            "record": None if self.ended is None else referee.record_text(),
        }

    def _assign(self, seat: int, player: Player) -> None:
        """The revision stays, or a move on its way from another seat would be stale."""
        players = self.referee.players
        self.referee.players = (*players[:seat], player, *players[seat + 1 :])
