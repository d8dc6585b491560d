"""A match one on one, from the page."""

import re
from unittest.mock import Mock

import pytest

from device import Tab
from doublesix import new_match
from doublesix_page.screens.table.play import Play
from doublesix_table.players import Player
from doublesix_table.state import state_for
from doublesix_table.table import Table


def invited(stage, phone, game="draw-61"):
    ann = stage.guest("Ann")
    phone.follow(ann.say("invite", game=game)[0]["code"], "invite")
    ann.see()
    phone.listen()
    return ann


def close_the_tab(phone):
    phone.sockets[0].close()
    phone.show_menu()
    phone.tell("")


@pytest.mark.parametrize("seconds", [60, 4_000], ids=["within the hour", "after it"])
def test_a_forfeit_is_one_loss_in_the_record_and_in_history(stage, phone, device, seconds):
    ann = invited(stage, phone)
    close_the_tab(phone)
    ann.news()
    stage.wind(60)
    ann.hang_up()
    stage.guest().news()
    stage.wind(seconds)
    assert (
        phone.tap("online-return").said()
        == "You were away too long, and forfeited the online match."
    )
    (line,), (row,) = device.document("results")["tables"].values(), phone.history()
    assert (line["played"], line["lost"], row["summary"]["forfeit"]) == (1, 1, 1)
    assert (device.document("seat"), phone.sockets) == (None, [])


def test_leaving_says_what_it_cost(stage, phone, device):
    ann = invited(stage, phone, "mexican-train")
    phone.screen.connection.to_menu()
    assert phone.tap("confirm").said() == "You left, and forfeited the online match."
    assert (ann.online["winner"], len(phone.history()), device.document("seat")) == (0, 1, None)


def test_a_win_by_forfeit_counts_at_once_and_gets_its_record_at_the_end(stage, phone, device):
    invited(stage, phone).say("leave")
    assert re.search(r"win by forfeit. \w+ \(Casual\) has taken", phone.listen().shown())
    assert phone.history()[0]["record"] == ""
    phone.send("resign").listen()
    (line,), (row,) = device.document("results")["tables"].values(), phone.history()
    assert (line["played"], line["won"], bool(row["record"])) == (1, 1, True)
    assert [player["typed"] for player in row["summary"]["players"]] == ["Ann", "Me"]


def test_the_order_of_the_hand_is_kept_for_its_own_match_only(stage, phone):
    ann = invited(stage, phone)
    phone.screen.connection.keep_hand_orders({"0": [1, 0]})
    assert phone.reload().screen.connection.hand_orders() == {"0": [1, 0]}
    ann.say("resign")
    ann.say("rematch")
    assert "Ann would like a rematch." in phone.listen().shown()
    assert phone.tap("rematch").screen.connection.hand_orders() == {}


@pytest.mark.parametrize("name", ["seat", "table:KPX7M4Q2D"])
def test_a_released_hand_order_names_no_tile_once_the_menu_is_up(phone, device, name):
    orders = {"1:0": ["6-6", "1-0"]}
    saved = {"match": "m", "orders": orders} if name == "seat" else {"orders": {"m": orders}}
    device.put(name, {"format": 1, "token": "old", "preset": "cuban", "until": "2999"} | saved)
    phone.shown()
    saved = device.document(name)
    assert (saved["token"], saved["match"], saved["places"]) == ("old", "m", {"1:0": [1, 0]})
    assert (saved["format"], "orders" in saved) == (1, False)


def test_an_opponent_who_is_only_away_can_be_offered_a_rematch(stage, phone):
    ann = invited(stage, phone)
    ann.say("resign")
    ann.hang_up()
    assert phone.listen().shown().endswith("Ann is away. Lobby Rematch")
    stage.guest(token=ann.token).say("leave")
    assert phone.listen().shown().endswith("Ann has left. Lobby Play the computer")
    assert "Waiting to play" in phone.tap("to-lobby").shown()


def test_an_invitation_is_kept_until_it_is_taken_up(stage, phone, device):
    phone.tap("play-online", "join")
    stage.wind(1)
    phone.listen().tap("invite").show_menu()
    assert phone.said() == ""
    bo = stage.guest("Bo")
    assert bo.say("follow", code=device.document("seat")["invitation"])[0]["type"] == "host-away"
    assert phone.tap("online-return").screen.state["seat"] == 0
    assert device.document("seat")["invitation"] == ""


@pytest.mark.parametrize(
    ("preset", "opponent", "draws"),
    [("matador", "human", False), ("matador", "casual", True), ("draw", "human", True)],
)
def test_no_draw_is_made_for_a_player_if_a_person_could_read_its_timing(
    device, preset, opponent, draws
):
    match = new_match(preset, 2, "stuck")
    while [move.kind for move in match.legal_moves()] != ["draw"]:
        match = match.play(match.legal_moves()[0])
    players = [Player(opponent)] * 2
    players[match.turn] = Player("human")
    tab = Tab()
    tab.settings.set("auto", True)
    play = Play(
        tab, Mock(hand_orders=dict, pause=int), state_for(Table(match, players), match.turn)
    )
    tab.later = Mock()
    play.move_if_stuck()
    assert tab.later.called == draws
