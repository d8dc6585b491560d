"""Each answer is checked against the hidden hands, which the drill itself never reads."""

from itertools import islice

import pytest

from doublesix import PRESETS, Tile
from doublesix.notation import parse_move
from doublesix_table import drills
from doublesix_table.drills.asking import HARDEST

TABLES = [
    (preset, seats)
    for preset, by_seats in PRESETS.items()
    for seats in {min(by_seats), max(by_seats)}
    if drills.drills_for(by_seats[seats])
]


def ask(kind, preset, seats, level, seed="seed"):
    """The message, and the round as it really is at the question."""
    asked = {"type": "drill", "kind": kind, "preset": preset, "seats": seats, "seed": seed}
    rounds, frame = [], drills._frame
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(drills, "_frame", lambda at, seat: rounds.append(at) or frame(at, seat))
        (message,) = filter(None, islice(drills.answer(asked | {"level": level}), 5000))
    return message, rounds[-1]


def hidden(position):
    return [tile for pile in (*position.hands[1:], position.boneyard) for tile in pile]


def test_every_line_game_has_drills():
    lines = {game for game, tables in PRESETS.items() if tables[min(tables)].layout == "line"}
    assert {preset for preset, _ in TABLES} == lines


@pytest.mark.parametrize(("preset", "seats"), TABLES)
@pytest.mark.parametrize("level", [1, HARDEST])
def test_the_answers_are_true_of_the_deal(preset, seats, level):
    for kind in ("count", "weigh", "read"):
        message, position = ask(kind, preset, seats, level)
        asked, hands = message["question"], position.hands
        right, form = asked["right"], asked["form"]
        assert asked["answers"].count(right) == 1 < len(asked["answers"])
        laid = [entry["parts"]["tile"] for entry in message["log"]]
        assert set(asked["marked"]) <= {*laid, *message["frames"][-1]["hand"]}
        if form == "count":
            assert right == sum(asked["suit"] in tile for tile in hidden(position))
        elif form == "weigh":
            assert right == sum(tile.pips for tile in hidden(position))
        elif form == "holds":
            assert asked["tile"] in map(str, hands[right])
        else:
            seat, suit = (right, asked["suit"]) if form == "lacks" else (1, right)
            assert not any(suit in tile for tile in hands[seat])
            assert [(one["seat"], one["suit"]) for one in asked["misses"]] == [(seat, suit)]
        if "sum" in asked:
            assert asked["sum"][0] - sum(asked["sum"][1:]) == right


def test_a_tile_is_asked_for_only_where_every_other_seat_is_ruled_out():
    found = [ask("read", "partners", 4, 4, str(seed)) for seed in range(20)]
    about_tiles = [(one["question"], real) for one, real in found if "tile" in one["question"]]
    assert about_tiles
    for asked, position in about_tiles:
        tile = Tile(*map(int, asked["tile"].split("-")))
        assert tile in position.hands[asked["right"]]
        assert {miss["seat"] for miss in asked["misses"]} == {1, 2, 3} - {asked["right"]}
        assert all(miss["suit"] in tile for miss in asked["misses"])


@pytest.mark.parametrize("preset", ["block", "all-fives", "matador", "dominican", "brazilian"])
def test_a_lock_is_a_real_choice_and_the_better_move_is_the_answer(preset):
    message, position = ask("lock", preset, min(PRESETS[preset]), 2)
    asked = message["question"]
    assert position.turn == message["seat"]
    assert message["players"][message["seat"]]["level"] == "human"
    assert asked["right"] == (asked["locking"]["value"] > asked["other"]["value"])
    after = position.play(parse_move(asked["locking"]["move"]["text"], position.rules))
    while after.turn is not None:  # somebody may have to draw the boneyard first
        assert after.legal_moves()[0].kind != "play"
        after = after.play(after.legal_moves()[0])
    assert all(after.hands)


def test_a_seed_gives_the_same_question_and_a_harder_one_has_a_longer_chain():
    easy, again, hard = (ask("count", "dominican", 4, level)[0] for level in (1, 1, HARDEST))
    assert easy == again
    assert len(easy["log"]) < len(hard["log"])
