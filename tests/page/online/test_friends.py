"""A friends' table, from the page."""

import json
import re
from datetime import timedelta

import pytest

from device import js
from doublesix_online import entry
from lobby.harness import between_rounds, play_on

MENU = "Play with friends Play online"


def own_id(player):
    return next(seat["id"] for seat in player.table["seats"] if seat and seat["name"] == "Me")


def test_the_menu_tells_tables_apart_without_connecting_until_their_time_is_up(
    stage, phone, device
):
    hosts = [stage.friends("cuban", 4, 1)[0] for _ in range(2)]
    for host in hosts:
        phone.follow(host.table["code"]).show_menu()
    hosts[0].say("start")
    assert phone.tap("table-" + hosts[0].table["code"]).screen.state["seat"] == 1
    phone.show_menu()
    assert phone.sockets == []
    codes = [" ".join(re.findall("...", host.table["code"])) for host in hosts]
    assert phone.shown() == (
        f"Continue Cuban with friends Ann · {codes[0]} Your table: Cuban Ann · {codes[1]} {MENU}"
    )
    assert len({device.document(name)["token"] for name in device.names("table:")}) == 2
    device.now += timedelta(days=31)
    assert phone.shown() == MENU
    assert phone.follow(hosts[0].table["code"]).screen.state["seat"] == 1


@pytest.mark.parametrize(
    "typed", ["kpx 7m4-q2d", "http://a.test/#table=KPX7M4Q2D&fbclid=x", "\uff2bPX7M4Q2D."]
)
def test_a_code_is_read_as_it_is_typed_or_pasted(device, typed):
    assert entry.code_in(typed) == "KPX7M4Q2D"


def test_each_way_of_not_having_a_seat_is_told(stage, phone, device):
    (ann,) = stage.friends("block", 2, 1)
    code = ann.table["code"]
    assert "incomplete" in phone.follow(code[:-1]).said()
    assert "No table has that code." in phone.follow("2" * 9).said()
    assert 'value="222 222 222"' in phone.markup()
    phone.follow(code)
    ann.say("remove", player=own_id(ann))
    assert phone.listen().said() == "The host has removed you from the table."
    phone.follow(code).show_menu()
    ann.say("remove", player=own_id(ann))
    assert phone.tap("table-" + code).said() == "That table has closed, or your seat was given up."
    ann.say("lock", locked=True)
    assert "locked" in phone.follow(code).shown()
    assert device.names("table:") == []


def test_a_latecomer_waits_rests_returns_and_agrees_to_stop(stage, phone):
    (ann,) = stage.friends("block", 2, 1, "casual")
    assert "dealt in when this round ends" in phone.follow(ann.table["code"]).shown()
    play_on([ann], between_rounds)
    assert phone.listen().screen.state["ending"]
    assert "The computer is playing" in phone.tap("friends", "rest").shown()
    phone.tap("resume", "friends", "end-match", "confirm")
    assert "Waiting up to a minute for Ann" in phone.shown()
    ann.say("end", agree=False)
    assert "Ann would rather play on." in phone.listen().shown()
    ann.say("end", agree=True)
    assert "Ann would like to end the match." in phone.listen().shown()
    assert "The match ended early." in phone.tap("agree").said()
    (row,) = phone.history()
    assert (row["summary"]["over"], json.loads(row["record"])["preset"]) == (False, "block")
    assert "Ann will start the match." in phone.shown()
    phone.show_menu()
    assert phone.said() == ""
    phone.tap("table-" + ann.table["code"], "leave-table", "confirm")
    assert (ann.table["seats"][1], phone.shown(), phone.said()) == (None, MENU, "")


