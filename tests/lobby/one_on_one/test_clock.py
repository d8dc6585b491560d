"""When the clock starts, and what is left of it for a player who comes back late."""

import json

from lobby.harness import by_turn

DAY = 86_400


def test_no_clock_runs_until_both_have_seen_the_table(stage):
    ann, bo = stage.pair(seen=False)
    bo.see()
    ann.say("seen", match="another")
    ann.hang_up()
    stage.wind(1000)
    assert (bo.online["unseen"], bo.online["countdown"], bo.online["forfeit"]) == ([0], None, None)
    stage.start()
    ann, bo = (stage.guest(token=each.token) for each in (ann, bo))
    assert (bo.online["unseen"], bo.online["countdown"]) == ([0], None)
    ann.see()
    stage.wind(120)
    assert (bo.online["unseen"], bo.online["forfeit"]["why"]) == ([], "idle")


def test_playing_is_seeing(stage):
    mover, other = by_turn(stage.pair(seen=False))
    other.see()
    mover.step()
    assert other.online["countdown"]["why"] == "idle"


def test_leaving_a_match_that_one_has_not_seen_calls_it_off(stage):
    ann, bo = stage.pair(seen=False)
    bo.see()
    ann.news()
    assert bo.say("leave") == ann.news() == [{"type": "unseated"}]
    assert stage.kept() == stage.kept("results") == []


def test_closing_the_tab_when_losing_is_still_a_loss_a_month_later(stage):
    ann, bo = stage.pair()
    match = bo.online["match"]
    assert bo.welcome["result"] is None
    bo.hang_up()
    ann.news()
    stage.wind(60)
    ann.say("leave")
    stage.wind(3_700)
    assert stage.kept() == []
    assert bo.token.encode() not in stage.database.read_bytes()
    stage.start()
    stage.wind(29 * DAY)
    stage.start()
    welcome = stage.guest(token=bo.token).welcome
    assert welcome["match"] is None
    result = welcome["result"]
    assert json.loads(result["record"])["preset"] == "draw-61"
    assert result == result | {
        **{"match": match, "game": "draw-61", "seat": 1, "winner": 0, "scores": [0, 0]},
        "forfeit": {"seat": 1, "why": "away", "scores": [0, 0]},
    }
    assert stage.guest(token=ann.token).welcome["result"] is None
    stage.wind(DAY + 60)
    assert stage.guest(token=bo.token).welcome["result"] is None
    assert stage.kept("results") == []


def test_a_match_that_both_deserted_is_kept_unfinished_and_the_oldest_result_makes_way(stage):
    stage.start(results=2)
    resigned, deserted = stage.pair(), stage.pair()
    resigned[0].say("resign")
    for player in (*resigned, *deserted):
        player.hang_up()
    stage.guest().news()
    stage.wind(3_600)
    stage.wind(60)
    assert stage.guest(token=resigned[1].token).welcome["results"] == []
    welcome = stage.guest(token=deserted[1].token).welcome
    assert (welcome["result"], welcome["results"][0]["over"]) == (None, False)
