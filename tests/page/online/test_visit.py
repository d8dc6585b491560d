"""The online screens, against a line on which the test speaks for the lobby."""

from unittest.mock import Mock

import pytest

from device import Device, Tab
from doublesix import new_match
from doublesix_online import connection, visit
from doublesix_online.connection import SEAT
from doublesix_page.screens.table.play import Play
from doublesix_table.players import Player
from doublesix_table.state import state_for
from doublesix_table.table import Table

FORFEIT = {"seat": 1, "why": "away", "scores": [3, 40]}
RESULT = {"match": "m", "game": "draw-61", "seat": 1, "winner": 0, "scores": [9, 61]}
ONLINE = {
    **{"match": "m", "game": "draw-61", "seats": ["here", "here"], "rematch": [], "unseen": []},
    **{"countdown": None, "forfeit": None, "winner": None},
    "players": [{"name": "Ann", "avatar": "sun"}, {"name": "Bo", "avatar": "cat"}],
}


def returning(monkeypatch, *messages):
    """A new tab comes back to the stored seat, and hears these."""
    monkeypatch.setattr(connection, "Line", line := Mock())
    tab = Tab()
    visit.Visit(tab, SEAT)
    for message in messages:
        line.call_args.args[1](message)
    return tab


def welcome(token="old", match="m", result=None):
    return {"type": "welcome", "id": "i", "token": token, "match": match, "result": result}


@pytest.fixture
def device():
    device = Device()
    device.put("seat", {"format": 1, "token": "old"})
    return device


@pytest.mark.parametrize(
    "heard",
    [
        [welcome("new", None, RESULT | {"forfeit": FORFEIT})],
        [
            welcome(),
            {"type": "forfeited", "seat": 1, "online": ONLINE | {"forfeit": FORFEIT, "winner": 0}},
            {"type": "unseated"},
        ],
    ],
    ids=["after the hour", "within it"],
)
def test_a_forfeit_while_ahead_is_one_loss_in_the_record_and_in_history(device, monkeypatch, heard):
    for _ in range(2):
        tab = returning(monkeypatch, *heard)
        assert tab.said() == "You were away too long, and forfeited the online match."
    (line,) = device.document("results")["tables"].values()
    assert (line["played"], line["lost"], line["points"]) == (1, 1, 40)
    assert device.document("seat") is None
    tab.go("past")
    (row,) = tab.rows()
    assert "Lost by forfeit" in row
    tab.past.remove(*tab.past.names())
    assert returning(monkeypatch, *heard).past.names() == []


def test_the_order_of_the_hand_is_kept_for_its_own_match_only(device, monkeypatch):
    table = Table(new_match("draw-61", 2, "order"), (Player("human"),) * 2)

    def sitting(match):
        state = state_for(table, 0) | {"online": ONLINE | {"match": match}}
        return returning(monkeypatch, welcome(), state).screen.connection

    sitting("m").keep_hand_orders({"0": [1, 0]})
    assert sitting("m").hand_orders() == {"0": [1, 0]}
    assert sitting("rematch").hand_orders() == {}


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


@pytest.mark.parametrize(
    ("presence", "told", "offered"),
    [("away", "is away", "Rematch"), ("left", "has left", "Casual")],
)
def test_an_opponent_who_is_only_away_can_be_offered_a_rematch(
    device, monkeypatch, presence, told, offered
):
    table = Table(new_match("draw-61", 2, "over"), (Player("human"),) * 2, resigned=0)
    online = ONLINE | {"seats": ["here", presence], "winner": 1}
    tab = returning(monkeypatch, welcome(), state_for(table, 0) | {"online": online})
    line, (_, again) = tab.screen.connection.epilogue()
    assert told in line
    assert offered in again.text