def test_a_host_plays_on_for_somebody_away_and_the_result_counts_once(stage, phone, device):
    phone.tap("play-friends", "gather", "set-game")
    (code,) = [name.partition(":")[2] for name in device.names("table:")]
    bo = stage.guest("Bo")
    bo.say("follow", code=code)
    assert "Bo has sat down." in phone.listen().shown()
    phone.tap("change-game")
    phone.screen._change({"preset": "block", "players": [{}] * 2, "options": {"target": 1}})
    assert "Play to: 1" in phone.tap("set-game").shown()
    phone.press("Start")
    phone.press("Start")
    assert "refused" not in [told["type"] for told in phone.listen().sockets[0].client.heard]
    bo.hang_up()
    while not (state := phone.listen().screen.state)["over"]:
        if "Bo is away" in phone.shown():
            assert js.document.title.startswith("Bo's turn")
            phone.tap("stand-in")
        elif state["turn"] != 1:
            phone.move()
    assert "turn" in phone.chimes
    won = int(state["winner"] == 0)
    assert f"Me {won} · Bo {1 - won}." in phone.shown()
    phone.past.remove(phone.past.names())
    assert phone.reload().screen.state["over"]
    assert phone.history() == []
    assert [line["played"] for line in device.document("results")["tables"].values()] == [1]


def test_a_match_that_ended_in_ones_absence_is_told_and_kept(stage, phone, device):
    (ann,) = stage.friends("block", 2, 1, target=1)
    phone.follow(ann.table["code"])
    ann.say("start")
    phone.listen().show_menu()
    ann.say("stand-in", player=own_id(ann))
    play_on([ann])
    told = "went to Ann" if ann.state["winner"] == 0 else "You won"
    ann.say("start")
    assert told in phone.tap("table-" + ann.table["code"]).said()
    assert (phone.screen.state["over"], len(phone.history())) == (False, 1)
    assert phone.reload().sockets[0].client.heard[0]["results"] == []


def test_a_seat_is_asked_for_refused_and_given_back(stage, phone):
    ann, bo = stage.friends("block", 2, level="casual")
    hand = bo.state["hand"]
    bo.hang_up()
    assert "I am Bo" in phone.follow(ann.table["code"]).shown()
    for agree in (False, True):
        assert "Waiting for somebody" in phone.tap("claim-0").shown()
        ann.say("allow", player=bo.id, agree=agree)
        assert ("said no" in phone.listen().shown()) != agree
    assert phone.screen.state["hand"] == hand
    ann.hang_up()
    again = stage.guest()
    again.say("claim", code=bo.heard[1]["code"], player=ann.id)
    assert "asks for Ann's seat" in phone.listen().shown()
    phone.tap("allow")
    assert again.state["seat"] == 0


def test_namesakes_are_numbered_and_one_who_is_away_may_be_oneself(stage, phone):
    ann, me = stage.friends("block", 4, 2)
    me.say("profile", name="Me", avatar="cat")
    me.hang_up()
    assert re.search("Me 1 Away .*Me 2 You", phone.follow(ann.table["code"]).shown())
    phone.tap("claim-seat")
    ann.say("allow", player=me.id, agree=True)
    assert "Me You Free seat" in phone.listen().shown()


def test_removing_asks_and_a_computer_has_its_one_name(stage, phone):
    phone.tap("play-friends", "gather", "set-game")
    bo = stage.guest("Bo")
    bo.say("follow", code=phone.screen.client.code)
    phone.listen().tap("start", "friends", "about-1", "remove")
    assert bo.table["seats"][1]
    assert re.search(r"Free seat \w+ \(Casual\)", phone.tap("confirm").shown())
    assert bo.last("unseated")


def test_a_link_to_a_table_whose_seat_is_gone_asks_before_taking_another(stage, phone):
    (ann,) = stage.friends("block", 3, 1)
    phone.follow(ann.table["code"]).show_menu()
    ann.say("remove", player=own_id(ann))
    assert phone.follow(ann.table["code"]).dialog
    ann.news()
    assert len(list(filter(None, ann.table["seats"]))) == 1
    phone.press("Take a new seat")
    phone.listen()
    ann.news()
    assert own_id(ann)
