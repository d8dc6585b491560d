"""The worker's adapter."""

import json

import pytest

import doublesix
from doublesix_ai.levels import Thought
from doublesix_table import thinking
from doublesix_table.table import Table
from table.device import Device


@pytest.fixture
def device():
    return Device()


def test_a_seed_deals_the_same_tiles_at_every_level():
    hands = {
        str([entry["tile"] for entry in Device().start("block", ["human", level])["hand"]])
        for level in ("gentle", "casual", "master")
    }
    assert len(hands) == 1


def test_resuming_any_saved_state_gives_the_same_future(device):
    device.start("draw", ["human", "gentle", "casual"], ai_seed=5)
    last = device.play_round()
    for saved in device.heard[::5]:
        other = Device()
        other.send("resume", record=saved["record"])
        assert other.play_round()["record"] == last["record"]


def test_a_save_holds_no_hand(device):
    device.start("draw", ["human", "casual"])
    record = json.loads(device.play_round()["record"])
    assert set(record) == {"format", "preset", "seats", "seed", "rounds", "players", "ai_seed"}
    assert set(record["rounds"][0]) == {"moves"}


def test_no_hidden_tile_is_named_before_the_round_ends(device):
    device.start("draw", ["human", "casual", "eager"], options={"lead": "rotating"})
    device.play_round()
    for state in device.heard[:-1]:
        position = doublesix.replay(json.loads(state.pop("record"))).round
        hidden = [*position.hands[1], *position.hands[2], *position.boneyard]
        assert not [tile for tile in hidden if f'"{tile}' in json.dumps(state)]
        assert (state["ending"], state["seed"]) == (None, None)


def test_between_people_a_hand_comes_only_when_asked_for(device):
    device.start("draw", ["human", "human", "casual"])
    device.play_round()
    shown = [state for state in device.heard if state["seat"] is not None]
    assert {state["seat"] for state in shown} == {0, 1}
    assert all(state["seat"] == state["turn"] for state in shown)
    for state in device.heard:
        if state["seat"] is None:
            assert (state["hand"], state["actions"], state["notes"]) == ([], [], [])
        assert all(entry["seat"] == state["seat"] for entry in state["log"] if "tile" in entry)
    assert Device().send("resume", record=shown[0]["record"])["hand"] == []


def test_a_move_is_refused_until_somebody_is_looking(device):
    device.start("block", ["human", "human"])
    for kind in ("move", "hint", "odds"):
        assert device.send(kind, move="6-6")["code"] == "out-of-turn"


def test_taking_back_returns_to_the_players_last_choice_and_makes_it_practice(device):
    before = device.start("block", ["human", "casual"])
    assert not before["take_back"]
    device.send("move", move=device.moves()[0])
    after = device.send("take-back")
    assert (after["hand"], after["log"], after["practice"]) == (before["hand"], before["log"], True)
    assert Device().send("resume", record=after["record"])["practice"]


def test_taking_back_goes_past_forced_draws(device):
    state = device.start("draw", ["human", "casual"])
    while not (state["take_back"] and state["actions"]):
        could_play, state = state, device.send("move", move=device.moves()[0])
    device.send("move", move="draw")
    assert device.send("take-back")["log"] == could_play["log"]


def test_moves_come_to_the_same_thing_only_if_the_numbers_and_the_count_do(device):
    def entry(preset, moves, tile):
        deal = ["6-6", "6-3", "6-1", "3-1", "6-4", "6-2"]
        rounds = [{"deal": deal + [t for t in map(str, doublesix.tiles.TILES) if t not in deal]}]
        rounds[0] |= {"leader": 0, "moves": moves}
        device.start(
            preset, ["human", "human"], options={"hand": 3, "lead": "rotating"}, rounds=rounds
        )
        return next(one for one in device.send("look")["hand"] if one["tile"] == tile)

    both_sides = entry("all-fives", ["6-6"], "6-4")
    assert (both_sides["moves"], both_sides["same"]) == (["6-4 W", "6-4 E"], True)
    assert not entry("block", ["6-1", "1-3 E"], "6-3")["same"]


