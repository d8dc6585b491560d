"""Matches among friends: coming and going, and what each seat is told."""

import json

import pytest

from doublesix import PRESETS, replay
from doublesix.shuffle import seal_of
from lobby.harness import between_rounds, by_turn, play_on
from lobby.secrecy import assert_nothing_leaked


def levels(player):
    return [seat["level"] for seat in player.state["players"]]


def states(player):
    player.news()
    return [message for message in player.heard if message["type"] == "state"]


def check_secrecy(group):
    record = json.loads(group[0].state["record"])
    for player in group:
        seat = player.state["seat"]
        assert_nothing_leaked(player.heard, record, seat)
        told = json.dumps(player.heard)
        assert not any(other.token in told for other in group if other is not player)
    return record


@pytest.mark.parametrize("preset", PRESETS)
def test_no_frame_names_a_tile_that_its_reader_may_not_know(stage, preset):
    seats, rules = max(PRESETS[preset].items())
    length = {"rounds": 1} if rules.lowest_wins else {"target": min(rules.target // 3, 30)}
    if rules.tally == "six-love":
        length["tally"] = "rounds"
    group = stage.friends(preset, seats, 2, "eager", **length)
    first_seal = group[0].state["seal"]
    play_on(group)
    assert seal_of(replay(check_secrecy(group)).key(1)) == first_seal


@pytest.mark.parametrize(
    ("preset", "seats"), [("mexican-train", 8), ("mexican-train-9", 5), ("chicken-foot", 6)]
)
def test_a_large_table_of_people_plays_a_match(stage, preset, seats):
    group = stage.friends(preset, seats, level="casual", rounds=1)
    play_on(group)
    match = replay(check_secrecy(group))
    assert [player.state["scores"] for player in group] == [match.scores] * seats
    assert [seat["won"] for seat in group[-1].table["seats"]] == [
        int(score == min(match.scores)) for score in match.scores
    ]


def test_there_is_no_help_no_clock_and_no_forfeit(stage):
    ann, bo = stage.friends("block", 2, level="casual")
    before = ann.state
    for kind in ("hint", "odds", "take-back", "longest"):
        assert ann.refusal(kind, revision=0) == "unreadable"
    bo.hang_up()
    stage.wind(86_400)
    assert (ann.state, ann.online["countdown"]) == (before, None)
    assert [seat["here"] for seat in ann.table["seats"]] == [True, False]
    bo = stage.guest("Bo", bo.token)
    assert (bo.welcome["table"], bo.welcome["match"]) == (ann.table["code"], ann.online["match"])
    assert (bo.state["seat"], bo.state["revision"]) == (1, 0)


def test_the_computer_stands_in_until_somebody_returns(stage):
    ann, bo = stage.friends("block", 2, level="master", target=40)
    assert ann.refusal("stand-in", player=bo.id) == "illegal"
    play_on([ann, bo], between_rounds)
    bo.hang_up()
    ann.step()
    assert ann.state["round"] == 1
    ann.say("stand-in", player=bo.id)
    assert (ann.state["round"], levels(ann)) == (2, ["human", "casual"])
    assert ann.table["seats"][1]["stand_in"]
    play_on([ann], lambda state: len(state["log"]) > 2)
    bo = stage.guest("Bo", bo.token)
    assert levels(bo) == levels(ann) == ["human", "human"]
    play_on([ann, bo])
    check_secrecy([ann, bo])


def test_whoever_holds_up_play_for_a_minute_counts_as_away(stage):
    mover, other = by_turn(stage.friends("block", 2, level="casual"))
    stage.wind(50)
    assert other.refusal("stand-in", player=mover.id) == "illegal"
    stage.wind(11)
    assert mover.refusal("stand-in", player=other.id) == "illegal"
    other.say("stand-in", player=mover.id)
    play_on([other], lambda state: state["log"])
    mover.say("resume")
    assert levels(mover) == ["human", "human"]


def test_resigning_hands_the_seat_over_until_it_is_asked_for(stage):
    ann, bo = stage.friends("block", 2, level="casual", target=40)
    ann.say("resign")
    assert (bo.state["over"], levels(bo)) == (False, ["casual", "human"])
    ann = stage.guest("Ann", ann.token)
    assert ann.refusal("move", move="pass", revision=0) == "out-of-turn"
    ann.say("resume")
    assert levels(ann) == ["human", "human"]
    ann.say("resign")
    play_on([bo])
    assert ann.state["record"] == bo.state["record"] is not None
    assert ann.state["resigned"] is None


def test_the_host_leaving_ends_nothing(stage):
    ann, bo = stage.friends("block", 3, 2, "eager", target=20)
    assert ann.say("leave")[-1] == {"type": "unseated"}
    assert (levels(bo), bo.table["host"]) == (["eager", "human", "eager"], 1)
    play_on([bo])
    assert (bo.online["forfeit"], ann.news()) == (None, [])
    bo.say("leave")
    assert stage.kept() == []


def test_a_latecomer_takes_a_computers_seat_between_rounds(stage):
    (ann,) = stage.friends("block", 2, 1, "casual", target=40)
    bo = stage.guest("Bo")
    (table,) = bo.say("follow", code=ann.table["code"])
    assert table["seats"][1]["waiting"]
    assert bo.refusal("move", move="pass", revision=0) == "stale"
    play_on([ann], between_rounds)
    assert [state["turn"] for state in states(bo)] == [None]
    assert (bo.state["players"][1]["name"], bo.table["seats"][1]["waiting"]) == ("Bo", False)
    play_on([ann, bo])
    check_secrecy([ann, bo])


def test_the_round_is_finished_for_a_latecomer_whose_host_has_gone(stage):
    for how in ("leave", "drop"):
        (ann,) = stage.friends("block", 3, 1, "casual", target=300)
        bo = stage.guest("Bo")
        assert bo.say("follow", code=ann.table["code"])[0]["seats"][1]["waiting"]
        ann.say("leave") if how == "leave" else ann.hang_up()
        bo.news()
        stage.wind(60)
        assert (states(bo) or [bo.wait_for("state")])[0]["seat"] == 1


def test_the_computer_plays_on_for_the_only_person(stage):
    (ann,) = stage.friends("block", 2, 1, "casual", target=40)
    ann.send("resign")
    assert ann.wait_for("result")["finished_rounds"] > 1


def test_partners_react_only_between_rounds_and_nobody_sends_text(stage):
    group = ann, bo, *_ = stage.friends("dominican", 4, level="casual")
    assert ann.refusal("react", reaction="wow") == "illegal"
    ann.say("profile", name="I hold the sixes", avatar="cat")
    ann = group[0] = stage.guest("Lead a five", ann.token)
    play_on(group, between_rounds)
    assert ann.refusal("react", reaction="play a six") == "unreadable"
    ann.say("react", reaction="wow")
    assert bo.last("reaction") == {"type": "reaction", "player": ann.id, "reaction": "wow"}
    assert ann.refusal("react", reaction="wow") == "limit"
    assert not any(text in json.dumps(bo.heard) for text in ("sixes", "Lead a", '"cat"'))
    alone, _ = stage.friends("block", 2, level="casual")
    assert alone.say("react", reaction="oops")[0]["type"] == "reaction"
