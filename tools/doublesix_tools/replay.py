"""`doublesix replay`: a record's play and score, as text."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from doublesix import Match, Rules, Tile, load_record, replay
from doublesix.record import MAX_BYTES
from doublesix.round import Round
from doublesix.rules import house_rules
from doublesix.rules.award import Award
from doublesix_table.table import Table, resigned_in


def read_record(path: Path | str) -> dict[str, Any]:
    """A record file as a dict. Reads no more than it takes to know that the file is too big."""
    with open(path, "rb") as file:
        return load_record(file.read(MAX_BYTES + 1))


def side_name(rules: Rules, side: int) -> str:
    return f"seats {side} and {side + 2}" if rules.partners else f"seat {side}"


def by_side(rules: Rules, numbers: Sequence[int]) -> str:
    return ", ".join(f"{side_name(rules, side)}: {number}" for side, number in enumerate(numbers))


def award_lines(rules: Rules, award: Award) -> Iterator[str]:
    ending = "Blocked" if award.out is None else f"Seat {award.out} is out"
    yield f"{ending}. Pips left: {by_side(rules, award.pips)}"
    if rules.awarding.pays == "own pips":
        return
    if award.side is None:
        yield "The lowest count is shared, so nobody scores"
        return
    working = " + ".join(str(pips) for side, pips in enumerate(award.pips) if side != award.side)
    if award.subtracted:
        working += f" - {award.subtracted}"
    if award.points != award.unrounded:
        working += ", to the nearest five"
    shown = "" if working == str(award.points) else f" ({working})"
    yield f"{award.points} to {side_name(rules, award.side)}{shown}"


def round_lines(played: Round, face_up: bool = False) -> Iterator[str]:
    rules = played.rules
    engine = rules.engine(played.number)
    yield f"Round {played.number}" + (f", from {engine}-{engine}" if rules.trains else "")
    hands = [position.hands for position in played.positions()] if face_up else []
    for seat, hand in enumerate(hands[0] if face_up else ()):
        yield f"      seat {seat}  was dealt {_tiles(hand)}"
    for count, step in enumerate(played.history, start=1):
        points = f"+{step.points}" if step.points else ""
        line = f"{count:4}. seat {step.seat}  {step.move!s:6} {points}".rstrip()
        yield f"{line:23} holds {_tiles(hands[count][step.seat])}" if face_up else line
    if played.award:
        yield from (f"  {line}" for line in award_lines(played.rules, played.award))
    yield f"  Score: {by_side(played.rules, played.scores)}"


def _tiles(hand: Sequence[Tile]) -> str:
    return " ".join(map(str, hand)) or "nothing"


def match_lines(match: Match, face_up: bool = False) -> Iterator[str]:
    rules = match.rules
    options = house_rules(match.preset, rules)
    ending = "rounds" if rules.tallying.lowest_wins else "target"
    house = [f"{name} {str(value).lower()}" for name, value in options.items() if name != ending]
    goal = f"lowest after round {rules.rounds}" if ending == "rounds" else f"to {rules.target}"
    yield ", ".join([match.preset, f"{rules.seats} seats", goal, *house])
    if any(match.opening_scores):
        yield f"Starting from {by_side(rules, match.opening_scores)}"
    for played in match.rounds:
        yield ""
        yield from round_lines(played, face_up)


def outcome(match: Match, record: dict[str, Any]) -> str:
    resigned = resigned_in(record, match.rules.seats)
    one_round = record.get("one_round") is True and bool(match.rounds)
    table = Table(match, players=(), one_round=one_round, resigned=resigned)
    if not table.over:
        due = (
            "the next round is to be dealt"
            if match.turn is None
            else f"seat {match.turn} is to move"
        )
        return f"Unfinished: {due}"
    winner = table.winner
    result = "Tied" if winner is None else f"Won by {side_name(match.rules, winner)}"
    return result if resigned is None else f"Seat {resigned} resigned. {result}"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a record, in JSON")


def run(args: argparse.Namespace) -> int:
    record = read_record(args.file)
    match = replay(record)
    print("\n".join([*match_lines(match), "", outcome(match, record)]))
    return 0
