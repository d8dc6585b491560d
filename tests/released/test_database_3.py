"""The lobby's database as a killed lobby of 51ae63e left it, and what each seat was last sent."""

import base64
import time

import pytest

from lobby.conftest import bare_stage  # noqa: F401 (a fixture)
from lobby.harness import between_rounds, by_turn, play_on
from released.samples import assert_kept, load

SAMPLE = load("database-3")
SAME_TABLE = ("preset", "options", "revision", "seat", "round", "seal", "turn", "scores", "tiles")


@pytest.fixture
def stage(bare_stage, monkeypatch):  # noqa: F811
    monkeypatch.setattr(time, "time", lambda: SAMPLE["time"])
    for name, data in SAMPLE["files"].items():
        bare_stage.database.with_name(name).write_bytes(base64.b64decode(data))
    bare_stage.start()
    return bare_stage


def returned(stage, name):
    return [
        stage.guest(seat["name"], seat["token"], reports_seen=True)
        for seat in SAMPLE["tables"][name]
    ]


def position(state):
    hand, moves = [held["tile"] for held in state["hand"]], [step["move"] for step in state["log"]]
    return [state[field] for field in SAME_TABLE], hand, moves, state["record"] is None


@pytest.mark.parametrize("name", SAMPLE["tables"])
def test_everybody_finds_their_table_as_it_was(stage, name):
    for _ in ("as released", "as left by today's lobby"):
        for seat, client in zip(SAMPLE["tables"][name], returned(stage, name), strict=True):
            if table := seat.get("gathering"):
                for person in filter(None, table["seats"]):
                    person.pop("id", None)  # the release made new ones at each start
                assert_kept(table | {"seconds": client.table["seconds"]}, client.table, name)
            if state := seat.get("state"):
                assert position(client.state) == position(state)
                for field in ("match", "game", "players", "forfeit", "winner", "unseen"):
                    assert client.online[field] == state["online"][field]
        stage.start()


def test_friends_play_on_and_their_latecomer_is_dealt_in(stage):
    ann, bo, _, di = returned(stage, "friends in mid-match")
    play_on([ann, bo], between_rounds)
    assert (di.state["seat"], di.state["round"]) == (0, 2)


def test_a_pair_plays_on(stage):
    assert by_turn(returned(stage, "one on one"))[0].step()[0]["revision"] == 6


def test_a_result_and_an_invitation_are_kept(stage):
    result, invitation = SAMPLE["result"], SAMPLE["invitation"]
    assert_kept(result["result"], stage.guest(token=result["token"]).welcome["result"])
    friend = stage.guest("Bo")
    assert friend.say("follow", code=invitation["code"])[0]["host"]["name"] == "Zoë"
    assert stage.guest("Zoë", invitation["token"]).online["match"] == friend.online["match"]
