"""The worker's adapter, with a clock that the test winds."""

import json

from doublesix_table.session import Session


class Device:
    def __init__(self):
        self.now = 0.0
        self.heard = []
        self.times = []
        self.session = Session(self._hear, lambda: self.now)

    def _hear(self, text):
        self.heard.append(json.loads(text))
        self.times.append(self.now)

    @property
    def state(self):
        return next(message for message in reversed(self.heard) if message["type"] == "state")

    def post(self, kind, /, **fields):
        if self.heard and kind not in ("start", "resume"):
            fields = {"revision": self.state["revision"]} | fields
        self.session.receive(json.dumps({"type": kind, "ticket": 1} | fields))

    def send(self, kind, /, **fields):
        self.post(kind, **fields)
        while (wait := self.session.work()) is not None:
            self.now += wait / 1000 + 1e-9
        return self.heard[-1]

    def start(self, preset, levels, seed="abc", pause=0, **more):
        players = [{"level": level} for level in levels]
        record = {"format": 1, "preset": preset, "seats": len(levels), "seed": seed, "rounds": []}
        return self.send("start", record=record | {"players": players} | more, pause=pause)

    def moves(self):
        state = self.state
        return [move for entry in state["hand"] for move in entry["moves"]] + state["actions"]

    def play_round(self):
        while self.state["turn"] is not None:
            if self.state["seat"] is None:
                self.send("look")
            self.send("move", move=self.moves()[0])
        return self.state
