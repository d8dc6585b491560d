"""Points of Mexican Train that the worked cases leave open."""

import json
from pathlib import Path

import pytest

import doublesix

CASES = map(json.loads, Path(__file__).with_name("cases.jsonl").read_bytes().splitlines())
RECORDS = {case["about"]: case["record"] for case in CASES}
HEADING = {"format": 1, "preset": "mexican-train-9", "seats": 2, "seed": "example"}


@pytest.mark.parametrize(
    ("about", "move", "reason"),
    [
        ("Stopping an opening early leaves no marker", "12-1 M", "on its own train"),
        ("Stopping an opening early leaves no marker", "12-1", "as in 12-1 T1"),
        ("Stopping an opening early leaves no marker", "pass", "may not pass"),
        ("Your own play takes your marker off", "9-1 T1", "only while it has a marker"),
        ("Your own play takes your marker off", "9-1 T0", "that end needs a 0"),
        ("Of two doubles left from the openings, the older binds", "8-0 M", "0-0 must be covered"),
    ],
)
def test_a_refusal_says_why(about, move, reason):
    with pytest.raises(doublesix.IllegalMoveError, match=reason):
        doublesix.replay(RECORDS[about]).play(move)


def test_a_turn_has_one_draw():
    record = RECORDS["A seat that cannot start draws one, passes and is marked"]
    with pytest.raises(doublesix.IllegalMoveError, match="only one tile may be drawn"):
        doublesix.replay(record | {"rounds": [{"moves": ["draw"]}]}).play("draw")


@pytest.mark.parametrize("move", ["10-9 T0", "9-1 T2", "9-1 W"])
def test_what_this_table_lacks_is_unreadable(move):
    with pytest.raises(doublesix.UnreadableMoveError, match="write 9-7 T0, 9-3 M"):
        doublesix.new_match("mexican-train-9", 2, "example").play(move)


@pytest.mark.parametrize(("number", "engine"), [(1, 9), (4, 6), (10, 0), (11, 9)])
def test_the_engine_steps_down_and_goes_round(number, engine):
    later = {"options": {"rounds": 12}, "start": {"round": number}, "rounds": [{"moves": []}]}
    played = doublesix.replay(HEADING | later).round
    assert {end.number for end in played.layout.ends} == {engine}
    assert set(played.rules.tiles) - set(played.deal) == {(engine, engine)}


def test_a_start_after_the_last_round_needs_a_shared_lowest_total():
    def start(*scores):
        return HEADING | {"start": {"round": 11, "scores": list(scores)}, "rounds": [{"moves": []}]}

    assert doublesix.replay(start(90, 90)).turn is not None
    with pytest.raises(doublesix.RecordError, match="would have ended"):
        doublesix.replay(start(90, 91))
