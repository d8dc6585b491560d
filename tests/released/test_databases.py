"""The lobby's databases as killed lobbies of 583c4a4 and 51ae63e left them."""

import base64

import pytest

from lobby.conftest import bare_stage  # noqa: F401 (a fixture)
from lobby.harness import between_rounds, by_turn, play_on
from released.samples import assert_kept, load

SAMPLE = load("database-3")
SAME_TABLE = ("preset", "options", "revision", "seat", "round", "seal", "turn", "scores", "tiles")


@pytest.fixture
def stage(bare_stage):  # noqa: F811
    for name, data in SAMPLE["files"].items():
        bare_stage.database.with_name(name).write_bytes(base64.b64decode(data))
    bare_stage.start()
    return bare_stage


def returned(stage, name):
    return [stage.guest(seat["name"], seat["token"]) for seat in SAMPLE["tables"][name]]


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


def test_a_version_1_database_opens_as_a_kill_left_it(bare_stage):  # noqa: F811
    sample = load("database-1")
    for name, data in sample["files"].items():
        bare_stage.database.with_name(name).write_bytes(base64.b64decode(data))
    for seat in sample["seats"]["unseen name"]:  # it gives way to the seat's own
        seat["state"]["players"][0] |= {"name": "Player 1", "typed": ""}
        seat["state"]["online"]["players"][0]["name"] = "Player 1"
    for _ in ("as released", "as left by today's lobby"):
        bare_stage.start(computer_pause=1e6)
        pairs = {
            name: [bare_stage.guest(token=seat["token"]) for seat in seats]
            for name, seats in sample["seats"].items()
        }
        for name, seats in sample["seats"].items():
            for seat, client in zip(seats, pairs[name], strict=True):
                for passing in ("countdown", "seats"):
                    seat["state"]["online"].pop(passing, None)
                assert_kept(seat["state"], client.state, name)
    assert by_turn(pairs["playing"])[0].step()[0]["revision"] == 6
    assert pairs["ready"][1].step()[0]["round"] == 2
    code = bare_stage.friends("cuban", 4, 1)[0].table["code"]
    assert code in bare_stage.kept()
