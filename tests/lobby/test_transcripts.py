"""One suite of message transcripts, run against the worker's adapter and against the server."""

import json
import sqlite3
from contextlib import closing

import pytest

from doublesix.tiles import TILES
from doublesix_lobby.guests import key_of
from doublesix_table.session import Session


def record(preset, first_tiles, opponent="human", **options):
    """Hands of two, dealt from `first_tiles`; the boneyard follows. Seat 0 leads."""
    first = first_tiles.split()
    deal = first + [str(tile) for tile in TILES if str(tile) not in first]
    return {
        **{"format": 1, "preset": preset, "seats": 2, "seed": "transcript"},
        "options": {"hand": 2} | options,
        "players": [{"level": "human", "name": "Ann"}, {"level": opponent}],
        "rounds": [{"deal": deal, "leader": 0, "moves": []}],
    }


def move(written, revision, kind="move"):
    return {"type": kind, "move": written, "revision": revision}


def refused(code):
    return {"type": "refused", "code": code}


# Each line is a message from the player to move, and part of the reply.
TRANSCRIPTS = {
    "a round, then the next": (
        record("draw-61", "6-6 4-3 6-4 2-1"),
        (move("6-6", 0), {"revision": 1, "turn": 1, "tiles": [1, 2]}),
        ({"type": "next", "revision": 1}, refused("illegal")),
        (move("6-4 E", 1), {"revision": 2, "ends": [["W", 6], ["E", 4]]}),
        (move("4-3 E", 2), {"turn": None, "scores": [3, 0], "over": False, "seed": None}),
        ({"type": "next", "revision": 2}, refused("stale")),
        ({"type": "next", "revision": 3}, {"revision": 4, "round": 2, "turn": 1, "log": []}),
    ),
    "refusals change nothing": (
        record("draw-61", "6-6 4-3 6-4 2-1"),
        (move("6-6", 1), refused("stale")),
        (move("6-6", "0"), refused("stale")),
        (move("6-6", False), refused("stale")),
        ({"type": "move", "revision": 0}, refused("unreadable")),
        (move(["6-6"], 0), refused("unreadable")),
        (move("7-7", 0), refused("unreadable")),
        (move("6-4", 0), refused("illegal")),
        (move("draw", 0), refused("illegal")),
        ({"type": "dance"}, refused("unreadable")),
        (move(" 6|6 ", 0), {"revision": 1, "log": [{"seat": 0, "move": "6-6"}]}),
        (move("6-6", 0), refused("stale")),
        (move("2-1", 1, "why"), {"reason": "2-1 does not fit: you need a 6"}),
        (move("pass", 1), {"reason": "a seat that can play may not pass"}),
    ),
    "a draw is named to its owner alone": (
        record("draw-61", "6-6 4-3 1-0 2-1 5-5 6-2"),
        (move("6-6", 0), {"turn": 1, "actions": ["draw"]}),
        (move("draw", 1), {"turn": 1, "actions": ["draw"], "boneyard": 23}),
        (
            move("draw", 2),
            {
                "actions": [],
                "log": [
                    {"seat": 0, "move": "6-6"},
                    {"seat": 1, "move": "draw", "tile": "5-5"},
                    {"seat": 1, "move": "draw", "tile": "6-2"},
                ],
            },
        ),
        (
            move("6-2 W", 3),
            {
                "seat": 0,
                "hand": [{"tile": "4-3", "moves": [], "points": []}],
                "log": [
                    {"seat": 0, "move": "6-6"},
                    {"seat": 1, "move": "draw"},
                    {"seat": 1, "move": "draw"},
                    {"seat": 1, "move": "6-2 W"},
                ],
            },
        ),
    ),
    "a pass": (
        record("block-61", "6-6 6-5 1-0 2-1"),
        (move("6-6", 0), {"actions": ["pass"]}),
        (move("pass", 1), {"turn": 0}),
        (
            move("6-5 W", 2),
            {"sheet": [{"round": 1, "points": [4, 0], "blocked": False, "wiped": None}]},
        ),
    ),
    "a count wins the match": (
        record("all-fives", "5-5 4-3 6-4 2-1", target=10),
        (move("5-5", 0), {"over": True, "winner": 0, "scores": [10, 0]}),
        ({"type": "resign"}, refused("over")),
        (move("6-4 W", 1), refused("over")),
    ),
    "a resignation": (
        record("matador", "6-6 4-3 6-4 2-1", opponent="casual"),
        ({"type": "resign"}, {"over": True, "resigned": 0, "winner": 1, "turn": None}),
        (move("6-6", 1), refused("over")),
    ),
    "the computer answers": (
        record("draw-61", "6-6 4-3 5-0 2-1 6-4", opponent="casual"),
        (move("6-6", 0), {"revision": 3, "turn": 0, "tiles": [1, 2], "boneyard": 23}),
    ),
}


