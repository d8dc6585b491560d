"""Records: the one format for saves, exports and tests."""

import json
import re
import unicodedata
from contextlib import suppress
from dataclasses import replace
from typing import Any

from . import english
from .errors import IllegalMoveError, PhrasedError, RecordError, UnreadableMoveError, quote
from .keys import RECORD, ROUND, START, Keys, remarks
from .match import Match, checked_seed
from .moves import DRAW, PASS, Move
from .notation import parse_move, read_move
from .phrases import Phrase
from .round import Round
from .rules import Rules, house_rules, rules_for, whole_number
from .tiles import Tile

FORMAT = 1
MAX_BYTES = 2_000_000
MAX_ROUNDS = 5_000
MAX_MOVES = 2_000  # above any legal round: each tile is drawn and played once, between passes
MAX_SCORE = 10**9
# What stands where the JSON goes wrong, in files that people type or paste.
_TYPING_SLIPS = {
    r",\s*[]}]": english.TRAILING_COMMA,
    r"//|/\*|#": english.NO_COMMENTS,
    "['\u2018\u2019\u201c\u201d]": english.STRAIGHT_QUOTES,
    "```": english.CODE_FENCE,
}


def load_record(data: bytes | str) -> dict[str, Any]:
    """A record file's contents as a dict, ready for `replay`."""
    if len(data) > MAX_BYTES:
        raise RecordError(english.TOO_BIG(most=MAX_BYTES))
    try:
        record = json.loads(data, object_pairs_hook=_without_repeats)
    except RecordError:
        raise
    except json.JSONDecodeError as error:
        raise RecordError(_not_json(error)) from None
    except UnicodeDecodeError:
        raise RecordError(english.NOT_UNICODE()) from None
    except (ValueError, RecursionError):
        raise RecordError(english.TOO_DEEP()) from None
    if not isinstance(record, dict):
        raise RecordError(english.FILE_NOT_OBJECT())
    return record


def _not_json(error: json.JSONDecodeError) -> Phrase:
    if not error.doc.strip():
        return english.EMPTY_FILE()
    read, rest = error.doc[: error.pos], error.doc[error.pos :]
    # What follows the fault is at most the start of one value, which nothing closes.
    unclosed = error.msg.startswith("Unterminated") or set(rest).isdisjoint("]}")
    if unclosed and read.lstrip().startswith("{") and error.msg != "Extra data":
        return english.CUT_SHORT(line=error.doc.rstrip().count("\n") + 1)
    detail: str | Phrase = error.msg.removesuffix(" at")
    for pattern, cause in _TYPING_SLIPS.items():
        if re.match(pattern, rest) or re.match(pattern, read.rstrip()[-1:] + rest):
            detail = cause()
    return english.NOT_JSON(line=error.lineno, column=error.colno, detail=detail)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise RecordError(english.REPEATED_KEY(key=quote(key)))
        fields[key] = value
    return fields


def replay(record: object) -> Match:
    """The match that a record describes.

    >>> replay({"format": 1, "preset": "all-fives", "seats": 3, "seed": "example",
    ...         "rounds": [{"moves": ["3-2"]}]}).turn
    0
    """
    try:
        record = _object(record, english.A_RECORD())
        match = read_heading(record, RECORD, _has_begun(record))
        match = replace(match, seed=checked_seed(record["seed"]) if "seed" in record else None)
        entries = _list(record, "rounds", MAX_ROUNDS)
    except PhrasedError as error:
        raise RecordError(error.phrase) from None
    try:
        return _read_rounds(match, entries)
    except RecordError as error:
        if form := _form_that_replays(match, entries):
            raise RecordError(english.OTHER_FORM(cause=error.phrase, form=form)) from None
        raise


def _has_begun(record: dict[str, Any]) -> bool:
    """Whether a move has been made, or a table has dealt and saved it."""
    rounds = record.get("rounds")
    first = rounds[0] if isinstance(rounds, list) and rounds else None
    return isinstance(first, dict) and bool(first.get("moves") or "ai_seed" in record)


