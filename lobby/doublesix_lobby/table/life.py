"""How people come to a table and go, and what follows from each change."""

from collections.abc import Callable

from doublesix.phrases import Phrase
from doublesix_table.refusals import RefusalError, refused

from .. import english
from ..fields import id_of
from ..messages import FromLobby, NoSeat, Person, Profile
from ..results import Results
from .announcer import Mail
from .match import Deal, OnlineMatch
from .state import Member, OnlineTable

MOST_FORMER = 16


class Life:
    def __init__(self, table: OnlineTable, results: Results, deal: Callable[[str], Deal]) -> None:
        self.table, self._results, self._next_deal = table, results, deal
        self.mail: Mail = []  # what is said once, as opposed to how things stand

    def tell_all(self, message: FromLobby) -> None:
        self.mail += [(member.key, message) for member in self.table.present]

    def join(self, key: str, profile: Profile) -> None:
        table = self.table
        if table.inviting and table.members[0].key == key:
            raise RefusalError("yourself", english.OWN_INVITATION())
        if table.find(key):
            return
        if table.clocked and (table.match or None not in table.seats):
            raise RefusalError("gone", english.INVITATION_GONE())
        if table.locked:
            raise self._no_seat("locked", english.TABLE_LOCKED())
        if None not in table.seats:
            raise self._no_seat("no-seat", english.TABLE_FULL())
        self._drop_claim(key)
        member = Member(key, profile, profile, table.seats.index(None), table.now)
        table.members.append(member)
        # A leaver's token is gone, so only the name can say whose wins these were.
        for former in table.former:
            if former["name"].casefold() == profile["name"].casefold():
                member.won = former["won"]
                table.former.remove(former)
                break

    def connect(self, member: Member) -> None:
        if not member.here:
            member.here, member.since = True, self.table.now
        match, seat = self.table.in_play, member.seat
        if match and match.has_stand_in(seat) and not (seat in match.resting or match.forfeit):
            match.give_back(seat)

    def disconnect(self, key: str) -> None:
        self._drop_claim(key)
        if member := self.table.find(key):
            member.here, member.since = False, self.table.now

    def leave(self, key: str) -> None:
        self._drop_claim(key)
        table, member = self.table, self.table.find(key)
        if member and table.inviting and member is table.members[0]:
            self.close("withdrawn")
        elif member:
            self.unseat(member)
        self._results.forget(key)  # they are there, so they have been told

    def unseat(self, member: Member) -> None:
        table, match = self.table, self.table.in_play
        if table.members == [member] or (match and table.clocked and match.unseen):
            self.close("withdrawn")
            return
        if match and match.keys[member.seat] == member.key:
            self._give_up_match(match, member)
        self._remove(member)
        if member.won:
            table.former.append({**member.profile, "won": member.won})
            del table.former[:-MOST_FORMER]
        if not table.inviting:
            self.mail.append((member.key, {"type": "unseated"}))

    def close(self, why: str) -> None:
        table = self.table
        self.end_early()
        for member in list(table.members):
            self._remove(member)
            if member.here:
                self._results.forget(member.key)
            if table.inviting:
                ended: FromLobby = {"type": "invitation-ended", "code": table.code, "why": why}
                self.mail.append((member.key, ended))
            else:
                self.mail.append((member.key, {"type": "unseated"}))

    def claim(self, key: str, profile: Profile, away: Member) -> None:
        table, member = self.table, self.table.find(key)
        if away.here:
            raise RefusalError("illegal", english.SEAT_IN_USE())
        if member and self._holds_a_hand(member):
            raise RefusalError("seated", english.STILL_SEATED())
        if away in table.claims and table.claims[away][0] != key:
            raise RefusalError("repeated", english.ALREADY_CLAIMED())
        self._drop_claim(key)
        table.claims[away] = key, profile

    def grant(self, member: Member) -> None:
        """The seat, its wins and its unread results pass to the claimant's token."""
        table = self.table
        key, profile = table.claims.pop(member)
        if spare := table.find(key):
            member.won += spare.won
            self._remove(spare)
        if table.match:
            table.match.keys = [key if one == member.key else one for one in table.match.keys]
        table.agreed.discard(member.key)
        for result in self._results.transfer(member.key, key):
            self.mail.append((key, {"type": "result", **result}))
        member.key, member.wanted = key, profile
        self.connect(member)

    def deny(self, member: Member, why: Phrase) -> None:
        if member in self.table.claims:
            self.mail.append((self.table.claims.pop(member)[0], refused("denied", why)))

    def deal(self) -> None:
        table = self.table
        table.agreed = set()
        match = table.match = OnlineMatch.dealt(
            table.terms, self._next_deal(table.level), table.now
        )
        for member in table.members:
            match.take_seat(member.seat, member.key, member.profile)

    def end_early(self) -> None:
        """The match counts for nobody, unless a forfeit has settled it."""
        table = self.table
        if match := table.in_play:
            match.end(table.now)
            if not (table.clocked and match.unseen):
                self._report(match)
            table.agreed = set()
            if not table.clocked:
                table.match = None

    def settle(self) -> None:
        """Follows every event, before anybody hears of it."""
        table = self.table
        if table.now >= table.expires:
            self.close("expired")
            return
        if (match := table.in_play) and match.referee.over:
            self._finish(match)
        self._settle_claims()
        if not table.in_play:
            for member in table.members:
                member.profile = member.wanted
        if table.inviting:
            table.members[1:] = [member for member in table.members[1:] if member.here]
            if len(table.present) == table.terms.seats:
                self.deal()
        self._count_votes()
        if (match := table.in_play) and table.clocked:
            self._run_clock(match)
        elif match:
            self._keep_playing(match)

    def _settle_claims(self) -> None:
        table = self.table
        for member, (key, _) in list(table.claims.items()):
            claimant = table.find(key)
            empty = all(table.is_gone(one) for one in table.members if one is not claimant)
            if member.here:
                self.deny(member, english.SEAT_IN_USE())
            elif claimant and self._holds_a_hand(claimant):
                self.deny(member, english.STILL_SEATED())
            elif empty and not (table.locked or table.in_play):
                self.grant(member)

    def _count_votes(self) -> None:
        table = self.table
        voters = [
            one for one in table.members if one.key in table.agreed and not table.is_gone(one)
        ]
        table.agreed = {member.key for member in voters}
        if any(member.here for member in voters) and not table.undecided:
            if table.in_play:
                self.end_early()
            elif not (table.clocked and None in table.seats):
                self.deal()

    def _run_clock(self, match: OnlineMatch) -> None:
        table = self.table
        match.count_down([member.key for member in table.present], table.now, table.limits)
        if (soonest := match.soonest()) and table.now >= soonest[1]:
            match.forfeited_by(soonest[0].seat, soonest[0].why)
            self._report(match)

    def _keep_playing(self, match: OnlineMatch) -> None:
        table = self.table
        if not table.present:
            return
        if all(table.is_waiting(member) for member in table.present):
            # Nobody who plays is there to ask for a stand-in, and a latecomer was promised a deal.
            for member in filter(table.is_gone, table.members):
                if not table.is_waiting(member):
                    match.stand_in(member.seat)
        if match.referee.turn is None:  # in mid-round they would see a hand that is being played
            for member in filter(table.is_waiting, table.members):
                if not table.is_gone(member):
                    match.take_seat(member.seat, member.key, member.profile)
        match.unseen -= {member.seat for member in table.present}
        match.deal_if_ready()

    def _finish(self, match: OnlineMatch) -> None:
        table, rules = self.table, match.referee.match.rules
        table.agreed = set()
        table.matches += 1
        for member in table.members:
            member.won += member.key in match.keys and rules.side_of(member.seat) == match.winner
        match.end(table.now)
        if table.clocked:
            match.unseen = set()  # a resignation counts, whoever has seen the table
        self._report(match)

    def _give_up_match(self, match: OnlineMatch, member: Member) -> None:
        if match.has_forfeited(member.seat):
            return
        if match.forfeit:  # only the computer would be left
            self.end_early()
        elif self.table.clocked:
            match.forfeited_by(member.seat, "left")
            self._report(match)
        else:
            self._report(match, member.seat)

    def _report(self, match: OnlineMatch, *seats: int) -> None:
        """Sends each player their result, and keeps it until they say that it is saved."""
        for seat in seats or match.people:
            key = match.keys[seat]
            if key and seat not in match.unseen:
                result = match.result_for(seat)
                self._results.keep(key, result, self.table.now)
                self.mail.append((key, {"type": "result", **result}))

    def _remove(self, member: Member) -> None:
        table, match = self.table, self.table.match
        self._drop_claim(member.key)
        self.deny(member, english.NOT_HERE())
        table.members.remove(member)
        if match and member.key in match.keys:
            match.vacate(match.keys.index(member.key))

    def _holds_a_hand(self, member: Member) -> bool:
        return bool(self.table.in_play) and not self.table.is_waiting(member)

    def _drop_claim(self, key: str) -> None:
        claims = self.table.claims
        self.table.claims = {one: claim for one, claim in claims.items() if claim[0] != key}

    def _no_seat(self, code: str, why: Phrase) -> RefusalError:
        away = [one for one in self.table.members if not one.here]
        people: list[Person] = [{"id": id_of(one.key), **one.profile} for one in away]
        error = RefusalError(code, why)
        error.message = NoSeat(**error.message, away=people)
        return error
