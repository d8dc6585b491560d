"""The `state` message: everything that a page needs to draw one seat's table."""

from collections.abc import Sequence
from dataclasses import fields
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING, cast

from doublesix import Match, Move, Rules, Tile, View
from doublesix.moves import DRAW, PASS
from doublesix.round import Round
from doublesix.rules import house_rules
from doublesix.rules.finishes import worth_after_ties
from doublesix.shuffle import seal_of
from doublesix_ai.layouts import strategy_for
from doublesix_ai.players import best_among

from .layouts import come_to_the_same, describe_layout
from .messages.parts import (
    Ending,
    Heading,
    HeldTile,
    Lack,
    LogEntry,
    TableRules,
)
from .messages.rules import RuleValues
from .messages.table import State, Ticketed
from .notation import halves_of, in_halves, parts_of, written
from .players import shown_names
from .scoring import bonuses_at, describe_award, sheet_line, unwritten
from .table import Table
from .thinking import plainly_forced

if TYPE_CHECKING:
    from doublesix_ai.inference.beliefs import Note


def state_for(table: Table, seat: int | None) -> State:
    """The table as a seat may see it; with no seat, as a passer-by may.

    Whether to offer taking back, and when to hand over the record, is each adapter's to say.
    """
    match, position = table.match, table.round
    view = None if seat is None else match.view(seat)
    legal = view.legal_moves() if view and table.turn == seat else ()
    key = match.key(position.number)
    finished = table.turn is None
    humans = table.humans
    lacks = strategy_for(match.rules).notes(view) if view and not finished else ()
    return {
        "type": "state",
        **Ticketed(),  # empty: only the worker adds a ticket, as it sends
        "revision": table.revision,
        **describe_table(table),
        "seat": seat,
        "round": position.number,
        "seal": key and seal_of(key),
        "turn": table.turn,
        "tiles": [len(hand) for hand in position.hands],
        "boneyard": len(position.boneyard),
        "scores": match.scores,
        **describe_layout(position, seat),
        "log": describe_log(position, {view.seat: view.drawn} if view else {}),
        "hand": [_held(position, view, tile, legal) for tile in view.hand] if view else [],
        "unseen": _unseen(position, view.seat) if view else [],
        "actions": [move.kind for move in legal if move.kind != "play"],
        "plainly_forced": bool(view and len(legal) == 1 and plainly_forced(view, legal[0])),
        "may_pass_lead": PASS in legal and position.layout.awaits_lead,
        "notes": [[_lack(note) for note in about_seat] for about_seat in lacks],
        "sheet": [sheet_line(played) for played in match.rounds if played.turn is None],
        "ties_before": position.ties,
        "worth": worth_after_ties(match.rules.ties, 1, position.ties),
        "in_round": [] if position.turn is None else list(position.gains),
        "started": bool(match.earlier) or any(step.seat in humans for step in position.history),
        "ready": sorted(table.ready),
        "ending": describe_ending(match, position) if finished else None,
        "over": table.over,
        "winner": table.winner,
        "resigned": table.resigned,
        "take_back": False,
        "record": None,
    }


def describe_table(table: Table) -> Heading:
    match = table.match
    names = shown_names(table.players)
    shareable = table.over and match.first_round == 1 and not match.set_up
    return {
        "preset": match.preset,
        "options": house_rules(match.preset, match.rules),
        "rules": describe_rules(match.rules),
        "layout": match.rules.layout,
        "lowest_wins": match.rules.lowest_wins,
        "has_odds": strategy_for(match.rules).has_odds,
        "players": [
            {
                "level": player.level,
                "name": names[seat],
                "typed": player.name,
                "side": match.rules.side_of(seat),
            }
            for seat, player in enumerate(table.players)
        ],
        "practice": table.practice,
        "one_round": table.one_round,
        "finished_rounds": len(match.earlier) + (table.turn is None),
        "seed": match.seed if shareable else None,
    }


def describe_rules(rules: Rules) -> TableRules:
    values = cast(RuleValues, {field.name: getattr(rules, field.name) for field in fields(rules)})
    return {
        **values,
        "pays": rules.awarding.pays,
        "boneyard": rules.boneyard,
        "never_drawn": rules.never_drawn,
        "tiles": len(rules.tiles),
        "fives": rules.ends_score == "fives",
        "threes": rules.ends_score == "fives-and-threes",
        "matadors": rules.joins == "sevens",
        "trains": rules.layout == "trains",
    }


