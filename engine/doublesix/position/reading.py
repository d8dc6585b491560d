"""Reads a position, by its moves or as it lies."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ..english import NOT_A_SWITCH
from ..errors import IllegalMoveError, PhrasedError, RecordError, UnreadableMoveError, quote
from ..keys import HEADING, Keys
from ..layouts import Chain, layout_of
from ..match import Match
from ..moves import DRAW, Move, Step
from ..notation import parse_move, read_move
from ..record import MAX_MOVES, MAX_ROUNDS, _list, _object, _required, read_heading
from ..round import Round
from ..rules import Rules, whole_number
from ..tiles import Tile
from ..view import Outset
from . import english
from .chain import plays_for
from .hidden import Hidden
from .known import KnownRound

Position = dict[str, Any]
_BY_MOVES: Keys = {"leader": int, "moves": list}
_AS_IT_LIES: Keys = {"chain": list, "holds": list, "lacks": list, "then": list}
KEYS: Keys = {
    **HEADING,
    **{"seat": int, "hand": list, "drawn": list, "after_ties": int, "forced_lead": bool},
    **_BY_MOVES,
    **_AS_IT_LIES,
}


def read_position(position: object) -> KnownRound:
    try:
        fields = _object(position, english.A_POSITION())
        if "chain" in fields:
            return _played_on(_as_it_lies(fields), fields, "then")
        if "leader" not in fields and len(leaders := possible_leaders(fields)) == 1:
            return leaders[0]
        return _played_on(_as_dealt(fields), fields, "moves")
    except PhrasedError as error:
        raise RecordError(error.phrase) from None


def possible_leaders(position: Position) -> list[KnownRound]:
    """A position that is given by its moves, as led by each seat that can have led."""
    rounds = []
    for seat in range(read_table(position).rules.seats):
        with suppress(RecordError):
            rounds.append(read_position(position | {"leader": seat}))
    return rounds


def read_table(position: Position) -> Match:
    """The game and its scores, with no round dealt."""
    match = read_heading(position, KEYS)
    if layout_of(match.rules) is not Chain:
        raise RecordError(english.NOT_A_LINE())
    return match


def read_chain(position: Position, rules: Rules) -> tuple[Move, ...]:
    """The plays that lay the chain of a position given as it lies."""
    if rules.spinner:
        raise RecordError(english.MORE_ENDS())
    written = _written(position, "chain", rules)
    _once([move.tile for move in written] + read_tiles(position, "hand", rules))
    return plays_for(rules, written) if written else ()


def read_tiles(position: Position, key: str, rules: Rules) -> list[Tile]:
    return [move.tile for move in _written(position, key, rules)]


def _written(position: Position, key: str, rules: Rules) -> list[Move]:
    """Tiles, each with its halves in the order given."""
    moves = []
    for text in _list(position, key, len(rules.tiles)):
        move = read_move(text, rules.top, arms=())
        if move is None or move.kind != "play":
            raise RecordError(english.NOT_A_TILE(value=quote(text), key=key))
        moves.append(move)
    return moves


def _once(tiles: Sequence[Tile]) -> None:
    for place, tile in enumerate(tiles):
        if tile in tiles[:place]:
            raise RecordError(english.TWICE(tile=str(tile)))


def _seat(position: Position, key: str, rules: Rules) -> int:
    seat = whole_number(_required(position, key), f'"{key}"')
    if seat not in range(rules.seats):
        raise RecordError(english.NO_SUCH_SEAT(key=key, most=rules.seats - 1))
    return seat


def _undealt(match: Match, leader: int, forced: bool = False, ties: int = 0) -> Round:
    number, scores = match.first_round, match.opening_scores
    return Round.dealt(match.rules, number, (), leader, scores, forced, ties)


def _ties(position: Position) -> int:
    return max(min(whole_number(position.get("after_ties", 0), '"after_ties"'), MAX_ROUNDS), 0)


def _with_hands(played: Round, seat: int, hand: Sequence[Tile], holds: Sequence[int]) -> KnownRound:
    """The other hands are yet to be settled."""
    seen = {*hand, *(step.move.tile for step in played.history)}
    unseen = [tile for tile in played.rules.tiles if tile not in seen]
    holders = [other for other, count in enumerate(holds) if other != seat for _ in range(count)]
    hidden = Hidden.dealt(unseen, holders)
    hands = (hand if other == seat else hidden.tiles(other) for other in range(len(holds)))
    held = tuple(tuple(sorted(tiles)) for tiles in hands)
    return KnownRound(seat, played._replace(hands=held, boneyard=tuple(hidden.tiles(None))), hidden)


def _as_dealt(position: Position) -> KnownRound:
    match = read_table(position)
    rules = match.rules
    for key in _AS_IT_LIES:
        if key in position:
            raise RecordError(english.ONLY_WITH_CHAIN(key=key))
    seat, hand = _seat(position, "seat", rules), read_tiles(position, "hand", rules)
    _once(hand)
    if len(hand) != rules.hand:
        raise RecordError(english.HAND_SIZE(size=rules.hand, count=len(hand)))
    leader, ties = _seat(position, "leader", rules), _ties(position)
    forced = position.get("forced_lead", rules.leading.is_forced(match.first_round, not ties))
    if not isinstance(forced, bool):
        raise RecordError(NOT_A_SWITCH(name='"forced_lead"', value=quote(forced)))
    played = _undealt(match, leader, forced, ties)
    known = _with_hands(played, seat, hand, [rules.hand] * rules.seats)
    if not position.get("moves") and not known.possible_moves():
        raise RecordError(english.NO_LEAD(seat=leader))
    return known


def _as_it_lies(position: Position) -> KnownRound:
    match = read_table(position)
    rules = match.rules
    for key in _BY_MOVES:
        if key in position:
            raise RecordError(english.BOTH_FORMS(key=key, other="chain"))
    seat, plays = _seat(position, "seat", rules), read_chain(position, rules)
    hand = read_tiles(position, "hand", rules)
    holds = [whole_number(count, '"holds"') for count in _by_seat(position, "holds", rules)]
    _check_counts(rules, holds, seat, len(hand), len(plays))
    lacks = _lacks(position, rules)
    for tile in hand:
        for number in lacks[seat].intersection(tile):
            raise RecordError(english.OWN_LACK(number=number, tile=str(tile)))
    if not plays:
        if any(lacks):
            raise RecordError(english.LACKS_BEFORE_LEAD())
        dealt = {key: position[key] for key in position if key not in _AS_IT_LIES}
        return _as_dealt(dealt | {"leader": seat})
    played = _undealt(match, seat, ties=_ties(position))
    chain = played.chain
    for play in plays:
        chain = chain.lay(play)
    # A bonus for passes goes to whoever laid the last tile, which is taken to be the seat before.
    history = tuple(Step((seat - 1) % rules.seats, play, 0) for play in plays)
    known = _with_hands(played._replace(layout=chain, history=history), seat, hand, holds)
    hidden = known.hidden
    for other, numbers in enumerate(lacks):
        lacked = (tile for tile in known.unseen() if numbers.intersection(tile))
        hidden = hidden.without(lacked, hidden.places(other))
    outset = Outset(len(plays), seat, tuple(holds), lacks)
    return known._replace(hidden=hidden, outset=outset).settled()


def _by_seat(position: Position, key: str, rules: Rules) -> list[object]:
    entries = _list(position, key, MAX_MOVES)
    if len(entries) != rules.seats:
        raise RecordError(english.ONE_A_SEAT(key=key, seats=rules.seats))
    return entries


def _lacks(position: Position, rules: Rules) -> tuple[frozenset[int], ...]:
    lacks = []
    for entry in _by_seat({"lacks": [[]] * rules.seats} | position, "lacks", rules):
        if not isinstance(entry, list) or len(entry) > MAX_MOVES:
            raise RecordError(english.NOT_NUMBERS(most=rules.top))
        lacks.append(frozenset(whole_number(number, '"lacks"') for number in entry))
        if any(number not in range(rules.top + 1) for number in lacks[-1]):
            raise RecordError(english.NOT_NUMBERS(most=rules.top))
    return tuple(lacks)


def _check_counts(rules: Rules, holds: Sequence[int], seat: int, own: int, laid: int) -> None:
    for other, count in enumerate(holds):
        if count not in range(1, len(rules.tiles)):
            raise RecordError(english.COUNT(seat=other, most=len(rules.tiles) - 1))
    if holds[seat] != own:
        raise RecordError(english.OWN_COUNT(size=holds[seat], count=own))
    count, dealt = sum(holds) + laid, rules.seats * rules.hand
    most = len(rules.tiles) - rules.never_drawn
    if count > most:
        raise RecordError(english.TOO_MANY_HELD(count=count, most=most))
    if count < dealt:
        raise RecordError(english.TOO_FEW_HELD(count=count, dealt=dealt))
    if sum(max(held - rules.hand, 0) for held in holds) > count - dealt or (
        not laid and count > dealt
    ):
        raise RecordError(english.MORE_THAN_DEALT(size=rules.hand, count=max(holds)))


def _played_on(known: KnownRound, position: Position, key: str) -> KnownRound:
    rules = known.round.rules
    given: Position = {key: [], "drawn": [], **position}
    drawn = read_tiles(given, "drawn", rules)
    _once([*(tile for tile in rules.tiles if tile not in known.hidden.allowed), *drawn])
    for count, text in enumerate(_list(given, key, MAX_MOVES), start=1):
        try:
            move = parse_move(text, rules)
            draws = move == DRAW and known.round.turn == known.seat and drawn
            known = known.play(move, drawn.pop(0) if draws else None)
        except UnreadableMoveError as error:
            raise RecordError(english.AT_UNREAD_MOVE(move=count, cause=error.phrase)) from None
        except IllegalMoveError as error:
            place = english.AT_MOVE(move=count, written=str(move), cause=error.phrase)
            raise RecordError(place) from None
    if drawn:
        raise RecordError(english.NEVER_DRAWN(tile=str(drawn[0])))
    return known