def test_why_says_what_is_wrong_and_changes_nothing(device):
    device.start("block", ["human", "casual"])
    state = device.send("move", move=device.moves()[0])
    stuck = next(entry["tile"] for entry in state["hand"] if not entry["moves"])
    assert device.send("why", move=stuck)["reason"].startswith(f"{stuck} does not fit: you need a")
    assert device.send("why", move=device.moves()[0])["type"] == "refused"
    assert device.state is state


def slow_thinker(device, slices, certain=False):
    """Stands in for the search: a tenth of a second a slice, but nothing for a forced move."""

    def think(view, level, seed):
        moves = view.legal_moves()
        for _ in range(slices if len(moves) > 1 else 0):
            device.now += 0.1
            yield Thought(moves[0], certain)
        yield Thought(moves[-1], certain)

    return think


def computer_plays(device):
    """The seconds that each of the computer's plays took to appear, and whether it had a choice."""
    for place, state in enumerate(device.heard[1:], start=1):
        last = state["log"][-1]
        if last["seat"] == 1 and last["move"][0].isdigit():
            choices = doublesix.replay(json.loads(device.heard[place - 1]["record"])).legal_moves()
            yield round(device.times[place] - device.times[place - 1], 1), len(choices) > 1


def test_a_forced_move_takes_as_long_as_a_chosen_one(device, monkeypatch):
    monkeypatch.setattr(thinking, "think", slow_thinker(device, 20))
    device.start("draw", ["human", "casual"], pause=500)
    device.play_round()
    plays = list(computer_plays(device))
    since_first_choice = plays[[chosen for _, chosen in plays].index(True) :]
    assert set(since_first_choice) == {(2.0, True), (2.0, False)}
    assert min(plays)[0] >= 0.5


@pytest.mark.parametrize(("certain", "seconds"), [(False, 3), (True, 5)])
def test_a_slow_device_settles_after_three_seconds_unless_the_ending_is_certain(
    device, monkeypatch, certain, seconds
):
    monkeypatch.setattr(thinking, "think", slow_thinker(device, 50, certain))
    device.start("draw", ["human", "casual"])
    device.play_round()
    assert max(computer_plays(device))[0] == pytest.approx(seconds, abs=0.11)


@pytest.mark.parametrize(("kind", "fields"), [("cancel", {"job": "hint"}), ("leave", {})])
def test_a_hint_can_be_interrupted(device, kind, fields):
    device.start("all-fives", ["human", "casual"])
    device.post("hint")
    device.session.work()
    device.send(kind, **fields)
    assert "hint" not in [message["type"] for message in device.heard]


def test_a_hint_is_a_legal_move_with_a_reason(device):
    device.start("all-fives", ["human", "casual"])
    hint = device.send("hint")
    assert hint["move"] in device.moves()
    assert hint["reason"]


def test_a_round_can_be_played_again_from_the_other_seat(device):
    device.start("block", ["human", "eager"])
    ended = device.play_round()
    again = device.send("branch", record=ended["record"], round=1, moves=0, seat=1)
    assert [player["level"] for player in again["players"]] == ["eager", "human"]
    assert {entry["tile"] for entry in again["hand"]} == set(ended["ending"]["deal"][7:14])
    assert device.play_round()["over"]
    assert device.send("next")["code"] == "over"


@pytest.mark.parametrize(("preset", "level"), [("block", "sharp"), ("mexican-train-9", "master")])
def test_a_round_between_people_is_played_again_with_a_level_that_it_offers(device, preset, level):
    match = doublesix.new_match(preset, 2, "again")
    while match.turn is not None:
        match = match.play(match.legal_moves()[0])
    record = json.dumps(doublesix.to_record(match) | {"players": [{"level": "human"}] * 2})
    again = device.send("branch", record=record, round=1, moves=0, seat=0)
    assert [player["level"] for player in again["players"]] == ["human", level]


