"""Who is here, and what each of their messages does."""

from doublesix.errors import quote
from doublesix_table.table import Message, RefusalError

from .challenges import Challenges
from .connection import Connection
from .guests import Guest, key_of, new_id, read_game, read_id, read_profile
from .invitations import Invitations
from .limits import Limits
from .room import Room
from .rooms import Rooms
from .store import Store
from .waiting import WaitingList

PROTOCOL = 1


class Lobby:
    """Nothing here awaits, so each message is dealt with whole before the next."""

    def __init__(self, store: Store, limits: Limits) -> None:
        self._guests: dict[str, Guest] = {}  # by key
        self._waiting = WaitingList(limits.list_batch)
        self._challenges = Challenges(limits, self._start)
        self._invitations = Invitations(limits, self._start, self._release)
        self._rooms = Rooms(store, limits, self._release)
        self._guests |= {guest.key: guest for guest in self._rooms.of}

    def greet(self, connection: Connection, message: Message) -> Guest:
        """Answers a connection's first message."""
        if message.get("type") != "hello":
            raise RefusalError("unreadable", 'the first message must be "hello"')
        if message.get("protocol") != PROTOCOL:
            raise RefusalError("protocol", f"this lobby speaks protocol {PROTOCOL}")
        name, avatar = read_profile(message)
        token = "" if message.get("token") is None else read_id(message, "token")
        guest = self._guests.get(key_of(token))
        if guest is None:
            token = new_id()
            guest = self._guests[key_of(token)] = Guest(key_of(token), name, avatar)
        elif guest.connection:
            guest.connection.dismiss("replaced", "you have connected from somewhere else")
            self._stop_waiting(guest)
        guest.connection, guest.name, guest.avatar = connection, name, avatar
        room = self._rooms.of.get(guest)
        guest.send({"type": "welcome", "id": guest.id, "token": token, "match": room and room.id})
        if room:
            room.presence_changed(returned=guest)
        self._invitations.greet(guest)
        return guest

    def receive(self, guest: Guest, message: Message) -> None:
        match kind := message.get("type"):
            case "ping":
                guest.send({"type": "pong"})
            case "profile":
                guest.name, guest.avatar = read_profile(message)
                self._waiting.refresh(guest)
            case "leave":
                self._stop_waiting(guest)
                self._invitations.withdraw(guest)
                self._rooms.leave(guest)
                guest.send({"type": "unseated"})
            case "move" | "why" | "next" | "resign":
                self._room_of(guest).receive(guest, message)
            case "rematch":
                self._rooms.rematch(self._room_of(guest), guest)
            case "join" | "challenge" | "accept" | "decline" | "invite" | "uninvite" | "follow":
                if guest in self._rooms.of:
                    raise RefusalError("seated", "leave your match first")
                self._find_match(guest, kind, message)
            case _:
                raise RefusalError("unreadable", f"{quote(kind)} is not a kind of message")

    def part(self, guest: Guest, connection: Connection) -> None:
        """A connection has closed."""
        if guest.connection is connection:
            guest.connection = None
            self._stop_waiting(guest)
            self._rooms.disconnected(guest)
            self._release(guest)

    def stop(self) -> None:
        self._rooms.stop()

    def _find_match(self, guest: Guest, kind: str, message: Message) -> None:
        match kind:
            case "join":
                self._waiting.add(guest, read_game(message))
            case "challenge":
                game, receiver = read_game(message), self._waiting.find(read_id(message, "to"))
                if guest not in self._waiting:
                    raise RefusalError("illegal", "join the list before you challenge")
                if receiver is guest:
                    raise RefusalError("yourself", "you cannot challenge yourself")
                if receiver is None:
                    raise RefusalError("gone", "that player is no longer waiting")
                self._challenges.make(guest, receiver, game)
            case "accept":
                self._challenges.accept(guest, read_id(message, "challenge"))
            case "decline":
                self._challenges.decline(guest, read_id(message, "challenge"))
            case "invite":
                self._invitations.make(guest, read_game(message))
            case "uninvite":
                self._invitations.withdraw(guest)
            case "follow":
                self._invitations.follow(guest, read_id(message, "code"))

    def _room_of(self, guest: Guest) -> Room:
        if guest not in self._rooms.of:
            raise RefusalError("stale", "that table is no longer open")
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
        if guest not in self._rooms.of and not self._invitations.is_host(guest):
            del self._guests[guest.key]
