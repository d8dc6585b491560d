"""A table is handed events and the time, and answers with messages."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from doublesix import Move
from doublesix_ai import LEVELS
from doublesix_table.messages.table import FromSeat
from doublesix_table.refusals import RefusalError

from .. import english, fields
from ..fields import id_of
from ..messages import Profile, ToLobby
from ..results import Results
from .announcer import Announcer, Mail
from .life import Life
from .match import Deal, OnlineMatch
from .state import Member, OnlineTable

IN_PLAY = ("move", "why", "next", "resign", "rematch", "seen")
FROM_HOST = ("start", "change", "swap", "remove", "lock")
AMONG_FRIENDS = (*FROM_HOST, "stand-in", "resume", "end", "react", "allow")


class Say(NamedTuple):
    """A person's message; None when their connection closes."""

    key: str
    profile: Profile
    message: ToLobby | None


class ComputerMove(NamedTuple):
    move: Move
    overloaded: bool = False  # the lobby has no time for the table's level


Event = Say | ComputerMove | Literal["tick", "close"]


class TableMachine:
    def __init__(self, table: OnlineTable, results: Results, deal: Callable[[str], Deal]) -> None:
        self.table = table
        self._life, self._announcer = Life(table, results, deal), Announcer(table)

    def handle(self, event: Event, now: float) -> Mail:
        """One that raises RefusalError has changed nothing. A table with no members has closed."""
        table, life, match = self.table, self._life, self.table.in_play
        revision, humans = (match.referee.revision, set(match.referee.humans)) if match else (0, ())
        table.now = now
        self._apply(event)
        if table.members:
            life.settle()
        if match and (match.referee.revision != revision or {*match.referee.humans} - {*humans}):
            match.moved = now
        mail, life.mail = life.mail, []
        return self._announcer.news() + mail

    def _apply(self, event: Event) -> None:
        table, life = self.table, self._life
        if event == "close":
            life.close("expired")
        elif isinstance(event, ComputerMove) and table.in_play:
            table.in_play.referee.play(event.move)
            if event.overloaded:
                table.in_play.lower_level()
        elif isinstance(event, Say):
            key, profile, message = event
            if message is None:
                life.disconnect(key)
            elif message["type"] == "follow":
                life.join(key, profile)
                self._announcer.forget(key)
            elif message["type"] == "claim":
                life.claim(key, profile, self._person(message["player"]))
            elif message["type"] == "leave":
                life.leave(key)
            elif member := table.find(key):
                member.wanted = profile
                self._obey(member, message)

    def _obey(self, member: Member, message: ToLobby) -> None:
        table = self.table
        match message["type"]:
            case "hello":
                self._life.connect(member)
                self._announcer.forget(member.key)
            case "move" | "why" | "next" | "resign":
                self._play(member, message)
            case "seen":
                if table.match and table.match.id == message["match"]:
                    table.match.unseen.discard(member.seat)
            case "rematch":
                self._check_rematch()
                agree = message.get("agree")
                self._vote(member, agree is None or fields.read_switch(agree, "agree"))
            case "end":
                self._dealt_in(member)
                self._vote(member, fields.read_switch(message["agree"], "agree"))
            case "stand-in":
                away = self._person(message["player"])
                match = self._dealt_in(away)
                if away.here and away not in table.late:
                    raise RefusalError("illegal", english.NOT_AWAY())
                match.stand_in(away.seat)
            case "resume":
                self._dealt_in(member).give_back(member.seat)
            case "allow":
                self._answer_claim(member, self._person(message["player"]), message["agree"])
            case "react":
                self._react(
                    member, fields.one_of(message["reaction"], "reaction", fields.REACTIONS)
                )
            case "start" if table.may_start(member):
                level = message["level"]
                table.level = (
                    table.level if level is None else fields.one_of(level, "level", LEVELS)
                )
                self._life.deal()
            case "profile":
                pass  # `_apply` has taken it
            case _ if member is table.host:
                self._obey_host(message)
            case _:
                raise RefusalError("not-host", english.ONLY_THE_HOST())

    def _obey_host(self, message: ToLobby) -> None:
        table = self.table
        match message["type"]:
            case "lock":
                table.locked = fields.read_switch(message["locked"], "locked")
            case "remove":
                self._life.unseat(self._person(message["player"]))
            case _ if table.in_play:
                raise RefusalError("illegal", english.MATCH_IN_PLAY())
            case "change":
                self._change(fields.read_terms(message))
            case "swap":
                seat = fields.read_seat(message["seat"], "seat", table.terms.seats)
                other = fields.read_seat(message["other"], "other", table.terms.seats)
                for member in table.members:
                    member.seat = {seat: other, other: seat}.get(member.seat, member.seat)

    def _play(self, member: Member, message: FromSeat) -> None:
        if self.table.match and self.table.match.has_forfeited(member.seat):
            raise RefusalError("over", english.FORFEITED())
        match, seat = self._dealt_in(member), member.seat
        if match.has_stand_in(seat):
            raise RefusalError("out-of-turn", english.COMPUTER_HAS_SEAT())
        if message["type"] == "resign" and not self.table.clocked:
            match.resting.add(seat)
            match.stand_in(seat)
        else:
            match.referee.receive(seat, message)
        match.unseen.discard(seat)  # or a client could play on and never start its clock

    def _check_rematch(self) -> None:
        table = self.table
        if table.in_play:
            raise RefusalError("illegal", english.MATCH_IN_PLAY())
        if table.clocked and table.match and (table.match.forfeit or None in table.seats):
            raise RefusalError("gone", english.OPPONENT_LEFT())

    def _vote(self, member: Member, agree: bool) -> None:
        """One refusal drops the question."""
        table = self.table
        if agree:
            table.asked = table.asked if table.agreed else table.now
            table.agreed.add(member.key)
        elif table.agreed:
            table.agreed = set()
            question = "end" if table.in_play else "rematch"
            self._life.tell_all({"type": "declined", "vote": question, "player": id_of(member.key)})

    def _answer_claim(self, member: Member, away: Member, agree: object) -> None:
        claim = self.table.claims.get(away)
        if not claim:
            raise RefusalError("gone", english.CLAIM_GONE())
        if not fields.read_switch(agree, "agree"):
            self._life.deny(away, english.CLAIM_DENIED())
        elif claim[0] == member.key:
            raise RefusalError("yourself", english.OWN_CLAIM())
        else:
            self._life.grant(away)

    def _react(self, member: Member, reaction: str) -> None:
        table, match = self.table, self.table.in_play
        if match and match.referee.turn is not None and table.terms.rules.partners:
            raise RefusalError("illegal", english.NO_SIGNALS())
        if table.now < member.reacted + table.limits.reaction:
            raise RefusalError("limit", english.REACTING_FAST())
        member.reacted = table.now
        self._life.tell_all({"type": "reaction", "player": id_of(member.key), "reaction": reaction})

    def _change(self, terms: fields.Terms) -> None:
        table = self.table
        if terms.seats < len(table.members):
            raise RefusalError("no-seat", english.TOO_FEW_SEATS(people=len(table.members)))
        for member in table.members:
            if member.seat >= terms.seats:
                member.seat = table.seats.index(None)
        table.terms, table.agreed = terms, set()
        self._announcer.repeat_status(table.host.key)  # an answer, even if nothing differs

    def _person(self, player: object) -> Member:
        wanted = fields.read_id(player, "player")
        for member in self.table.members:
            if id_of(member.key) == wanted:
                return member
        raise RefusalError("gone", english.NOT_HERE())

    def _dealt_in(self, member: Member) -> OnlineMatch:
        match = self.table.match
        if not match or member.key not in match.keys:
            raise RefusalError("stale", english.NOT_DEALT_IN())
        match.referee.check_in_play()
        return match