def test_a_round_in_play_cannot_be_turned_face_up(device):
    record = device.start("block", ["human", "eager"])["record"]
    for kind in ("frames", "grade", "branch"):
        reply = device.send(kind, record=record, round=1, seat=0, moves=0)
        assert reply["reason"] == "that round is not finished"


def test_par_is_the_same_however_the_player_did(device):
    fresh = device.start("block", ["human", "casual"], one_round=True)["record"]
    played = device.play_round()["record"]
    assert device.send("par", record=played)["points"] == device.send("par", record=fresh)["points"]


def test_resigning_gives_the_match_to_the_best_other_side(device):
    device.start("block", ["human", "casual", "eager"], start={"round": 3, "scores": [50, 5, 9]})
    state = device.send("resign")
    assert (state["over"], state["winner"], state["resigned"], state["turn"]) == (True, 2, 0, None)
    assert Table.from_record(json.loads(state["record"])).over


@pytest.mark.parametrize(
    ("more", "reason"),
    [
        ({"players": [{"level": "casual"}] * 2}, "must be human"),
        ({"players": [{"level": "human"}]}, "each of the 2 seats"),
        ({"players": [{"level": "human"}, {"level": "god"}]}, "level is one of"),
        ({"players": [{"level": "human", "name": "x" * 21}] * 2}, "at most 20"),
        ({"players": [{"level": "human", "name": "a\x00"}] * 2}, "control characters"),
        ({"resigned": 2}, "must be a seat"),
        ({"ai_seed": "x"}, "whole number"),
    ],
)
def test_a_bad_seating_is_refused(device, more, reason):
    assert reason in device.start("block", ["human", "casual"], **more)["reason"]


def test_people_who_have_seen_each_others_hands_cannot_take_back(device):
    device.start("block", ["human", "human"])
    assert not device.play_round()["take_back"]
    assert device.send("take-back")["phrase"]["key"] == "no-taking-back"
    alone = Device()
    alone.start("block", ["human", "casual"])
    assert alone.play_round()["take_back"]


@pytest.mark.parametrize("seeded", [True, False])
def test_a_round_with_a_set_up_deal_can_be_played_again_and_saved(device, seeded):
    deal = [str(tile) for tile in doublesix.tiles.TILES]
    rounds = [{"deal": deal, "leader": 1, "moves": []}]
    device.start("draw-61", ["human", "eager"], rounds=rounds)
    record = json.loads(device.play_round()["record"])
    if not seeded:
        del record["seed"]
        record["rounds"][0]["leader"] = 1
    again = device.send("branch", record=json.dumps(record), round=1, moves=1, seat=0)
    assert [entry["tile"] for entry in again["hand"]] == deal[:7]
    assert Device().send("resume", record=again["record"])["hand"] == again["hand"]
    assert device.play_round()["over"]


def test_a_tile_and_an_arm_may_be_sent_apart(device):
    device.start("block", ["human", "casual"])
    state = device.send("move", move=device.moves()[0])
    held = next(entry for entry in state["hand"] if entry["moves"])
    assert device.send("why", move=held["tile"], arm="N")["phrase"]["key"] == "no-north"
    assert device.send("move", move=held["tile"], arm=["W"])["code"] == "unreadable"
    after = device.send("move", move=held["tile"], arm=held["best_parts"]["arm"])
    assert after["log"][len(state["log"])]["move"] == held["best"]


@pytest.mark.parametrize(("preset", "plain"), [("draw", True), ("matador", False)])
def test_a_forced_draw_is_plain_to_all_only_where_nobody_draws_by_choice(device, preset, plain):
    device.start(preset, ["human", "human"])
    device.play_round()
    shown = [state for state in device.heard if state["hand"]]
    can_play = [state for state in shown if any(entry["moves"] for entry in state["hand"])]
    stuck = [state for state in shown if state not in can_play and state["actions"] == ["draw"]]
    assert {state["plainly_forced"] for state in stuck} == {plain}
    assert {state["plainly_forced"] for state in can_play} == {False}
