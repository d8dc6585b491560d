"""Messages about finished play: stepping through it, and playing it again."""

from collections.abc import Iterator
from dataclasses import replace

from doublesix import RecordError
from doublesix.round import Round
from doublesix.shuffle import seal_of
from doublesix_ai.layouts import can_grade
from doublesix_ai.players import levels_for, think

from . import english
from .layouts import describe_layout
from .messages.table import Ticketed
from .messages.worker import Frames, Inspected, Motive, Motives, Par, Summary
from .notation import in_halves, written
from .players import HUMAN, Player, shown_names
from .refusals import RefusalError
from .state import describe_ending, describe_log, describe_table
from .table import Table


def open_rounds(table: Table) -> list[Round]:
    """The rounds that may be shown face up."""
    return [played for played in table.match.rounds if played.turn is None or table.over]


def open_round(table: Table, number: int | None) -> Round:
    for played in open_rounds(table):
        if number in (None, played.number):
            return played
    raise RecordError(english.ROUND_FACE_DOWN())


def inspect(records: list[str]) -> Iterator[Inspected | None]:
    """Checks records before they are imported, and sums each one up."""
    summaries = []
    for number, text in enumerate(records, start=1):
        try:
            summaries.append(_summary(Table.from_text(text)))
        except RecordError as error:
            if len(records) == 1:
                raise
            raise RecordError(english.IN_MATCH(number=number, cause=error.phrase)) from None
        yield None
    yield {"type": "inspected", "matches": summaries}


def _summary(table: Table) -> Summary:
    return {
        **describe_table(table),
        "scores": table.match.scores,
        "gains": list(table.round.gains),
        "over": table.over,
        "winner": table.winner,
        "resigned": table.resigned,
        "rounds": [played.number for played in open_rounds(table)],
        "record": table.record_text(),
    }


def frames(table: Table, number: int | None) -> Frames:
    """A finished round, position by position; with no number, the first."""
    played = open_round(table, number)
    drawn = {seat: played.view(seat).drawn for seat in range(played.rules.seats)}
    key = table.match.key(played.number)
    return {
        "type": "frames",
        **Ticketed(),
        **describe_table(table),
        "round": played.number,
        "rounds": [other.number for other in open_rounds(table)],
        "seal": key and seal_of(key),
        "ending": describe_ending(table.match, played),
        "resigned": table.resigned,
        "log": describe_log(played, drawn),
        "frames": [
            {
                "hands": [written(hand) for hand in position.hands],
                "hands_halves": [in_halves(hand) for hand in position.hands],
                "boneyard": len(position.boneyard),
                "scores": list(position.scores),
                **describe_layout(position, position.turn),
            }
            for position in played.positions()
        ],
        "graded": can_grade(played.rules),
    }


def motives(table: Table, number: int, seat: int) -> Motives:
    """Why a computer made each of its plays. That shows what it held, so the round must be over."""
    from .review import motive_for  # not at start-up: most visits ask for none

    played, names = open_round(table, number), shown_names(table.players)
    player = table.players[seat]
    if player.is_human or not can_grade(played.rules):
        raise RefusalError("illegal", english.NO_MOTIVES())
    told: list[Motive] = []
    for made, entry in enumerate(describe_log(played, {}), start=1):
        if entry["seat"] == seat and (entry["parts"]["kind"] == "play" or "lead_passed" in entry):
            phrase = motive_for(played, made, player.level)
            told.append({"move": made, "reason": phrase.english(names), "phrase": phrase.sent()})
    return {"type": "motives", "motives": told}


def branch(table: Table, number: int, moves: int, seat: int) -> Table:
    """A one-round game from part-way through a finished round, with the player at `seat`."""
    # A record that starts part-way has no round before, so none that was tied.
    played = open_round(table, number)._replace(ties=0)
    # The computer that loses its seat to the player takes the player's.
    displaced = table.players[seat]
    level = "sharp" if "sharp" in levels_for(played.rules) else "master"
    stand_in = Player(level) if displaced.is_human else displaced
    players = [stand_in if player.is_human else player for player in table.players]
    players[seat] = Player(HUMAN)
    match = replace(
        table.match,
        first_round=number,
        opening_scores=played.opening_scores,
        earlier=(),
        round=list(played.positions())[moves],
        set_up=table.match.set_up & {number},
    )
    return Table(match, tuple(players), table.ai_seed, one_round=True)


def par(table: Table, seat: int, level: str) -> Iterator[Par | None]:
    """What a level makes of a seat in a one-round game. Unhurried, so the same on any device."""
    match = replace(table.match, round=next(table.round.positions()))
    rerun = Table(match, table.players, table.ai_seed, one_round=True)
    while rerun.turn is not None:
        for thought in think(*(rerun.request() or rerun.request_for(seat, level))):
            move = thought.move
            yield None
        rerun.play(move)
    yield {"type": "par", "points": list(rerun.round.gains)}
