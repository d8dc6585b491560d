"""When a duel's clock starts, and what is left of it for a player who comes back late."""

import json

from lobby.harness import by_turn

DAY = 86_400


def see(player):
    player.say("seen", match=player.online["match"])


def test_no_clock_runs_until_both_have_seen_the_table(stage):
    ann, bo = stage.pair(reports_seen=True)
    see(bo)
    ann.say("seen", match="another")
    ann.hang_up()
    stage.wind(1000)
    assert (bo.online["unseen"], bo.online["countdown"], bo.online["forfeit"]) == ([0], None, None)
    stage.start()
    ann, bo = (stage.guest(token=each.token, reports_seen=True) for each in (ann, bo))
    assert (bo.online["unseen"], bo.online["countdown"]) == ([0], None)
    see(ann)
    stage.wind(120)
    assert (bo.online["unseen"], bo.online["forfeit"]["why"]) == ([], "idle")


def test_a_client_that_does_not_report_has_seen_what_it_was_sent(stage):
    ann, bo = stage.pair(reports_seen=True)
    see(bo)
    assert stage.guest(token=ann.token).state["online"]["countdown"]["why"] == "idle"
    assert stage.pair()[0].state["online"]["unseen"] == []


def test_playing_is_seeing(stage):
    mover, other = by_turn(stage.pair(reports_seen=True))
    see(other)
    mover.step()
    assert other.online["countdown"]["why"] == "idle"


def test_leaving_a_match_that_one_has_not_seen_calls_it_off(stage):
    ann, bo = stage.pair(reports_seen=True)
    see(bo)
    ann.news()
    assert bo.say("leave") == ann.news() == [{"type": "unseated"}]
    assert stage.kept() == stage.kept("results") == []


def test_closing_the_tab_when_losing_is_still_a_loss_a_month_later(stage, monkeypatch):
    ann, bo = stage.pair()
    match = bo.online["match"]
    assert bo.welcome["result"] is None
    bo.hang_up()
    ann.wait_for("presence")
    stage.wind(60)
    ann.say("leave")
    stage.age(monkeypatch, 3_700)
    assert stage.kept() == []
    assert b"Bo" not in stage.database.read_bytes()
    assert bo.token.encode() not in stage.database.read_bytes()
    stage.age(monkeypatch, 29 * DAY)
    stage.start()
    welcome = stage.guest(token=bo.token).welcome
    assert welcome["match"] is None
    assert welcome["result"] == {
        **{"match": match, "game": "draw-61", "seat": 1, "winner": 0, "scores": [0, 0]},
        "forfeit": {"seat": 1, "why": "away", "scores": [0, 0]},
    }
    assert stage.guest(token=ann.token).welcome["result"] is None
    stage.age(monkeypatch, DAY + 60)
    assert stage.guest(token=bo.token).welcome["result"] is None
    assert stage.kept("results") == []


def test_a_match_that_both_deserted_has_no_result_and_the_oldest_result_makes_way(stage):
    stage.start(results=2)
    _, first, second = pairs = [stage.pair() for _ in range(3)]
    for pair in (first, second):
        pair[0].say("resign")
    for player in (player for pair in pairs for player in pair):
        player.hang_up()
    stage.guest().news()
    stage.wind(3_700)
    results = [stage.guest(token=pair[1].token).welcome["result"] for pair in pairs]
    assert [result and result["winner"] for result in results] == [None, None, 1]
    assert "Ann" not in json.dumps(results)
