"""Ending a match early, agreeing to another, and what an absent player is told of both."""

import json

from doublesix import replay
from lobby.harness import play_on


def test_one_refusal_drops_the_question_and_is_told(stage):
    ann, bo, cy = stage.friends("block", 3, level="casual")
    for player in (ann, bo):
        player.say("end", agree=True)
    assert (cy.table["ending"], cy.table["undecided"]) == ([0, 1], [2])
    cy.say("end", agree=False)
    assert ann.table["ending"] == []
    assert ann.last("declined") == {"type": "declined", "vote": "end", "player": cy.id}


def test_nobody_ends_a_match_during_a_short_absence_and_an_ended_one_is_kept(stage):
    ann, bo = stage.friends("block", 2, level="casual")
    bo.hang_up()
    ann.say("end", agree=True)
    stage.wind(50)
    assert (ann.table["playing"], ann.table["undecided"]) == (True, [1])
    stage.wind(10)
    assert [ann.table[key] for key in ("playing", "match", "matches")] == [False, None, 0]
    (missed,) = stage.guest("Bo", bo.token).welcome["results"]
    for result in (ann.last("result"), missed):
        assert (result["over"], result["winner"]) == (False, None)
        assert replay(json.loads(result["record"])).winner is None


def test_a_vote_is_counted_again_when_somebody_leaves_or_stays_silent(stage):
    for how in ("leaves", "is idle"):
        ann, bo, cy = stage.friends("block", 3, level="casual")
        for player in (ann, bo):
            player.say("end", agree=True)
        cy.say("leave") if how == "leaves" else stage.wind(60)
        assert not ann.table["playing"]


def test_an_idle_host_is_asked_and_after_a_minute_passed_over(stage):
    ann, bo = stage.friends("block", 2)
    bo.say("rematch")
    stage.wind(50)
    ann.say("rematch", agree=False)
    bo.say("rematch")
    stage.wind(50)
    assert (bo.table["undecided"], bo.refusal("start")) == ([0], "not-host")
    stage.wind(10)
    assert (bo.table["may_start"], bo.refusal("remove", player=ann.id)) == (True, "not-host")
    bo.say("start")
    assert ann.state["seat"] == 0


def test_a_result_waits_through_a_rematch_and_a_restart_until_it_is_saved(stage):
    ann, bo = stage.friends("block", 2, level="casual", target=1)
    bo.hang_up()
    ann.say("stand-in", player=bo.id)
    play_on([ann])
    end = ann.state
    ann.say("start")
    ann.say("stand-in", player=bo.id)
    play_on([ann])  # which Bo never saw, and is not told of
    stage.start()
    for _ in range(2):
        bo = stage.guest("Bo", bo.token)
        (result,) = bo.welcome["results"]
    assert [result[key] for key in ("record", "winner")] == [end["record"], end["winner"]]
    assert [player["level"] for player in result["players"]] == ["human", "human"]
    bo.say("saved", match=result["match"])
    assert stage.guest("Bo", bo.token).welcome["results"] == []


def test_a_leaver_is_told_the_score_but_not_the_seed(stage):
    ann, _ = stage.friends("block", 2, level="casual")
    result, _ = ann.say("leave")
    assert (result["type"], result["over"], result["record"]) == ("result", False, None)
