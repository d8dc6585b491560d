"""A match: rounds, until a side has won."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from . import english
from .errors import IllegalMoveError, RulesError, quote
from .moves import Move
from .notation import parse_move
from .round import Round, highest_holder
from .rules import Rules, rules_for
from .shuffle import first_leader, round_key, shuffle
from .tiles import Tile
from .view import View

MAX_SEED = 64


@dataclass(frozen=True, slots=True)
class Match:
    """A match's whole state. Immutable: `play` and `next_round` return the next one."""

    preset: str
    rules: Rules
    seed: str | None = field(repr=False)
    first_round: int
    opening_scores: tuple[int, ...]
    earlier: tuple[Round, ...] = field(default=(), repr=False)
    round: Round | None = field(default=None, repr=False)  # in play, or the last one finished
    set_up: frozenset[int] = frozenset()  # the rounds whose deal was given, not shuffled

    @property
    def rounds(self) -> tuple[Round, ...]:
        return (*self.earlier, self.round) if self.round else ()

    @property
    def turn(self) -> int | None:
        """The seat to move; None between rounds and after the match."""
        return self.round.turn if self.round else None

    @property
    def scores(self) -> list[int]:
        """Points by side."""
        return list(self.round.scores if self.round else self.opening_scores)

    @property
    def winner(self) -> int | None:
        """The side that has won the match."""
        finished = self.round.number - (self.turn is not None) if self.round else 0
        return self.rules.tallying.winner(tuple(self.scores), finished)

    @property
    def next_number(self) -> int:
        return self.round.number + 1 if self.round else self.first_round

    def legal_moves(self) -> list[Move]:
        return list(self.round.legal_moves()) if self.round else []

    def view(self, seat: int) -> View:
        """What a seat knows of the current round."""
        if self.round is None:
            raise ValueError(str(english.NOT_DEALT()))
        return self.round.view(seat)

    def play(self, move: Move | str) -> "Match":
        """The match after a move, given as a Move or in notation."""
        move = move if isinstance(move, Move) else parse_move(move, self.rules)
        if self.round is None:
            raise IllegalMoveError(english.NOT_DEALT())
        if self.round.turn is None and self.winner is not None:
            raise IllegalMoveError(english.MATCH_OVER())
        return replace(self, round=self.round.play(move))

    def next_round(
        self, deal: tuple[Tile, ...] | None = None, leader: int | None = None
    ) -> "Match":
        """Deals the next round, from the seed unless a deal is given."""
        if self.turn is not None:
            raise IllegalMoveError(english.ROUND_UNFINISHED())
        if self.winner is not None:
            raise IllegalMoveError(english.MATCH_OVER())
        number = self.next_number
        set_up = self.set_up
        if deal is not None:
            set_up |= {number}
        elif self.seed is not None:
            deal = shuffle(round_key(self.seed, number), self.rules.shuffled(number))
        else:
            raise RulesError(english.NEEDS_DEAL())
        previous = self.round
        has_heir = leader is not None if previous is None else previous.heir is not None
        forced = self.rules.leading.is_forced(number, has_heir)
        if forced:
            leader = highest_holder(self.rules, deal)
        elif leader is None:
            leader = self.natural_leader(number, previous)
        if leader is None:
            raise RulesError(english.NEEDS_LEADER())
        ties = previous.ties + 1 if previous and previous.tied else 0
        dealt = Round.dealt(self.rules, number, deal, leader, tuple(self.scores), forced, ties)
        return replace(self, earlier=self.rounds, round=dealt, set_up=set_up)

    def key(self, number: int) -> str | None:
        """The key that shuffled a round; None if its deal was given."""
        return None if self.seed is None or number in self.set_up else round_key(self.seed, number)

    def natural_leader(self, number: int, previous: Round | None) -> int | None:
        """Who leads a round whose lead is not forced, when the record does not say."""
        rules = self.rules
        if rules.leading.then == "winner":
            return previous.heir if previous else None
        if previous:
            return (previous.leader + 1) % rules.seats
        if self.seed is None:
            return None
        if rules.leading.is_forced(1):
            first = highest_holder(rules, shuffle(round_key(self.seed, 1), rules.shuffled(1)))
        else:
            first = first_leader(self.seed, rules.seats)
        return (first + number - 1) % rules.seats


def checked_seed(seed: object) -> str:
    if not isinstance(seed, str):
        raise RulesError(english.SEED_NOT_TEXT(value=quote(seed)))
    if not 1 <= len(seed) <= MAX_SEED:
        raise RulesError(english.SEED_LENGTH(most=MAX_SEED, length=len(seed)))
    if any("\ud800" <= character <= "\udfff" for character in seed):
        raise RulesError(english.SEED_BROKEN())
    return seed


def new_match(
    preset: str, seats: int, seed: str, options: Mapping[str, object] | None = None
) -> Match:
    """A match with its first round dealt.

    >>> match = new_match("all-fives", 3, seed="example")
    >>> match.play("3-2").scores
    [0, 0, 5]
    """
    rules = rules_for(preset, seats, options)
    return Match(preset, rules, checked_seed(seed), 1, (0,) * rules.sides).next_round()
