"""Who is connected, and where each of their messages goes."""

import asyncio
from functools import partial

from doublesix.errors import quote
from doublesix_table.english import TABLE_CLOSED, UNKNOWN_MESSAGE
from doublesix_table.refusals import RefusalError

from . import english
from .codes import Attempts, code_in
from .fields import Json, read_game, read_id, read_profile, read_terms, terms_of
from .guests import Guest, key_of, new_id
from .limits import Limits
from .links import link_to
from .matchmaking.challenges import Challenges
from .matchmaking.waiting_list import WaitingList
from .messages import ToLobby
from .results import Results
from .store import Store
from .table.machine import AMONG_FRIENDS, IN_PLAY, Say
from .table.state import OnlineTable
from .tables import Tables
from .transport.connection import Connection
from .upgrade import upgraded_results

PROTOCOL = 1
SWEEP = 60  # seconds
LEAVE: ToLobby = {"type": "leave"}
FINDING = (
    "join",
    "challenge",
    "accept",
    "decline",
    "invite",
    "uninvite",
    "gather",
    "follow",
    "claim",
)


class Lobby:
    """Nothing here awaits, so each message is dealt with whole before the next."""

    def __init__(self, store: Store, limits: Limits, home: str) -> None:
        self._store, self._home = store, home
        self._guests: dict[str, Guest] = {}  # by key
        self._attempts = Attempts(limits)
        self._waiting = WaitingList(limits.list_batch)
        self._challenges = Challenges(limits, self._start)
        self._results = Results(limits, partial(store.put, "results"))
        store.restore("results", self._restore_results)
        self._tables = Tables(store, limits, self._results, self._guests, self._stop_waiting)
        self._sweep()

    def greet(self, connection: Connection, message: ToLobby) -> Guest:
        """Answers a connection's first message."""
        if message["type"] != "hello":
            raise RefusalError("unreadable", english.HELLO_FIRST())
        if message["protocol"] != PROTOCOL:
            raise RefusalError("protocol", english.OTHER_PROTOCOL(protocol=PROTOCOL))
        token = "" if message["token"] is None else read_id(message["token"], "token")
        key = key_of(token)
        table, results = self._seated_at(key), self._results.of(key)
        member = table.find(key) if table else None
        # A seat is never lost over a name that was accepted when it was taken.
        profile = read_profile(message, member.profile["name"] if member else "")
        if earlier := self._guests.get(key):
            earlier.connection.dismiss("replaced", english.REPLACED())
            self._stop_waiting(earlier)
        elif not (results or self._tables.of(key)):
            token = new_id()
            key = key_of(token)
        guest = self._guests[key] = Guest(key, profile, connection)
        match = table.match if table else None
        guest.send(
            {
                "type": "welcome",
                "id": guest.id,
                "token": token,
                "match": match.id if match and key in match.keys else None,
                "result": results[-1] if results and results[-1]["over"] and not table else None,
                "results": results,
                "table": table.code if table and not table.clocked else None,
            }
        )
        self._tell(self._tables.of(key), guest, message)
        return guest

    def receive(self, guest: Guest, message: ToLobby) -> None:
        table, own = self._seated_at(guest.key), self._tables.of(guest.key)
        match message["type"]:
            case "ping":
                guest.send({"type": "pong"})
            case "saved":
                self._results.saved(guest.key, message["match"])
            case "profile":
                guest.profile = read_profile(message)
                self._waiting.refresh(guest)
                self._tell(own, guest, message)
            case "leave":
                self._stop_waiting(guest)
                self._tell(own, guest, message)
                if not table:
                    guest.send({"type": "unseated"})
            case "claim" if not table or table.code == code_in(message["code"]):
                self._go_to(self._friends_table(guest, message["code"], True), guest, message)
            case "share" if table and not table.clocked:
                guest.send(link_to(table.code, message["page"], self._home))
            case kind if table and (
                kind in IN_PLAY or (kind in AMONG_FRIENDS and not table.clocked)
            ):
                self._tell(table, guest, message)
            case "seen":
                pass
            case kind if kind in IN_PLAY:
                raise RefusalError("stale", TABLE_CLOSED())
            case kind if kind in (*AMONG_FRIENDS, "share"):
                raise RefusalError("stale", english.NOT_AT_A_TABLE())
            case kind if kind in FINDING and table:
                raise RefusalError("seated", english.STILL_SEATED())
            case _:
                self._find_table(guest, message)

    def part(self, guest: Guest) -> None:
        """A connection has closed."""
        if self._guests.get(guest.key) is guest:
            del self._guests[guest.key]
            self._stop_waiting(guest)
            self._tell(self._tables.of(guest.key), guest, None)

    def stop(self) -> None:
        self._sweeper.cancel()
        self._tables.stop()

    def _seated_at(self, key: str) -> OnlineTable | None:
        """The table at which somebody has a seat, and not just an invitation or a claim."""
        table = self._tables.of(key)
        return table if table and table.find(key) and not table.inviting else None

    def _find_table(self, guest: Guest, message: ToLobby) -> None:
        pending = self._tables.of(guest.key)
        match message["type"]:
            case "join":
                self._waiting.add(guest, read_game(message["game"]))
            case "challenge":
                game = read_game(message["game"])
                receiver = self._waiting.find(read_id(message["to"], "to"))
                if guest not in self._waiting:
                    raise RefusalError("illegal", english.NOT_LISTED())
                if receiver is guest:
                    raise RefusalError("yourself", english.SELF_CHALLENGE())
                if receiver is None:
                    raise RefusalError("gone", english.NO_LONGER_WAITING())
                self._challenges.make(guest, receiver, game)
            case "accept":
                self._challenges.accept(guest, read_id(message["challenge"], "challenge"))
            case "decline":
                self._challenges.decline(guest, read_id(message["challenge"], "challenge"))
            case "invite":
                terms = terms_of(read_game(message["game"]), 2)
                self._tell(pending, guest, LEAVE)
                self._tables.open([guest], terms, clocked=True)
            case "uninvite":
                self._tell(pending, guest, LEAVE)
            case "gather":
                self._tables.open([guest], read_terms(message), clocked=False)
                self._tell(pending, guest, LEAVE)
            case "follow" if code_in(message["code"]):
                self._go_to(self._friends_table(guest, message["code"], False), guest, message)
            case "follow":
                if not (table := self._tables.find(read_id(message["code"], "code"))):
                    raise RefusalError("gone", english.INVITATION_GONE())
                self._go_to(table, guest, message)
            case kind:
                raise RefusalError("unreadable", UNKNOWN_MESSAGE(kind=quote(kind)))

    def _friends_table(self, guest: Guest, typed: object, claiming: bool) -> OnlineTable:
        source, now = guest.connection.address or guest.key, self._store.now()
        self._attempts.check(source, now)
        table = self._tables.find(code_in(typed) or "")
        if claiming or not table:
            self._attempts.count(source, now)
        if not table:
            raise RefusalError("gone", english.NO_SUCH_TABLE())
        return table

    def _go_to(self, table: OnlineTable, guest: Guest, message: ToLobby) -> None:
        """Any invitation or claim elsewhere is given up, but only if this is not refused."""
        pending = self._tables.of(guest.key)
        self._tell(table, guest, message)
        self._tell(None if pending is table else pending, guest, LEAVE)

    def _start(self, first: Guest, second: Guest, game: str) -> None:
        for guest in (first, second):
            self._stop_waiting(guest)
            self._tell(self._tables.of(guest.key), guest, LEAVE)
        self._tables.open([first, second], terms_of(game, 2), clocked=True)

    def _tell(self, table: OnlineTable | None, guest: Guest, message: ToLobby | None) -> None:
        if table:
            self._tables.apply(table, Say(guest.key, guest.profile, message))

    def _stop_waiting(self, guest: Guest) -> None:
        self._waiting.remove(guest)
        self._challenges.end_all(guest)

    def _restore_results(self, key: str, saved: Json | list[Json]) -> None:
        self._results.restore(key, upgraded_results(saved, self._store.now()))

    def _sweep(self) -> None:
        now = self._store.now()
        self._results.sweep(now)
        self._attempts.sweep(now)
        self._store.save_clock()
        self._sweeper = asyncio.get_running_loop().call_later(SWEEP, self._sweep)
