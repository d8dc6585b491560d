"""`doublesix replay`: a record's play and score, as text."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from doublesix import Match, Rules, Tile, load_record, replay
from doublesix.errors import quote
from doublesix.keys import RECORD, Keys
from doublesix.record import MAX_BYTES, ignored_keys
from doublesix.round import Round
from doublesix.rules import house_rules
from doublesix.rules.award import Award
from doublesix_table.messages.parts import LogEntry, NamedBonus
from doublesix_table.scoring import describe_award
from doublesix_table.state import describe_log
from doublesix_table.table import Table, resigned_in


def read_record(path: Path | str) -> dict[str, Any]:
    """A record file as a dict. Reads no more than it takes to know that the file is too big."""
    with open(path, "rb") as file:
        return load_record(file.read(MAX_BYTES + 1))


def name_ignored_keys(document: dict[str, Any], own: Keys = RECORD) -> None:
    if keys := ignored_keys(document, own):
        print(f"Ignored: {', '.join(map(quote, keys))}", file=sys.stderr)


def side_name(rules: Rules, side: int) -> str:
    return f"seats {side} and {side + 2}" if rules.partners else f"seat {side}"


def by_side(rules: Rules, numbers: Sequence[int]) -> str:
    return ", ".join(f"{side_name(rules, side)}: {number}" for side, number in enumerate(numbers))


def award_lines(rules: Rules, award: Award, why: Sequence[str] = ()) -> Iterator[str]:
    ending = "Blocked" if award.out is None else f"Seat {award.out} is out"
    yield f"{ending}. Pips left: {by_side(rules, award.pips)}"
    if rules.awarding.pays in ("own pips", "nothing"):
        return
    if award.side is None:
        yield "The lowest count is shared, so nobody scores"
        return
    yield from why
    if award.lost:
        yield f"Nothing to {side_name(rules, award.side)} ({award.lost} is too few to get in)"
        return
    yield f"{award.points} to {side_name(rules, award.side)}{_working(rules, award)}"


def _why_won(played: Round, award: Award) -> list[str]:
    """For a block that the sides' pips do not explain."""
    told, how = describe_award(played, award), played.rules.blocked
    held, winner, blocker = told["held"], told["winner"], told["blocker"]
    if winner is None or blocker is None or how == "side":
        return []
    if how == "hand":
        return [f"Seat {winner} has the lightest hand, {held[winner]}"]
    rival = (blocker + 1) % len(held)
    return [f"Seat {blocker} blocked it with {held[blocker]}, against seat {rival}'s {held[rival]}"]


def _working(rules: Rules, award: Award) -> str:
    if rules.awarding.pays == "round":
        return ""
    everyone = rules.awarding.counts_all
    paid = [pips for side, pips in enumerate(award.pips) if everyone or side != award.side]
    working = " + ".join(map(str, paid))
    if award.subtracted:
        working += f" - {award.subtracted}"
    if award.points != award.unrounded:
        working += ", to the nearest five"
    return "" if working == str(award.points) else f" ({working})"


def _bonus_line(rules: Rules, bonus: NamedBonus) -> str:
    name, side = bonus["name"], side_name(rules, bonus["side"])
    if bonus["points"]:
        return f"{bonus['points']} to {side} ({name})"
    return f"Nothing to {side} ({name}, which cannot win a match)"


def _remark(entry: LogEntry) -> str:
    if "overshoot" in entry:
        return f"+0 ({entry['overshoot']} would pass the target)"
    if "lost" in entry:
        return f"+0 ({entry['lost']} is too few to get in)"
    if "lead_passed" in entry:
        return "(the lead)"
    return f"+{entry['points']}" if "points" in entry else ""


def round_lines(played: Round, face_up: bool = False) -> Iterator[str]:
    rules = played.rules
    engine = rules.engine(played.number)
    yield f"Round {played.number}" + (f", from {engine}-{engine}" if rules.starting_double else "")
    hands = [position.hands for position in played.positions()] if face_up else []
    for seat, hand in enumerate(hands[0] if face_up else ()):
        yield f"      seat {seat}  was dealt {_tiles(hand)}"
    log = describe_log(played, {})
    for count, entry in enumerate(log, start=1):
        seat = entry["seat"]
        line = f"{count:4}. seat {seat}  {entry['move']:6} {_remark(entry)}".rstrip()
        yield f"{line:23} holds {_tiles(hands[count][seat])}" if face_up else line
        if played.award and count == len(log):
            why = _why_won(played, played.award)
            yield from (f"  {line}" for line in award_lines(rules, played.award, why))
        yield from (f"  {_bonus_line(rules, bonus)}" for bonus in entry.get("bonuses", ()))
    if played.wiped:
        yield f"  Every side has scored ({by_side(rules, played.wiped)}), so all go back to 0"
    yield f"  Score: {by_side(rules, played.scores)}"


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
    name_ignored_keys(record)
    print("\n".join([*match_lines(match), "", outcome(match, record)]))
    return 0
