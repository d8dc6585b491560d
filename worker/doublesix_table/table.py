"""The table: one match and its players. No I/O, clock or async."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Any, NamedTuple

from doublesix import (
    IllegalMoveError,
    Match,
    Move,
    RecordError,
    RulesError,
    UnreadableMoveError,
    View,
    load_record,
    replay,
    to_record,
)
from doublesix.english import MATCH_OVER, NOT_LIST
from doublesix.errors import quote
from doublesix.notation import parse_move
from doublesix.phrases import Phrase
from doublesix.round import Round
from doublesix.rules import whole_number

from . import english
from .messages.table import FromSeat, MakeMove
from .players import HUMAN, Player, read_players, write_players
from .refusals import RefusalError


class Request(NamedTuple):
    """All that the computer is given to make a move."""

    view: View
    level: str
    seed: int


def resigned_in(record: Mapping[str, Any], seats: int) -> int | None:
    seat = record.get("resigned")
    if seat is not None and (type(seat) is not int or seat not in range(seats)):
        raise RecordError(english.RESIGNED_NOT_A_SEAT(value=quote(seat)))
    return seat


@dataclass
class Table:
    match: Match
    players: tuple[Player, ...]
    ai_seed: int = 0
    practice: bool = False  # a move was taken back
    one_round: bool = False  # the game ends with its first round, whatever the score
    resigned: int | None = None  # the seat
    revision: int = 0
    ready: set[int] = field(default_factory=set)  # the seats waiting for the next round

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Table":
        """The table of a record. One that names no players seats people."""
        match = replay(record)
        seats = match.rules.seats
        players = read_players(record.get("players", [{"level": HUMAN}] * seats), seats)
        resigned = resigned_in(record, seats)
        try:
            ai_seed = whole_number(record.get("ai_seed", 0), '"ai_seed"')
            match = match if match.round else match.next_round()
        except RulesError as error:
            raise RecordError(error.phrase) from None
        practice, one_round = record.get("practice") is True, record.get("one_round") is True
        return cls(match, players, ai_seed, practice, one_round, resigned)

    @classmethod
    def from_text(cls, text: str) -> "Table":
        return cls.from_record(load_record(text))

    def record(self) -> dict[str, Any]:
        record = to_record(self.match)
        record |= {"players": write_players(self.players), "ai_seed": self.ai_seed}
        record |= {flag: True for flag in ("practice", "one_round") if getattr(self, flag)}
        if self.resigned is not None:
            record["resigned"] = self.resigned
        return record

    def record_text(self) -> str:
        return json.dumps(self.record(), ensure_ascii=False, separators=(",", ":"))

    @property
    def round(self) -> Round:
        assert self.match.round is not None  # a table always has a round dealt
        return self.match.round

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.is_human]

    @property
    def over(self) -> bool:
        if self.resigned is not None:
            return True
        return self.match.turn is None and (self.one_round or self.match.winner is not None)

    @property
    def turn(self) -> int | None:
        return None if self.resigned is not None else self.match.turn

    @property
    def winner(self) -> int | None:
        """The winning side; None during play, and when the best score is shared."""
        if not self.over:
            return None
        match = self.match
        gains = dict(enumerate(self.round.gains if self.one_round else match.scores))
        if self.resigned is not None:
            del gains[match.rules.side_of(self.resigned)]
        leading = (min if match.rules.tallying.lowest_wins else max)(gains.values())
        best = [side for side, gain in gains.items() if gain == leading]
        return best[0] if len(best) == 1 else None

    def receive(self, seat: int, message: FromSeat) -> None:
        """Acts on a seat's message, or raises RefusalError."""
        if message["type"] not in ("move", "why", "next", "resign"):
            raise RefusalError("unreadable", english.UNKNOWN_MESSAGE(kind=quote(message["type"])))
        self.check_in_play()
        if message["type"] == "resign":
            self.resigned = seat
            self._advance(self.match)
            return
        self.check_revision(message["revision"])
        if message["type"] == "next":
            self._next(seat)
            return
        self.check_turn(seat)
        try:
            move = self._read_move(message["move"], message)
            if message["type"] == "why":
                raise IllegalMoveError(self._why_not(move))
            self._advance(self._with_the_rest(self.match.play(move), seat, message))
        except UnreadableMoveError as error:
            raise RefusalError("unreadable", error.phrase) from None
        except IllegalMoveError as error:
            raise RefusalError("illegal", error.phrase) from None

    def check_in_play(self) -> None:
        if self.over:
            raise RefusalError("over", MATCH_OVER())

    def check_revision(self, revision: object) -> None:
        if type(revision) is not int or revision != self.revision:
            raise RefusalError("stale", english.STALE())

    def check_turn(self, seat: int) -> None:
        if seat != self.turn:
            raise RefusalError("out-of-turn", english.OUT_OF_TURN())

    def request(self) -> Request | None:
        """The computer's turn, if it is one. Answer it with `play`."""
        seat = self.turn
        if seat is None or self.players[seat].is_human:
            return None
        return self.request_for(seat, self.players[seat].level)

    def request_for(self, seat: int, level: str) -> Request:
        place = f"{self.ai_seed}:{self.round.number}:{len(self.round.history)}"
        seed = int.from_bytes(sha256(place.encode()).digest()[:4])
        return Request(self.match.view(seat), level, seed)

    def play(self, move: Move) -> None:
        self._advance(self.match.play(move))

    def hand_over(self, seat: int, level: str) -> None:
        """Gives a seat to the computer."""
        self.players = (*self.players[:seat], Player(level), *self.players[seat + 1 :])
        ready = self.ready
        self._advance(self.match)
        for waiting in ready - {seat}:
            self._next(waiting)

    def before_last_tap(self) -> Round | None:
        """The last position at which a person could have played. Forced draws are no mis-tap."""
        humans = self.humans
        if self.over or (self.turn is None and len(humans) > 1):
            return None  # people who have seen each other's hands cannot play on
        for position in reversed(list(self.round.positions())[:-1]):
            if position.turn in humans and position.legal_moves()[0].kind == "play":
                return position
        return None

    def take_back(self) -> None:
        position = self.before_last_tap()
        if position is None:
            raise RefusalError("illegal", english.NO_TAKING_BACK())
        self.practice = True
        self._advance(replace(self.match, round=position))

    def _next(self, seat: int) -> None:
        if self.turn is not None:
            raise RefusalError("illegal", english.ROUND_IN_PLAY())
        self.ready.add(seat)
        if self.ready >= set(self.humans):
            self._advance(self.match.next_round())

    def _advance(self, match: Match) -> None:
        self.match = match
        self.revision += 1
        self.ready = set()

    def _read_move(self, text: str, message: MakeMove) -> Move:
        arm = message.get("arm")
        return parse_move(f"{text} {arm}" if arm else text, self.match.rules)

    def _with_the_rest(self, match: Match, seat: int, message: MakeMove) -> Match:
        """The match after a seat's further moves. After a draw, they could fish for its tile."""
        moves = message.get("then")
        if not isinstance(moves, list | None):
            raise UnreadableMoveError(NOT_LIST(key="then", value=quote(moves)))
        for text in moves or ():
            assert match.round is not None
            if match.turn != seat or match.round.history[-1].move.kind != "play":
                raise IllegalMoveError(english.TURN_ENDS_SOONER())
            match = match.play(self._read_move(text, message))
        return match

    def _why_not(self, move: Move) -> Phrase:
        """The reason that a tile, a draw or a pass is not on offer."""
        legal = self.round.legal_moves()
        if move in legal or move.turned in legal:
            return english.MOVE_IS_LEGAL()
        return self.round.why_not(move)
