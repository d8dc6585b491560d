"""Seats, forfeits, rematches and what each seat is told."""

import json
import threading

import pytest

from doublesix import replay
from doublesix.shuffle import seal_of
from doublesix_ai import choose
from doublesix_lobby import pool
from doublesix_lobby.fields import GAMES
from lobby.harness import by_turn, play_round
from lobby.secrecy import assert_nothing_leaked


def forfeit(player):
    return player.online["forfeit"]["seat"], player.online["forfeit"]["why"]


def finish_alone(player):
    while not (state := player.state)["over"]:
        if state["turn"] in (None, state["seat"]):
            player.step()


@pytest.mark.parametrize("game", GAMES)
def test_every_game_for_two_tells_each_seat_only_what_it_may_know(stage, game):
    pair = stage.pair(game)
    first_seal = pair[0].state["seal"]
    play_round(pair)
    for player in pair:
        player.step()
    pair[0].say("resign")
    record = json.loads(pair[0].state["record"])
    assert pair[1].online["winner"] is not None
    assert seal_of(replay(record).key(1)) == first_seal
    for seat, player in enumerate(pair):
        assert_nothing_leaked(player.heard, record, seat)
        assert pair[1 - seat].token not in json.dumps(player.heard)


def test_the_secrecy_check_catches_each_kind_of_leak(stage):
    ann, _ = stage.pair()
    opening = ann.state
    ann.say("resign")
    record = json.loads(ann.state["record"])
    match = replay(record)
    assert_nothing_leaked([opening, ann.state], record, 0)
    for secret in (match.round.hands[1][0], match.round.boneyard[0], match.key(1), match.seed):
        with pytest.raises(AssertionError, match=" is in "):
            assert_nothing_leaked([opening | {"new": str(secret)}, ann.state], record, 0)


def test_there_is_no_help_online_and_no_moving_out_of_turn(stage):
    mover, other = by_turn(stage.pair())
    for kind in ("hint", "odds", "take-back", "look", "frames", "grade"):
        assert mover.refusal(kind, revision=0) == "unreadable"
    held = mover.state["hand"][0]["tile"]
    assert other.refusal("move", move=held, revision=0) == "out-of-turn"
    assert other.refusal("why", move=held, revision=0) == "out-of-turn"
    assert stage.guest().refusal("move", move=held, revision=0) == "stale"
    assert mover.news() == []


def test_a_token_returns_to_the_seat_and_a_wrong_one_does_not(stage):
    ann, bo = stage.pair()
    before = ann.state
    ann.hang_up()
    assert bo.online["seats"] == ["away", "here"]
    for guess in (ann.id, ann.token[:-1], ""):
        assert stage.guest(token=guess).welcome["match"] is None
    assert stage.guest(token=ann.token).state["hand"] == before["hand"]
    assert bo.online["seats"] == ["here", "here"]


def test_a_second_connection_takes_the_seat_from_the_first(stage):
    ann, bo = stage.pair()
    again = stage.guest(token=ann.token)
    assert ann.wait_for("refused")["code"] == "replaced"
    assert ann.receive() == 1008
    assert again.state["seat"] == 0
    assert bo.online["seats"] == ["here", "here"]


def test_a_leaver_forfeits_and_casual_plays_on_off_the_event_loop(stage, monkeypatch):
    threads = set()

    def watched(*request):
        threads.add(threading.current_thread())
        return choose(*request)

    monkeypatch.setattr(pool, "choose", watched)
    ann, bo = stage.pair()
    assert [news["type"] for news in bo.say("leave")] == ["forfeited", "result", "unseated"]
    assert ann.state["players"][1]["level"] == "casual"
    assert forfeit(ann) == (1, "left")
    finish_alone(ann)
    assert_nothing_leaked(ann.heard, json.loads(ann.state["record"]), 0)
    assert threads
    assert threading.current_thread() not in threads
    assert bo.news() == []
    assert ann.refusal("rematch") == "gone"


def test_a_forfeit_settles_the_result_whatever_follows(stage):
    ann, bo = stage.pair()
    bo.say("leave")
    stage.wind(600)
    ann.say("resign")
    assert (ann.state["winner"], ann.online["winner"]) == (1, 0)


def test_casual_takes_its_whole_pause(stage):
    stage.start(computer_pause=1000)
    mover, other = by_turn(stage.pair())
    mover.say("leave")
    stage.wind(900)
    assert other.state["log"] == []
    stage.wind(100)
    assert len(other.wait_for("state")["log"]) == 1


def test_being_away_past_the_countdown_forfeits(stage):
    ann, bo = stage.pair()
    bo.hang_up()
    countdown = ann.online["countdown"]
    assert (countdown["seat"], countdown["why"]) == (1, "away")
    assert 50 < countdown["seconds"] <= 60
    stage.wind(50)
    assert ann.online["forfeit"] is None
    stage.wind(10)
    assert forfeit(ann) == (1, "away")
    late = stage.guest(token=bo.token)
    assert [news["type"] for news in late.news()] == ["welcome", "forfeited"]
    assert late.refusal("resign") == "over"


def test_a_move_restarts_the_idle_count_and_reconnecting_does_not(stage):
    pair = stage.pair("block-61")
    stage.wind(100)
    by_turn(pair)[0].step()
    mover, other = by_turn(pair)
    seat = mover.state["seat"]
    stage.wind(100)
    mover.hang_up()
    mover = stage.guest(token=mover.token)
    assert mover.online["forfeit"] is None
    stage.wind(20)
    assert forfeit(other) == forfeit(mover) == (seat, "idle")


def test_between_rounds_the_count_starts_when_one_player_is_ready(stage):
    ann, bo = pair = stage.pair("all-fives")
    play_round(pair)
    stage.wind(600)
    assert ann.online["countdown"] is None
    ann.step()
    assert bo.online["countdown"]["seat"] == 1
    stage.wind(120)
    assert (forfeit(ann), ann.state["round"]) == ((1, "idle"), 2)


def test_nobody_forfeits_while_both_are_away(stage):
    ann, bo = stage.pair()
    ann.hang_up()
    bo.hang_up()
    stage.wind(1000)
    online = stage.guest(token=bo.token).online
    assert (online["forfeit"], online["countdown"]["seat"]) == (None, 0)


def test_a_rematch_needs_both(stage):
    ann, bo = stage.pair("matador")
    assert ann.refusal("rematch") == "illegal"
    ann.say("resign")
    old = ann.state
    ann.say("rematch")
    assert (bo.online["rematch"], bo.state["over"]) == ([0], True)
    bo.say("rematch")
    assert (ann.state["over"], ann.state["preset"]) == (False, "matador")
    assert ann.state["seal"] != old["seal"]
    assert bo.online["match"] != old["online"]["match"]
    assert len(stage.kept()) == 1


def test_an_offer_of_a_rematch_lapses_after_a_minute_away(stage):
    ann, bo = stage.pair()
    ann.say("resign")
    ann.say("rematch")
    ann.hang_up()
    assert bo.online["rematch"] == [0]
    stage.wind(60)
    bo.say("rematch")
    assert (bo.online["rematch"], bo.state["over"]) == ([1], True)
    stage.guest(token=ann.token).say("leave")
    assert (bo.online["forfeit"], bo.online["seats"]) == (None, ["left", "here"])
    assert bo.refusal("rematch") == "gone"