def ignored_keys(document: dict[str, Any], own: Keys = RECORD) -> list[str]:
    """The keys that mean nothing to us, in a record that replays or a document like one."""
    holders = [(document, own), (document.get("start", {}), START)]
    holders += [(entry, ROUND) for entry in document["rounds"]] if "rounds" in own else []
    return sorted({key for holder, keys in holders for key in holder if key not in keys})


def _form_that_replays(match: Match, entries: list[object]) -> str | None:
    """Seeds that look alike deal different tiles, and some editors turn one into the other."""
    for form in ("NFC", "NFD"):
        if match.seed and not unicodedata.is_normalized(form, match.seed):
            with suppress(RecordError):
                _read_rounds(replace(match, seed=unicodedata.normalize(form, match.seed)), entries)
                return form
    return None


def _read_rounds(match: Match, entries: list[object]) -> Match:
    for number, entry in enumerate(entries, start=match.first_round):
        try:
            match, moves = _read_round(match, _object(entry, english.A_ROUND()))
        except PhrasedError as error:
            raise RecordError(english.IN_ROUND(round=number, cause=error.phrase)) from None
        for count, text in enumerate(moves, start=1):
            match = _played(match, text, number, count)
    return match


def _played(match: Match, text: object, number: int, count: int) -> Match:
    try:
        move = parse_move(text, match.rules)
        return match.play(move)
    except UnreadableMoveError as error:
        place = english.AT_MOVE(round=number, move=count, cause=error.phrase)
    except IllegalMoveError as error:
        cause = (match.round and _cause(match.round, move)) or error.phrase
        place = english.AT_NAMED_MOVE(round=number, move=count, written=str(move), cause=cause)
    raise RecordError(place)


def _cause(position: Round, move: Move) -> Phrase | None:
    """For a move that is not the seat's at all. A record does not say whose each move is."""
    seat, legal = position.turn, position.legal_moves()
    if seat is None:
        return None
    if move.kind == "play" and move.tile not in position.deal:
        return english.ON_THE_TABLE(tile=str(move.tile))
    if move.kind == "play" and move.tile not in position.hands[seat]:
        for stuck in (PASS, DRAW):
            if legal == (stuck,) or (stuck in legal and _allows(position.play(stuck), move)):
                return english.LEFT_OUT(seat=seat, move=str(stuck))
        return english.NOT_HELD(tile=str(move.tile), seat=seat)
    if move == DRAW and PASS in legal and _allows(position.play(PASS), move):
        return english.LEFT_OUT(seat=seat, move=str(PASS))
    return None


def _allows(position: Round, move: Move) -> bool:
    return not {move, move.turned}.isdisjoint(position.legal_moves())


def to_record(match: Match) -> dict[str, Any]:
    """The record that replays to this match."""
    record: dict[str, Any] = {"format": FORMAT, "preset": match.preset, "seats": match.rules.seats}
    if options := house_rules(match.preset, match.rules):
        record["options"] = options
    if match.seed is not None:
        record["seed"] = match.seed
    if match.first_round != 1 or any(match.opening_scores):
        record["start"] = {"round": match.first_round, "scores": list(match.opening_scores)}
    rounds = match.rounds
    record["rounds"] = [
        _write_round(match, played, previous)
        for played, previous in zip(rounds, (None, *rounds), strict=False)
    ]
    return record


def _write_round(match: Match, played: Round, previous: Round | None) -> dict[str, Any]:
    entry: dict[str, Any] = {"moves": [str(step.move) for step in played.history]}
    if played.number in match.set_up:
        entry["deal"] = [str(tile) for tile in played.deal]
    if not played.forced_lead and played.leader != match.natural_leader(played.number, previous):
        entry["leader"] = played.leader
    return entry


def _object(value: object, name: str | Phrase) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise RecordError(english.NOT_OBJECT(name=name, value=quote(value)))
    return value


