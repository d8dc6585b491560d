import json

import pytest

from doublesix import new_match, to_record
from doublesix_ai import choose
from doublesix_tools.cli import main

UNGRADED = {"decisions": [], "seats": [dict.fromkeys(("accuracy", "rating", "rating_error"))] * 2}


@pytest.fixture
def record(tmp_path):
    """A finished round and the lead of the next."""
    match = new_match("block", 2, "command", {"hand": 3, "lead": "rotating"})
    while match.turn is not None:
        match = match.play(match.legal_moves()[0])
    match = match.next_round()
    match = match.play(match.legal_moves()[0])
    path = tmp_path / "match.json"
    path.write_text(json.dumps(to_record(match)))
    return path, match


def test_json_lists_every_choice_of_every_seat_in_order(record, capsys):
    path, match = record
    assert main(["review", str(path), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert list(printed) == ["decisions", "seats"]
    expected = [
        (played.number, count, step.seat, str(step.move))
        for played in match.rounds
        for count, (at, step) in enumerate(zip(played.positions(), played.history, strict=False), 1)
        if len(at.legal_moves()) > 1
    ]
    assert [tuple(entry.values())[:4] for entry in printed["decisions"]] == expected
    assert {entry["seat"] for entry in printed["decisions"]} == {0, 1}
    for entry in printed["decisions"]:
        assert list(entry)[:6] == ["round", "move", "seat", "played", "best", "loss"]
        assert (entry["verdict"] == "best") == (entry["loss"] == 0)
        assert entry["reason"]
        values = {each["move"]: each["value"] for each in entry["candidates"]}
        assert values[entry["best"]] == max(values.values())
        assert values[entry["best"]] - values[entry["played"]] == pytest.approx(entry["loss"])
        assert isinstance(entry["loss"], float)
        assert entry["loss"] == 0 or entry["best"] != entry["played"]
    assert [(0 <= seat["accuracy"] <= 100, seat["rating"]) for seat in printed["seats"]] == [
        (True, None)  # these house rules are not rated
    ] * 2


def test_json_rates_each_seat_of_a_rated_game(tmp_path, capsys):
    match = new_match("draw", 2, "rated")
    while match.turn is not None:
        match = match.play(choose(match.view(0)) if match.turn == 0 else match.legal_moves()[0])
    path = tmp_path / "match.json"
    path.write_text(json.dumps(to_record(match)))
    assert main(["review", str(path), "--json"]) == 0
    hinted, other = json.loads(capsys.readouterr().out)["seats"]
    assert hinted["accuracy"] == 100 > other["accuracy"]
    assert hinted["rating"] >= 2000 > other["rating"]


def test_text_gives_grades_luck_and_accuracy(record, capsys):
    assert main(["review", str(record[0])]) == 0
    text = capsys.readouterr().out
    for part in ("Round 1\n", "Round 2 (unfinished)", "   1. seat ", "(deal ", "Seat 1: accuracy"):
        assert part in text


def test_a_record_with_no_rounds_has_no_decisions(tmp_path, capsys):
    path = tmp_path / "empty.json"
    path.write_text('{"format": 1, "preset": "draw", "seats": 2, "seed": "s", "rounds": []}')
    assert main(["review", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == UNGRADED
    assert main(["review", str(path)]) == 0
    assert "Seat 0: no choices" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "message"), [("{", "before the end of the record"), (None, "No such file")]
)
def test_a_bad_file_gets_one_line(text, message, tmp_path, capsys):
    path = tmp_path / "bad.json"
    if text:
        path.write_text(text)
    assert main(["review", str(path)]) == 1
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert message in error


def test_a_game_with_no_grades_is_shown_face_up_and_says_so(tmp_path, capsys):
    match = new_match("mexican-train-9", 2, "face up", {"hand": 2})
    while match.turn is not None:
        match = match.play(match.legal_moves()[0])
    path = tmp_path / "trains.json"
    path.write_text(json.dumps(to_record(match)))
    assert main(["review", str(path)]) == 0
    printed = capsys.readouterr().out
    assert printed.startswith("Choices are not graded in this game.")
    assert "lowest after round 10, hand 2\n\nRound 1, from 9-9" in printed
    assert printed.count(" holds ") == len(match.round.history)
    assert main(["review", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == UNGRADED | {"graded": False}
