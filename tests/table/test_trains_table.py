"""The worker's adapter at trains."""

import json
from itertools import pairwise

import pytest

import doublesix
from doublesix_table.messages.table import State
from doublesix_table.table import Table
from table.device import Device
from table.test_messages import fits

EIGHT = ["human", "master", "casual", "eager", "gentle", "casual", "master", "casual"]


def staged(hands, moves=(), levels=("human", "casual"), **more):
    dealt = " ".join(hands).split()
    rest = [str(tile) for tile in doublesix.tiles.tile_set(9)[:-1] if str(tile) not in dealt]
    rounds = [{"deal": dealt + rest, "leader": 0, "moves": list(moves)}]
    device = Device()
    options = {"hand": len(hands[0].split())}
    device.start("mexican-train-9", levels, rounds=rounds, options=options, **more)
    return device


@pytest.fixture
def opening():
    return staged(["9-1 2-1 3-2 8-3 9-7", "9-4 6-6 5-5 7-7 8-8"])


@pytest.fixture(scope="module")
def played():
    device = Device()
    device.start("mexican-train", EIGHT, options={"rounds": 1}, pause=1000)
    device.play_round()
    return device


def test_a_state_names_no_hidden_tile_and_fits_its_type(played):
    for state in played.heard[:-1:5]:
        assert fits(state, State)
        position = doublesix.replay(json.loads(state["record"])).round
        hidden = [tile for hand in (*position.hands[1:], position.boneyard) for tile in hand]
        text = json.dumps(state | {"record": None})
        assert not [tile for tile in hidden if f'"{tile}"' in text or f'"{tile} ' in text]


def test_the_trains_shown_as_open_are_those_that_take_the_hands_moves(played):
    for state in played.heard:
        trains = state.get("hub", {}).get("trains", ())
        open_to = {train["arm"]: train["number"] for train in trains if train["open"]}
        for held in state.get("hand", ()) if state.get("turn") == 0 else ():
            fitting = {arm for arm, number in open_to.items() if number in held["halves"]}
            assert {move["arm"] for move in held["moves_parts"]} == fitting
            assert held.get("same", False) == (len(fitting) == 1)


def test_the_lowest_total_wins(played):
    state = played.state
    assert state["over"]
    assert state["scores"][state["winner"]] == min(state["scores"]) < max(state["scores"])


def test_seven_computer_turns_take_a_few_seconds(played):
    heard = zip(played.heard, played.times, strict=True)
    mine = [time for state, time in heard if state.get("turn") == 0 and not state["hub"]["opening"]]
    laps = [later - time for time, later in pairwise(mine) if later - time > 0.01]
    assert 7 * 0.3 <= min(laps) <= max(laps) < 5.5


def test_a_seat_that_resigns_cannot_win_however_low_its_total():
    device = Device()
    start = {"round": 2, "scores": [0, 40, 30]}
    device.start("mexican-train", EIGHT[:3], start=start)
    assert device.send("resign")["winner"] == 2


def test_a_line_is_played_in_one_message(opening):
    state = opening.send("move", move="9-1", arm="T0", then=["2-1", "3-2"])
    assert [entry["move"] for entry in state["log"]] == ["9-1 T0", "1-2 T0", "2-3 T0"]
    assert (state["actions"], state["hub"]["may_stop"]) == (["pass"], True)
    assert not state["plainly_forced"]
    assert len(opening.send("take-back")["log"]) == 2


@pytest.mark.parametrize(
    ("then", "key"),
    [
        (["1-2 T0", "3-8 T0"], "needs-number"),
        (["1-2 T0", "2-3 T0", "3-8 T0", "9-4 T1"], "turn-ends-sooner"),
        (["pass", "9-4 T1"], "turn-ends-sooner"),
        ([7], "not-a-move"),
        ("1-2 T0", "not-list"),
    ],
)
def test_a_line_with_a_fault_plays_nothing(opening, then, key):
    assert opening.send("move", move="9-1 T0", then=then)["phrase"]["key"] == key
    assert opening.send("look")["log"] == []


def test_nothing_follows_a_draw_in_one_message():
    device = staged(["2-1 3-2", "9-4 6-6"])
    assert device.send("move", move="draw", then=["pass"])["phrase"]["key"] == "turn-ends-sooner"


def test_the_longest_train_is_found_from_the_end_of_ones_own(opening):
    found = opening.send("longest")
    assert (found["tiles"], found["sure"]) == (["9-1", "2-1", "3-2", "8-3"], True)
    opening.send("move", move="9-1 T0")
    assert opening.send("longest")["tiles"] == ["2-1", "3-2", "8-3"]


def test_an_uncovered_double_binds_and_the_refusal_names_it():
    moves = ["9-1 T0", "9-4 T1", "4-4 T1", "draw", "pass"]
    device = staged(["9-1 4-2 9-3", "9-4 4-4 5-5"], moves)
    hub = device.state["hub"]
    assert hub["binding"] == "T1"
    flags = [(train["double"], train["open"], train["marked"]) for train in hub["trains"]]
    assert flags == [(False,) * 3, (True,) * 3, (False,) * 3]
    assert device.send("why", move="9-3")["reason"] == "the double 4-4 must be covered first"


def test_a_hint_is_legal_and_odds_are_refused(opening):
    assert opening.send("hint")["move"] in opening.moves()
    assert opening.send("odds")["phrase"]["key"] == "no-odds"


def test_a_round_is_replayed_face_up_but_not_graded(played):
    device, record = Device(), played.state["record"]
    frames = device.send("frames", record=record, round=1)
    assert not frames["graded"]
    assert [len(hand) for hand in frames["frames"][0]["hands"]] == [10] * 8
    assert frames["frames"][-1]["hub"] == played.state["hub"]
    device.heard.clear()
    assert device.send("grade", record=record, seat=0)["phrase"]["key"] == "not-graded"


def test_a_round_of_over_two_hundred_moves_is_saved_and_resumed():
    for seed in range(100):
        match = doublesix.new_match("mexican-train", 2, f"long {seed}")
        while match.turn is not None:
            match = match.play(match.legal_moves()[-1])
        if len(match.round.history) > 200:
            break
    assert len(match.round.history) > 200
    assert Table.from_text(json.dumps(doublesix.to_record(match))).match == match
