"""A real lobby on loopback, driven step by step on a clock that a test can wind forward."""

import asyncio
import json
import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import AsyncExitStack, closing, contextmanager
from dataclasses import replace

import aiohttp
from aiohttp import web

from doublesix_lobby.limits import Limits
from doublesix_lobby.server import serving

PATIENCE = 60
FRIENDS = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
# Winding the clock would outrun heartbeats, and tests send faster than people do.
LIMITS = Limits(heartbeat=1e9, message_burst=10**6, list_batch=0, computer_pause=0)
# The command with one seed: a match of Draw to 61 that the page's test ends in two rounds.
SEEDED_COMMAND = """
import sys, types
from doublesix_lobby import tables
from doublesix_tools.cli import main
tables.secrets = types.SimpleNamespace(token_hex=lambda _: "short-match-2", randbits=lambda _: 0)
sys.exit(main())
"""


class WindingLoop(asyncio.SelectorEventLoop):
    wound = 0

    def time(self):
        return super().time() + self.wound


class Client:
    def __init__(self, stage, socket):
        self.stage, self.socket = stage, socket
        self.heard = []  # every message, in order
        self._unread = 0

    def send(self, kind, **fields):
        self.stage.run(self.socket.send_json({"type": kind, **fields}))

    def receive(self):
        """The next message, or the closing code."""
        frame = self.stage.run(self.socket.receive())
        if frame.type is not aiohttp.WSMsgType.TEXT:
            return frame.data
        self.heard.append(json.loads(frame.data))
        return self.heard[-1]

    def news(self):
        """All that the lobby has sent since the last call."""
        self.send("ping")
        while (message := self.receive()) != {"type": "pong"}:
            assert isinstance(message, dict), f"closed with {message}"
        self.heard.pop()
        news, self._unread = self.heard[self._unread :], len(self.heard)
        return news

    def say(self, kind, **fields):
        """Sends a message, and returns what came of it."""
        self.news()
        self.send(kind, **fields)
        return self.news()

    def refusal(self, kind, **fields):
        (reply,) = self.say(kind, **fields)
        return reply["code"]

    def wait_for(self, kind):
        while (message := self.receive())["type"] != kind:
            pass
        return message

    def last(self, *kinds):
        self.news()
        return next(message for message in reversed(self.heard) if message["type"] in kinds)

    @property
    def state(self):
        return self.last("state")

    @property
    def online(self):
        return self.last("state", "presence", "forfeited")["online"]

    @property
    def table(self):
        return self.last("gathering")

    def step(self):
        """Makes the first move on offer, or asks for the next round."""
        state = self.state
        if state["turn"] is None:
            return self.say("next", revision=state["revision"])
        moves = [move for tile in state["hand"] for move in tile["moves"]] or state["actions"]
        return self.say("move", move=moves[0], revision=state["revision"])

    def see(self):
        self.say("seen", match=self.online["match"])

    def hang_up(self):
        self.stage.run(self.socket.close())


class Stage:
    def __init__(self, folder):
        self.database = folder / "lobby.sqlite3"
        self.loop = WindingLoop()
        self.server = AsyncExitStack()
        self._sockets = []  # one that is collected hangs up
        self._session = self.run(self._new_session())

    async def _new_session(self):
        return aiohttp.ClientSession()

    def run(self, work):
        return self.loop.run_until_complete(asyncio.wait_for(work, PATIENCE))

    def start(self, origins=(), home="", **limits):
        """Starts the lobby, or stops it and starts it again."""
        self.stop()
        limits = replace(LIMITS, **limits)
        lobby = serving(web.Application(), self.database, "127.0.0.1", 0, limits, origins, home)
        self.serving = self.run(self.server.enter_async_context(lobby))
        self.address = f"http://127.0.0.1:{self.serving.port}"

    def stop(self):
        self.run(self.server.aclose())

    def close(self):
        self.stop()
        self.run(self._session.close())
        self.loop.close()

    def wind(self, seconds):
        self.loop.wound += seconds
        self.run(asyncio.sleep(0.001))

    def open(self, **options):
        options = {"origin": self.address} | options
        socket = self.run(self._session.ws_connect(f"{self.address}/lobby", **options))
        self._sockets.append(socket)
        return Client(self, socket)

    def guest(self, name="Ann", token=None, **options):
        client = self.open(**options)
        client.send("hello", protocol=1, name=name, avatar="sun", token=token)
        client.welcome = client.receive()
        client.id, client.token = client.welcome["id"], client.welcome["token"]
        client.name = name
        return client

    def waiting(self, *names, game="draw-61"):
        clients = [self.guest(name) for name in names]
        for client in clients:
            client.send("join", game=game)
            client.wait_for("list")
        return clients

    def pair(self, game="draw-61", seen=True):
        """Two guests at a table, by seat."""
        host, friend = self.guest("Ann"), self.guest("Bo")
        (invitation,) = host.say("invite", game=game)
        friend.say("follow", code=invitation["code"])
        for player in (host, friend) if seen else ():
            player.see()
        return host, friend

    def friends(self, preset, seats, people=None, level=None, **options):
        """Guests at a friends' table, by seat. With a level, the match is dealt."""
        group = [self.guest(name) for name in FRIENDS[: people or seats]]
        (table,) = group[0].say("gather", preset=preset, seats=seats, options=options)
        for friend in group[1:]:
            friend.say("follow", code=table["code"])
        if level:
            group[0].say("start", level=level)
        return group

    def kept(self, table="tables"):
        """Stops the lobby, and returns the ids on disk."""
        self.stop()
        with closing(sqlite3.connect(self.database)) as database:
            return [name for (name,) in database.execute(f"SELECT id FROM {table}")]


def by_turn(pair):
    """The player to move, then the other."""
    turn = pair[0].state["turn"]
    return pair[turn], pair[1 - turn]


def play_round(pair):
    while pair[0].state["turn"] is not None:
        by_turn(pair)[0].step()


def play_match(pair):
    play_round(pair)
    while not pair[0].state["over"]:
        for player in pair:
            player.step()
        play_round(pair)


def play_on(group, until=lambda state: state["over"]):
    """Each of the group plays its seat, and the computers theirs, until the first's state says."""
    seats, deadline = [player.table["seat"] for player in group], time.monotonic() + PATIENCE
    while not until(state := group[0].state):
        assert time.monotonic() < deadline, f"the table waits for seat {state['turn']}"
        for seat, player in zip(seats, group, strict=True):
            if state["turn"] == seat or (state["turn"] is None and seat not in state["ready"]):
                player.step()
                break


def between_rounds(state):
    return state["turn"] is None


@contextmanager
def lobby_process(folder, site, *options, port=0):
    """Runs `doublesix lobby` in a folder. Yields its address, and ends it with SIGKILL."""
    command = [sys.executable, "-c", SEEDED_COMMAND, "lobby", "--port", str(port)]
    command += ["--site", str(site), "--database", "lobby.sqlite3", *options]
    environment = {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(
        command, cwd=folder, env=os.environ | environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
        finally:
            server.kill()
