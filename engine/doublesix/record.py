"""Records: the one format for saves, exports and tests."""

import json
from typing import Any

from .errors import RecordError, UnreadableMoveError, quote
from .match import Match, checked_seed
from .moves import parse_move
from .round import Round
from .rules import Rules, house_rules, rules_for, whole_number
from .tiles import TILES, Tile

FORMAT = 1
MAX_BYTES = 2_000_000
MAX_ROUNDS = 5_000
MAX_MOVES = 200  # a round holds at most 28 plays, 26 draws and three passes a play


def load_record(data: bytes | str) -> dict[str, Any]:
    """A record file's contents as a dict, ready for `replay`."""
    if len(data) > MAX_BYTES:
        raise RecordError(f"a record may hold at most {MAX_BYTES:,} bytes")
    try:
        record = json.loads(data)
    except json.JSONDecodeError as error:
        raise RecordError(
            f"not JSON at line {error.lineno}, column {error.colno}: {error.msg}"
        ) from None
    except UnicodeDecodeError:
        raise RecordError("not Unicode text; save the file as UTF-8") from None
    except (ValueError, RecursionError):
        raise RecordError("not a record: too deeply nested, or a number is too long") from None
    if not isinstance(record, dict):
        raise RecordError("a record must be a JSON object")
    return record


def replay(record: object) -> Match:
    """The match that a record describes.

    >>> replay({"format": 1, "preset": "all-fives", "seats": 3, "seed": "example",
    ...         "rounds": [{"moves": ["3-2"]}]}).turn
    0
    """
    try:
        match, entries = _read_heading(_object(record, "a record"))
    except ValueError as error:
        raise RecordError(str(error)) from None
    for number, entry in enumerate(entries, start=match.first_round):
        place = f"round {number}"
        try:
            match, moves = _read_round(match, _object(entry, "a round"))
            for count, move in enumerate(moves, start=1):
                place = f"round {number}, move {count}"
                parsed = parse_move(move)
                place += f" ({parsed})"
                match = match.play(parsed)
        except ValueError as error:
            raise RecordError(f"{place}: {error}") from None
    return match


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
    if played.leader != match.natural_leader(played.number, played.deal, previous):
        entry["leader"] = played.leader
    return entry


def _object(value: object, name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise RecordError(f"{name} must be a JSON object, not {quote(value)}")
    return value


def _required(holder: dict[str, Any], key: str) -> object:
    if key not in holder:
        raise RecordError(f'"{key}" is missing')
    return holder[key]


def _list(holder: dict[str, Any], key: str, most: int) -> list[object]:
    value = _required(holder, key)
    if not isinstance(value, list):
        raise RecordError(f'"{key}" must be a list, not {quote(value)}')
    if len(value) > most:
        raise RecordError(f'"{key}" has {len(value):,} entries; the limit is {most:,}')
    return value


def _read_heading(record: dict[str, Any]) -> tuple[Match, list[object]]:
    version = whole_number(_required(record, "format"), "format")
    if version > FORMAT:
        raise RecordError(
            f"format {quote(version)} is newer than this release, which reads {FORMAT}"
        )
    if version < 1:
        raise RecordError(f"there is no format {quote(version)}")
    preset = _required(record, "preset")
    if not isinstance(preset, str):
        raise RecordError(f'"preset" must be text, not {quote(preset)}')
    preset = preset.strip().lower()
    seats = whole_number(_required(record, "seats"), "seats")
    rules = rules_for(preset, seats, _object(record.get("options", {}), '"options"'))
    seed = checked_seed(record["seed"]) if "seed" in record else None
    first_round, scores = _read_start(rules, _object(record.get("start", {}), '"start"'))
    return Match(preset, rules, seed, first_round, scores), _list(record, "rounds", MAX_ROUNDS)


def _read_start(rules: Rules, start: dict[str, Any]) -> tuple[int, tuple[int, ...]]:
    number = whole_number(start.get("round", 1), "the starting round")
    if not 1 <= number <= MAX_ROUNDS:
        raise RecordError(f"the starting round must be 1 to {MAX_ROUNDS:,}, not {quote(number)}")
    given = start.get("scores", [0] * rules.sides)
    if not isinstance(given, list) or len(given) != rules.sides:
        raise RecordError(f"the starting scores must be a list of {rules.sides}, one for each side")
    scores = tuple(whole_number(score, "a starting score") for score in given)
    if not all(0 <= score < rules.target for score in scores):
        raise RecordError(f"a starting score must be from 0 to below the target, {rules.target}")
    return number, scores


def _read_round(match: Match, entry: dict[str, Any]) -> tuple[Match, list[object]]:
    deal = _read_deal(_list(entry, "deal", len(TILES))) if "deal" in entry else None
    leader = whole_number(entry["leader"], "the leader") if "leader" in entry else None
    if leader is not None and leader not in range(match.rules.seats):
        raise RecordError(f"the leader must be a seat from 0 to {match.rules.seats - 1}")
    return match.next_round(deal, leader), _list(entry, "moves", MAX_MOVES)


def _read_deal(written: list[object]) -> tuple[Tile, ...]:
    deal = tuple(map(_read_tile, written))
    if missing := [str(tile) for tile in TILES if tile not in deal]:
        raise RecordError(
            f"a deal holds each of the 28 tiles once; this lacks {', '.join(missing)}"
        )
    return deal


def _read_tile(text: object) -> Tile:
    try:
        move = parse_move(text)
        if move.kind == "play" and not move.arm:
            return move.tile
    except UnreadableMoveError:
        pass
    raise RecordError(f"{quote(text)} in the deal is not a tile")