def describe_log(played: Round, drawn: dict[int, tuple[Tile, ...]]) -> list[LogEntry]:
    """The moves so far. A draw names its tile only for the seats in `drawn`."""
    draws = {seat: iter(tiles) for seat, tiles in drawn.items()}
    log = [entry.copy() for entry in _public_log(played)]
    for entry, step in zip(log, played.history, strict=True):
        if step.move == DRAW and step.seat in draws:
            tile = next(draws[step.seat])
            entry["tile"], entry["halves"] = str(tile), halves_of(tile)
    return log


@lru_cache(maxsize=1)  # it replays the round, and a lobby asks once for each seat
def _public_log(played: Round) -> list[LogEntry]:
    unpaid = unwritten(played)
    passes = [made for made, step in enumerate(played.history, start=1) if step.move == PASS]
    before = list(islice(played.positions(), max(passes, default=0)))
    log = []
    for made, step in enumerate(played.history, start=1):
        parts = parts_of(step.move)
        entry: LogEntry = {"seat": step.seat, "move": parts["text"], "parts": parts}
        if step.points:
            entry["points"] = step.points
        if made in unpaid:
            entry["lost" if played.rules.entry else "overshoot"] = unpaid[made]
        if bonuses := bonuses_at(played, made):
            entry["bonuses"] = bonuses
        if made == 1 and step.move == PASS and played.rules.leading.may_pass:
            entry["lead_passed"] = True
        elif step.move == PASS and (on := _passed_on(before[made - 1], step.seat)):
            entry["on"] = on
        elif step.move == PASS:
            entry["stopped"] = True
        log.append(entry)
    return log


def _passed_on(position: Round, seat: int) -> list[int]:
    """The open numbers that a pass failed to play on; none, if it only ended an opening."""
    lacking = position.layout.lacking(seat, PASS, goes_on=False)
    shown = {end.number for end in position.layout.ends}
    return sorted(lacking and (lacking & shown or shown))


def describe_ending(match: Match, position: Round) -> Ending:
    """What is turned face up once a round is over."""
    rules, award = position.rules, position.award
    tied = rules.tallying.of_rounds and award is not None and award.side is None
    ending: Ending = {
        "next_worth": worth_after_ties(rules.ties, 1, position.ties + 1) if tied else 1,
        "award": describe_award(position, position.award) if position.award else None,
        "gains": list(position.gains),
        "wiped": sheet_line(position)["wiped"],
        "hands": [written(hand) for hand in position.hands],
        "hands_halves": [in_halves(hand) for hand in position.hands],
        "deal": written(position.deal),
        "deal_halves": in_halves(position.deal),
        "key": match.key(position.number),
    }
    for left_out in set(position.rules.tiles) - set(position.deal):
        ending["engine"] = str(left_out)
    return ending


def _unseen(position: Round, seat: int) -> list[int]:
    """Taken together, the other hands and the boneyard are no secret."""
    others = [hand for place, hand in enumerate(position.hands) if place != seat]
    counts = [0] * (position.rules.top + 1)
    for pile in (*others, position.boneyard):
        for high, low in pile:
            counts[high] += 1
            counts[low] += high != low
    return counts


def _points(position: Round, play: Move) -> int:
    return position.play(play).history[-1].points if position.rules.counting.scores else 0


def _held(position: Round, view: View, tile: Tile, legal: Sequence[Move]) -> HeldTile:
    plays = [move for move in legal if move.kind == "play" and move.tile == tile]
    held: HeldTile = {
        "tile": str(tile),
        "halves": halves_of(tile),
        "moves": [str(play) for play in plays],
        "moves_parts": [parts_of(play) for play in plays],
        "points": [_points(position, play) for play in plays],
    }
    if plays:
        same = come_to_the_same(view, plays)
        best = plays[0] if same else best_among(view, plays)
        held["same"], held["best"], held["best_parts"] = same, str(best), parts_of(best)
    return held


def _lack(note: "Note") -> Lack:
    return {
        "numbers": list(note.numbers),
        "matadors": note.matadors,
        "above": str(note.above) if note.above else None,
        "above_halves": halves_of(note.above) if note.above else None,
        "except_drawn": note.except_drawn,
    }