def in_notation(reply):
    """Without the fields that say the same in parts, which `test_messages.py` checks."""

    def kept(fields):
        return {key: fields[key] for key in fields if not key.endswith(("parts", "halves"))}

    return json.loads(json.dumps(reply), object_hook=kept)


class WorkerHost:
    def __init__(self, record):
        self.replies = []
        self.session = Session(lambda text: self.replies.append(json.loads(text)))
        self.send({"type": "start", "record": record})

    def send(self, message):
        self.session.receive(json.dumps(message))
        while self.session.work() is not None:
            pass
        reply = self.replies[-1]
        if reply["type"] == "state" and reply["turn"] not in (None, reply["seat"]):
            return self.send({"type": "look", "revision": reply["revision"]})
        return reply


class ServerHost:
    def __init__(self, stage, record):
        # The lobby deals at random, so the position is given as a match that version 1 kept.
        self.humans = [player["level"] for player in record["players"]].count("human")
        saved = {
            **{"record": record, "revision": 0, "ready": [], "forfeit": None, "ended": None},
            "keys": [key_of("0"), key_of("1") if self.humans == 2 else None],
            "profiles": [{"name": "Ann", "avatar": "sun"}] * 2,
        }
        stage.stop()
        with closing(sqlite3.connect(stage.database)) as database, database:
            database.execute("INSERT INTO tables VALUES ('match', ?)", (json.dumps(saved),))
        stage.start()
        self.clients = [stage.guest(token=str(seat)) for seat in range(self.humans)]

    def send(self, message):
        fields = {key: value for key, value in message.items() if key != "type"}
        first = self.clients[0]
        # At one device, one `next` speaks for everybody.
        for client in self.clients if message["type"] == "next" else [self._to_move()]:
            for reply in client.say(message["type"], **fields):
                if reply["type"] == "refused":
                    return reply
        while first.state["turn"] not in (None, *range(self.humans)):
            pass
        return self._to_move().state

    def _to_move(self):
        return self.clients[self.clients[0].state["turn"] or 0]


@pytest.mark.parametrize("name", TRANSCRIPTS)
@pytest.mark.parametrize("kind", ["worker", "server"])
def test_transcript(request, kind, name):
    start, *lines = TRANSCRIPTS[name]
    if kind == "worker":
        host = WorkerHost(start)
    else:
        host = ServerHost(request.getfixturevalue("stage"), start)
    for message, expected in lines:
        reply = in_notation(host.send(message))
        assert {key: reply.get(key) for key in expected} == expected, message


@pytest.mark.parametrize("game", ["block-61", "draw-61", "all-fives", "matador"])
def test_both_hosts_send_the_same_states_for_a_whole_match(stage, game):
    start = record(game, "", opponent="casual", hand=7, target=40)
    worker, server = WorkerHost(start), ServerHost(stage, start)
    own = dict.fromkeys(("ticket", "take_back", "record", "online", "you"))
    state = worker.replies[-1]
    while not state["over"]:
        moves = [move for tile in state["hand"] for move in tile["moves"]] or state["actions"]
        message = {"type": "next", "revision": state["revision"]}
        message = move(moves[-1], state["revision"]) if moves else message
        state, served = worker.send(message), server.send(message)
        assert served | own == state | own
    assert served["record"] == state["record"]
