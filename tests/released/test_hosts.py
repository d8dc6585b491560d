"""Today's worker, lobby and commands against what 583c4a4 sent and printed."""

import base64
import time

import pytest

from lobby.conftest import bare_stage, stage  # noqa: F401 (fixtures)
from lobby.harness import by_turn
from released.samples import assert_kept, load
from released.scenes import LOBBY_SCENES, Worker, printed, steadied

TABLES = load("table")
INTERNAL = ("inspect", "frames", "odds")  # the page and its worker come from one release


@pytest.mark.parametrize("name", TABLES)
def test_the_worker_answers_as_it_did(name):
    worker = Worker()
    for message, replies in TABLES[name]:
        answers = worker.send(message)
        if message["type"] not in INTERNAL:
            promised = [
                {key: reply[key] for key in reply if key != "take_back"} for reply in replies
            ]
            assert_kept(promised, answers, str(message))


def test_replay_prints_what_it_did(tmp_path):
    for record, text in load("replay"):
        assert printed(tmp_path, record, "replay") == text


@pytest.mark.parametrize("scene", LOBBY_SCENES)
def test_a_protocol_1_client_hears_what_it_did(stage, scene):  # noqa: F811
    assert_kept(load("lobby")[scene.__name__], steadied(scene(stage)))


def test_a_version_1_database_opens_as_a_kill_left_it(bare_stage, monkeypatch):  # noqa: F811
    sample = load("database-1")
    monkeypatch.setattr(time, "time", lambda: sample["time"])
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
    assert bare_stage.kept("gatherings") == [code]
