"""Who is here, and what each of their messages does."""

from doublesix.errors import quote
from doublesix_table.english import TABLE_CLOSED, UNKNOWN_MESSAGE
from doublesix_table.refusals import RefusalError

from . import english
from .fields import read_avatar, read_game, read_id, read_name
from .guests import Guest, key_of, new_id
from .limits import Limits
from .matchmaking.challenges import Challenges
from .matchmaking.invitations import Invitations
from .matchmaking.waiting import WaitingList
from .messages import ToLobby
from .rooms.duel import Duel
from .rooms.register import Register
from .store import Store
from .transport.connection import Connection

PROTOCOL = 1


class Lobby:
    """Nothing here awaits, so each message is dealt with whole before the next."""

    def __init__(self, store: Store, limits: Limits) -> None:
        self._guests: dict[str, Guest] = {}  # by key
        self._waiting = WaitingList(limits.list_batch)
        self._challenges = Challenges(limits, self._start)
        self._invitations = Invitations(store, limits, self._start, self._release)
        self._rooms = Register(store, limits, self._release)
        self._guests |= {guest.key: guest for guest in (*self._rooms.of, *self._invitations.hosts)}

    def greet(self, connection: Connection, message: ToLobby) -> Guest:
        """Answers a connection's first message."""
        if message["type"] != "hello":
            raise RefusalError("unreadable", english.HELLO_FIRST())
        if message["protocol"] != PROTOCOL:
            raise RefusalError("protocol", english.OTHER_PROTOCOL(protocol=PROTOCOL))
        token = "" if message["token"] is None else read_id(message["token"], "token")
        guest, result = self._guests.get(key_of(token)), self._rooms.results.find(key_of(token))
        # A seat is never lost over a name that was accepted when it was taken.
        name = read_name(message["name"], guest.name if guest and guest in self._rooms.of else "")
        avatar = read_avatar(message["avatar"])
        if guest is None:
            token = new_id()
            guest = self._guests[key_of(token)] = Guest(key_of(token), name, avatar)
        elif guest.connection:
            guest.connection.dismiss("replaced", english.REPLACED())
            self._stop_waiting(guest)
        guest.connection, guest.name, guest.avatar = connection, name, avatar
        guest.reports_seen = message["reports_seen"] is True
        room = self._rooms.of.get(guest)
        guest.send(
            {
                "type": "welcome",
                "id": guest.id,
                "token": token,
                "match": room.id if room else None,
                "result": result,
            }
        )
        if room:
            room.presence_changed(returned=guest)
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
            case "leave":
                self._stop_waiting(guest)
                self._invitations.withdraw(guest)
                self._rooms.leave(guest)
                guest.send({"type": "unseated"})
            case "move" | "why" | "next" | "resign":
                self._room_of(guest).receive(guest, message)
            case "seen":
                room = self._rooms.of.get(guest)
                if room and room.id == message["match"]:
                    room.seen_by(guest)
            case "rematch":
                self._rooms.rematch(self._room_of(guest), guest)
            case "join" | "challenge" | "accept" | "decline" | "invite" | "uninvite" | "follow":
                if guest in self._rooms.of:
                    raise RefusalError("seated", english.STILL_SEATED())
                self._find_match(guest, message)
            case kind:
                raise RefusalError("unreadable", UNKNOWN_MESSAGE(kind=quote(kind)))

    def part(self, guest: Guest, connection: Connection) -> None:
        """A connection has closed."""
        if guest.connection is connection:
            guest.connection = None
            self._stop_waiting(guest)
            self._rooms.disconnected(guest)
            self._release(guest)

    def stop(self) -> None:
        self._invitations.stop()
        self._rooms.stop()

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
            self._stop_waiting(guest)
            self._invitations.withdraw(guest)
        self._rooms.open([first, second], game)

    def _stop_waiting(self, guest: Guest) -> None:
        self._waiting.remove(guest)
        self._challenges.end_all(guest)
        self._invitations.stop_following(guest)

    def _release(self, guest: Guest) -> None:
        """Forgets a guest who has nothing to come back to."""
        if guest.key not in self._guests or guest.connection:
            return
        if guest not in self._rooms.of and guest not in self._invitations.hosts:
            del self._guests[guest.key]
