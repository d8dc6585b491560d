"""Made the hosts' samples, from a checkout of 583c4a4. They are never made again from later code.

PYTHONPATH=OLD/engine:OLD/worker:OLD/lobby:OLD/tools:OLD/tests:tests python record_hosts.py
"""

import base64
import json
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from types import SimpleNamespace

from doublesix.rules import PRESETS
from lobby.harness import Stage, by_turn, play_round
from released.samples import save
from released.scenes import LOBBY_SCENES, Worker, printed, steadied

WRONG = ("6-6", "0-0 W", "6-1 E", "5-2 N", "3-3 S", "4-2", "draw", "pass", "7-7", "6-3 T0", "", 5)
OPTIONS = ({}, {"hand": 4, "lead": "rotating"}, {"hand": 3, "reserve": 4, "subtract": True})
BAD_RECORDS = (
    *({"format": 2}, {"format": 0}, {"preset": 1}, {"seats": 5}),
    *({"seed": ""}, {"seed": 5}, {"options": {"hand": 15}}, {"options": {"target": 0}}),
    *({"options": {"reserve": 15}}, {"options": {"subtract": "x"}}, {"rounds": 1}),
    *({"start": {"round": 0}}, {"start": {"scores": [1]}}, {"start": {"scores": [0, 100]}}),
    *({"rounds": [{"moves": ["pass"]}]}, {"rounds": [{"moves": [], "deal": ["6-6"]}]}),
    *({"rounds": [{"moves": []}] * 2}, {"rounds": [{"moves": [], "leader": 2}]}),
    *({"players": []}, {"players": [{"level": "human", "name": 1}] * 2}, {"resigned": 2}),
    *({"players": [{"level": "god"}] * 2}, {"players": [{"level": "sharp"}] * 2}, {"ai_seed": "x"}),
)


def record_of(preset, seats, **options):
    heading = {"format": 1, "preset": preset, "seats": seats, "seed": f"{preset} {seats}"}
    players = [{"level": "human", "name": "Zoë 🎲"}] + [{"level": "human"}] * (seats - 1)
    return heading | {"options": options, "players": players, "ai_seed": 3, "rounds": []}


def offered(state):
    return [move for tile in state["hand"] for move in tile["moves"]] + state["actions"]


def play(worker, record, rounds, pry=lambda ask, state: None):
    """People make moves at random. Returns the last state."""
    chance, (state,) = Random(record["seed"]), worker.send({"type": "start", "record": record})

    def ask(kind, **fields):
        nonlocal state
        replies = worker.send({"type": kind, "revision": state["revision"], **fields})
        state = next((each for each in reversed(replies) if each["type"] == "state"), state)

    while not state["over"] and state["finished_rounds"] < rounds:
        if state["turn"] is None:
            ask("next")
        elif state["seat"] is None:
            ask("look")
        else:
            pry(ask, state)
            ask("move", move=chance.choice(offered(state)))
    return state


def at_the_table(preset, seats):
    worker, chance = Worker(), Random(preset)

    def pry(ask, state):
        held = chance.choice(state["hand"])["tile"]
        for move in (chance.choice(WRONG), held, f"{held} {chance.choice('WENS')}"):
            ask("why", move=move)
        if len(state["log"]) % 7 == 3:
            ask("odds")
            ask("move", move="draw", revision=-1)
            ask("next")
            ask("dance")

    options = {} if preset == "partners" else OPTIONS[seats - 2]
    state = play(worker, record_of(preset, seats, target=40, **options), 2, pry)
    if not state["over"]:
        (state,) = worker.send({"type": "next", "revision": state["revision"]})
        (state,) = worker.send({"type": "look", "revision": state["revision"]})
        for message in ({"type": "move", "move": offered(state)[0]}, {"type": "take-back"}):
            (state,) = worker.send(message | {"revision": state["revision"]})
        worker.send({"type": "frames", "record": state["record"], "round": 3})
        (state,) = worker.send({"type": "resign", "seat": 1})
    text = state["record"]
    for kind in ("resign", "odds", "take-back"):
        worker.send({"type": kind, "revision": state["revision"]})
    worker.send({"type": "frames", "record": text, "round": 1, "ticket": 2})
    worker.send({"type": "inspect", "records": [text], "ticket": 3})
    worker.send({"type": "resume", "record": text, "ticket": 4})
    worker.send({"type": "look", "revision": 0, "ticket": 3})
    return worker.exchanges


def bad_records():
    worker, good = Worker(), record_of("draw", 2)
    for change in BAD_RECORDS:
        worker.send({"type": "start", "record": good | change})
    for texts in (["{"], ["[]"], ["{}"], [json.dumps(good), "7"]):
        worker.send({"type": "inspect", "records": texts})
    return worker.exchanges


def without_opinions(exchanges):
    """Which play is best is the computer's opinion, and may change."""
    for _, replies in exchanges:
        for reply in replies:
            drop_best(reply)
    return exchanges


def drop_best(message):
    for tile in message.get("hand", ()):
        if tile.get("same") is False:
            del tile["best"]


def staged(folder):
    chance = Random(0)
    sys.modules["doublesix_lobby.room"].secrets = SimpleNamespace(
        token_hex=lambda size: chance.randbytes(size).hex(), randbits=chance.getrandbits
    )
    stage = Stage(Path(tempfile.mkdtemp(dir=folder)))
    stage.start()
    return stage


def heard_in(scene, folder):
    stage = staged(folder)
    heard = steadied(scene(stage))
    stage.close()
    for messages in heard:
        for message in messages:
            drop_best(message)
    return heard


def database(folder):
    """The files as a kill would leave them, and what each seat was last sent."""
    stage = staged(folder)
    stage.start(computer_pause=1e6)
    pairs = {name: stage.pair("all-fives") for name in ("playing", "ready", "resigned", "forfeit")}
    host, friend = pairs["unseen name"] = stage.guest("\u200b"), stage.guest("Bo")
    friend.say("follow", code=host.say("invite", game="matador")[0]["code"])
    for pair in pairs.values():
        for _ in range(5):
            by_turn(pair)[0].step()
    play_round(pairs["ready"])
    pairs["ready"][0].step()
    pairs["resigned"][0].say("resign")
    pairs["forfeit"][0].say("leave")
    seats = {
        name: [{"token": each.token, "state": each.state} for each in pair[name == "forfeit" :]]
        for name, pair in pairs.items()
    }
    for seat in (seat for pair in seats.values() for seat in pair):
        drop_best(seat["state"])
    files = {
        path.name: base64.b64encode(path.read_bytes()).decode()
        for path in stage.database.parent.iterdir()
    }
    stage.close()
    return {"time": time.time(), "files": files, "seats": seats}


def main(folder):
    tables = {
        f"{preset} {seats}": without_opinions(at_the_table(preset, seats))
        for preset, counts in PRESETS.items()
        for seats in counts
    }
    save("table", tables | {"bad records": bad_records()})
    records = [play(Worker(), record_of(name, 4, target=60), 3)["record"] for name in PRESETS]
    save("replay", [[text, printed(folder, text, "replay")] for text in records])
    save("lobby", {scene.__name__: heard_in(scene, folder) for scene in LOBBY_SCENES})
    save("database-1", database(folder))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