def _required(holder: dict[str, Any], key: str) -> object:
    if key not in holder:
        raise RecordError(english.MISSING(key=key))
    return holder[key]


def _list(holder: dict[str, Any], key: str, most: int) -> list[object]:
    value = _required(holder, key)
    if not isinstance(value, list):
        raise RecordError(english.NOT_LIST(key=key, value=quote(value)))
    if len(value) > most:
        raise RecordError(english.TOO_LONG(key=key, length=len(value), most=most))
    return value


def read_heading(record: dict[str, Any], own: Keys, begun: bool = False) -> Match:
    """The match that a record, or a document with these keys, is about: with no seed or round."""
    version = whole_number(record.get("format", FORMAT), "format")
    if version > FORMAT:
        raise RecordError(english.NEWER_FORMAT(value=quote(version), format=FORMAT))
    if version < 1:
        raise RecordError(english.NO_SUCH_FORMAT(value=quote(version)))
    remarks(record, own, {"start": START, "rounds": ROUND if "rounds" in own else {}})
    _required(record, "format")
    preset = _required(record, "preset")
    if not isinstance(preset, str):
        raise RecordError(english.NOT_TEXT(key="preset", value=quote(preset)))
    preset = preset.strip().lower()
    seats = whole_number(_required(record, "seats"), "seats")
    rules = rules_for(preset, seats, _object(record.get("options", {}), '"options"'), begun)
    start = _object(record.get("start", {}), '"start"')
    remarks(start, START, {"": own, "rounds": ROUND if "rounds" in own else {}})
    return Match(preset, rules, None, *_read_start(rules, start))


def _read_start(rules: Rules, start: dict[str, Any]) -> tuple[int, tuple[int, ...]]:
    number = whole_number(start.get("round", 1), english.THE_START())
    if not 1 <= number <= MAX_ROUNDS:
        raise RecordError(english.START_ROUND(most=MAX_ROUNDS, value=quote(number)))
    given = start.get("scores", [0] * rules.sides)
    if not isinstance(given, list) or len(given) != rules.sides:
        raise RecordError(english.START_SIDES(sides=rules.sides))
    scores = tuple(whole_number(score, english.A_START_SCORE()) for score in given)
    if fault := rules.tallying.bad_start(scores, number - 1):
        raise RecordError(fault)
    if max(scores) > MAX_SCORE:
        raise RecordError(english.START_TOO_HIGH(most=MAX_SCORE))
    return number, scores


def _read_round(match: Match, entry: dict[str, Any]) -> tuple[Match, list[object]]:
    remarks(entry, ROUND, {"": RECORD})
    deal = _read_deal(entry, match.rules, match.next_number) if "deal" in entry else None
    leader = whole_number(entry["leader"], english.THE_LEADER()) if "leader" in entry else None
    if leader is not None and leader not in range(match.rules.seats):
        raise RecordError(english.LEADER(most=match.rules.seats - 1))
    return match.next_round(deal, leader), _list(entry, "moves", MAX_MOVES)


def _read_deal(entry: dict[str, Any], rules: Rules, number: int) -> tuple[Tile, ...]:
    tiles = rules.shuffled(number)
    deal = tuple(read_tile(text, rules) for text in _list(entry, "deal", len(rules.tiles)))
    for tile in set(deal) - set(tiles):
        raise RecordError(english.ON_THE_TABLE(tile=str(tile)))
    if len(deal) > len(tiles):
        raise RecordError(english.TOO_LONG(key="deal", length=len(deal), most=len(tiles)))
    if missing := [str(tile) for tile in tiles if tile not in deal]:
        raise RecordError(english.DEAL_LACKS(tiles=len(tiles), missing=missing))
    return deal


def read_tile(text: object, rules: Rules) -> Tile:
    move = read_move(text, rules.top, arms=())
    if move is None or move.kind != "play":
        raise RecordError(english.NOT_A_TILE(value=quote(text)))
    return move.tile
