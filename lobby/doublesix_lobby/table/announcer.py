"""Tells each person how the table stands, whenever that differs from what they last heard."""

from dataclasses import dataclass, field

from doublesix_table.state import state_for

from ..fields import id_of
from ..messages import Clock, Friend, FromLobby, Online, OnlineState, TableStatus
from .match import OnlineMatch
from .state import Member, OnlineTable

Mail = list[tuple[str, FromLobby]]  # by the reader's key


@dataclass
class Heard:
    seat: int | None = None  # in the match
    invitation: bool = False
    status: TableStatus | None = None
    claims: dict[Member, str] = field(default_factory=dict)
    position: object = None
    online: Online | None = None


class Announcer:
    def __init__(self, table: OnlineTable) -> None:
        self._table = table
        self._heard: dict[str, Heard] = {}

    def forget(self, key: str) -> None:
        """A new connection has heard nothing."""
        self._heard.pop(key, None)

    def repeat_status(self, key: str) -> None:
        self._heard.setdefault(key, Heard()).status = None

    def news(self) -> Mail:
        table, match, mail = self._table, self._table.match, Mail()
        before = self._heard
        self._heard = {one.key: before.get(one.key) or Heard() for one in table.present}
        status = None if table.clocked or not self._heard else _status(table)
        online = match and _online(table, match)
        for member in table.present:
            heard = self._heard[member.key]
            heard.seat = (
                match.keys.index(member.key) if match and member.key in match.keys else None
            )
            if status:
                mail += self._of_table(member, heard, status)
            elif table.inviting and not heard.invitation:
                heard.invitation = True
                mail.append((member.key, _invitation(table, member)))
        # A leaver hears of their forfeit, and of nothing else.
        for key, heard in (before | self._heard).items():
            seat = heard.seat
            if match and online and seat is not None:
                told = key in self._heard or (match.has_forfeited(seat) and not match.keys[seat])
                if told and (message := _of_match(match, online, seat, heard)):
                    mail.append((key, message))
        return mail

    def _of_table(self, member: Member, heard: Heard, status: TableStatus) -> Mail:
        table, mail = self._table, Mail()
        own = status | {"seat": member.seat, "may_start": table.may_start(member)}
        if own != heard.status:
            heard.status = own
            mail.append((member.key, own))
        known, heard.claims = heard.claims, {one: key for one, (key, _) in table.claims.items()}
        for away, claimant in heard.claims.items():
            if claimant not in (known.get(away), member.key):
                mail.append((member.key, {"type": "claimed", "player": id_of(away.key)}))
        return mail


def _of_match(match: OnlineMatch, online: Online, seat: int, heard: Heard) -> FromLobby | None:
    referee, was, before = match.referee, heard.position, heard.online
    if match.has_forfeited(seat):
        heard.position = "forfeited"
        return None if was == "forfeited" else {"type": "forfeited", "seat": seat, "online": online}
    if match.has_stand_in(seat):
        heard.position = None
        return None
    heard.position = match.id, referee.revision, referee.players, set(referee.ready)
    heard.online = online
    if heard.position == was:
        return None if online == before else {"type": "presence", "online": online}
    state: OnlineState = {**state_for(referee, seat), "online": online, "you": seat}
    state["record"] = referee.record_text() if referee.over else None  # it holds the seed
    return state


def _invitation(table: OnlineTable, reader: Member) -> FromLobby:
    host, game = table.members[0], table.terms.preset
    if reader is not host:
        return {"type": "host-away", "host": {"id": id_of(host.key), **host.profile}, "game": game}
    seconds = round(table.expires - table.now)
    return {"type": "invitation", "code": table.code, "game": game, "seconds": seconds}


def _online(table: OnlineTable, match: OnlineMatch) -> Online:
    present = [member.key for member in table.present]
    countdown: Clock | None = None
    if soonest := match.soonest():
        (seat, why, _), when = soonest
        countdown = {"seat": seat, "why": why, "seconds": round(when - table.now)}
    return {
        "match": match.id,
        "game": match.referee.match.preset,
        "players": list(match.profiles),
        "seats": ["here" if key in present else "away" if key else "left" for key in match.keys],
        "countdown": countdown,
        "forfeit": match.forfeit,
        "winner": match.winner,
        "rematch": [
            seat for seat, key in enumerate(match.keys) if key in table.agreed and not table.in_play
        ],
        "unseen": sorted(match.unseen),
    }


def _status(table: OnlineTable) -> TableStatus:
    """With `seat` and `may_start` yet to be filled in for each reader."""
    terms, match = table.terms, table.in_play
    agreed = sorted(member.seat for member in table.members if member.key in table.agreed)
    return {
        "type": "gathering",
        "code": table.code,
        "preset": terms.preset,
        "options": terms.options,
        "level": match.level if match else table.level,
        "overloaded": bool(match and match.level != table.level),
        "seats": [_friend(table, member) if member else None for member in table.seats],
        "former": list(table.former),
        "sides": [terms.rules.side_of(seat) for seat in range(terms.seats)],
        "seat": 0,
        "may_start": False,
        "host": table.host.seat,
        "locked": table.locked,
        "match": table.match.id if table.match else None,
        "playing": bool(match),
        "matches": table.matches,
        "ending": agreed if match else [],
        "rematch": [] if match else agreed,
        "undecided": sorted(member.seat for member in table.undecided),
        "late": sorted(member.seat for member in table.late),
        "claimed": sorted(member.seat for member in table.claims),
        "patience": round(table.limits.patience),
        "seconds": round(table.lifetime),
    }


def _friend(table: OnlineTable, member: Member) -> Friend:
    match = table.in_play
    return {
        "id": id_of(member.key),
        **member.profile,
        "here": member.here,
        "stand_in": bool(match and match.has_stand_in(member.seat)),
        "waiting": table.is_waiting(member),
        "won": member.won,
    }
