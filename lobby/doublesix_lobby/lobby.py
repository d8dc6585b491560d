"""Who is here, and what each of their messages does."""

from doublesix.errors import quote
from doublesix_table.english import TABLE_CLOSED, UNKNOWN_MESSAGE
from doublesix_table.refusals import RefusalError

from . import english
from .fields import read_avatar, read_game, read_id, read_name, read_terms
from .friends.codes import code_in
from .friends.tables import Tables
from .guests import Guest, key_of, new_id
from .limits import Limits
from .matchmaking.challenges import Challenges
from .matchmaking.invitations import Invitations
from .matchmaking.waiting import WaitingList
from .messages import ToLobby
from .rooms.duel import Duel
from .rooms.pool import Pool
from .rooms.register import Register
from .store import Store
from .transport.connection import Connection

PROTOCOL = 1


class Lobby:
    """Nothing here awaits, so each message is dealt with whole before the next."""

    def __init__(self, store: Store, limits: Limits, home: str) -> None:
        self._guests: dict[str, Guest] = {}  # by key
        self._waiting = WaitingList(limits.list_batch)
        self._challenges = Challenges(limits, self._start)
        self._invitations = Invitations(store, limits, self._start, self._release)
        self._pool = Pool(limits)
        self._rooms = Register(store, self._pool, limits, self._release)
        self._tables = Tables(store, self._pool, limits, home, self._release)
        awaited = (*self._rooms.of, *self._tables.of, *self._invitations.hosts)
        self._guests |= {guest.key: guest for guest in awaited}

    def greet(self, connection: Connection, message: ToLobby) -> Guest:
        """Answers a connection's first message."""
        if message["type"] != "hello":
            raise RefusalError("unreadable", english.HELLO_FIRST())
        if message["protocol"] != PROTOCOL:
            raise RefusalError("protocol", english.OTHER_PROTOCOL(protocol=PROTOCOL))
        token = "" if message["token"] is None else read_id(message["token"], "token")
        guest, result = self._guests.get(key_of(token)), self._rooms.results.find(key_of(token))
        # A seat is never lost over a name that was accepted when it was taken.
        name = read_name(message["name"], guest.name if guest and self._seated(guest) else "")
        avatar = read_avatar(message["avatar"])
        if guest is None:
            token = new_id()
            guest = self._guests[key_of(token)] = Guest(key_of(token), name, avatar)
        elif guest.connection:
            guest.connection.dismiss("replaced", english.REPLACED())
            self._stop_waiting(guest)
        guest.connection, guest.name, guest.avatar = connection, name, avatar
        guest.reports_seen = message["reports_seen"] is True
        room, table = self._rooms.of.get(guest), self._tables.of.get(guest)
        match = table.match_of(guest) if table else room
        guest.send(
            {
                "type": "welcome",
                "id": guest.id,
                "token": token,
                "match": match.id if match else None,
                "result": result,
                "table": table.code if table else None,
            }
        )
        if room:
            room.presence_changed(returned=guest)
        if table:
            table.returned(guest)
        self._invitations.greet(guest)
        return guest

    def receive(self, guest: Guest, message: ToLobby) -> None:
        match message["type"]:
            case "ping":
                guest.send({"type": "pong"})
            case "profile":
                guest.name, guest.avatar = (
                    read_name(message["name"]),
                    read_avatar(message["avatar"]),
                )
                self._waiting.refresh(guest)
                if table := self._tables.of.get(guest):
                    table.settle()
            case "leave":
                self._withdraw(guest)
                self._rooms.leave(guest)
                self._tables.leave(guest)
                guest.send({"type": "unseated"})
            case "move" | "why" | "next" | "resign" | "rematch" if guest in self._tables.of:
                self._tables.receive(guest, message)
            case "start" | "change" | "swap" | "remove" | "lock" | "share":
                self._tables.receive(guest, message)
            case "stand-in" | "resume" | "end" | "react":
                self._tables.receive(guest, message)
            case "gather":
                self._check_free(guest)
                terms = read_terms(message["preset"], message["seats"], message["options"])
                self._tables.open(guest, terms)
                self._withdraw(guest)
            case "follow" if code := code_in(message["code"]):
                self._check_free(guest)
                self._tables.follow(guest, code)
                self._withdraw(guest)
            case "move" | "why" | "next" | "resign":
                self._room_of(guest).receive(guest, message)
            case "seen":
                room = self._rooms.of.get(guest)
                if room and room.id == message["match"]:
                    room.seen_by(guest)
            case "rematch":
                self._rooms.rematch(self._room_of(guest), guest)
            case "join" | "challenge" | "accept" | "decline" | "invite" | "uninvite" | "follow":
                self._check_free(guest)
                self._find_match(guest, message)
            case kind:
                raise RefusalError("unreadable", UNKNOWN_MESSAGE(kind=quote(kind)))

    def part(self, guest: Guest, connection: Connection) -> None:
        """A connection has closed."""
        if guest.connection is connection:
            guest.connection = None
            self._stop_waiting(guest)
            self._rooms.disconnected(guest)
            if table := self._tables.of.get(guest):
                table.disconnected()
            self._release(guest)

    def stop(self) -> None:
        self._invitations.stop()
        self._rooms.stop()
        self._tables.stop()
        self._pool.stop()

    def _seated(self, guest: Guest) -> bool:
        return guest in self._rooms.of or guest in self._tables.of

    def _check_free(self, guest: Guest) -> None:
        if self._seated(guest):
            raise RefusalError("seated", english.STILL_SEATED())

    def _find_match(self, guest: Guest, message: ToLobby) -> None:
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
                self._invitations.make(guest, read_game(message["game"]))
            case "uninvite":
                self._invitations.withdraw(guest)
            case "follow":
                self._invitations.follow(guest, read_id(message["code"], "code"))

    def _room_of(self, guest: Guest) -> Duel:
        if guest not in self._rooms.of:
            raise RefusalError("stale", TABLE_CLOSED())
        return self._rooms.of[guest]

    def _start(self, first: Guest, second: Guest, game: str) -> None:
        for guest in (first, second):
            self._withdraw(guest)
        self._rooms.open([first, second], game)

    def _withdraw(self, guest: Guest) -> None:
        self._stop_waiting(guest)
        self._invitations.withdraw(guest)

    def _stop_waiting(self, guest: Guest) -> None:
        self._waiting.remove(guest)
        self._challenges.end_all(guest)
        self._invitations.stop_following(guest)

    def _release(self, guest: Guest) -> None:
        """Forgets a guest who has nothing to come back to."""
        if guest.key not in self._guests or guest.connection:
            return
        if not self._seated(guest) and guest not in self._invitations.hosts:
            del self._guests[guest.key]
