"""Loads a lobby of its own on loopback: `python tools/benchmarks/lobby_load.py`.

Pairs of players play whole matches, and rematches, at a steady rate. Then the server is killed and
started again, and every player must find the table exactly as it was last confirmed.
With `--friends` the tables are of four, each with three people and a computer.
"""

import argparse
import asyncio
import gc
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any

import aiohttp
import psutil

from doublesix_tools.lobby import allow_open_files

Message = dict[str, Any]
PATIENCE = 30
LIST_SIZES = (250, 500, 1_000, 2_000)
LIST_CHANGES = 20
GAMES = ("block-61", "draw-61", "all-fives", "matador")
FRIENDS_GAMES = ("dominican", "partners", "all-fives", "jamaican", "cuban")
# The lobby's own command, noting in a file whether each search had time, since it ends in a kill.
COUNTING = """
import sys
from doublesix_lobby.pool import Pool
from doublesix_tools.cli import main
search, searches = Pool._search, open("searches", "ab", buffering=0)
async def counted(pool, request):
    move = await search(pool, request)
    searches.write(b"+" if move else b"-")
    return move
Pool._search = counted
sys.exit(main())
"""


@contextmanager
def lobby(folder: Path) -> Iterator[tuple[str, psutil.Process]]:
    (folder / "index.html").touch()
    command = [sys.executable, "-c", COUNTING, "lobby", "--port", "0", "--site", "."]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = re.search(r"http://[\d.:]+", server.stdout.readline())
            assert address, "the lobby did not start"
            yield address[0], psutil.Process(server.pid)
        finally:
            server.kill()


class Player:
    """Reads all the time, as a browser does, and keeps what it is sent until it is asked."""

    def __init__(self) -> None:
        self.token: str | None = None
        self.state: Message = {}
        self.told_busy = False  # that its computers had become Casual

    async def connect(self, session: aiohttp.ClientSession, address: str) -> None:
        self.socket = await session.ws_connect(f"{address}/lobby", origin=address)
        self.inbox: asyncio.Queue[str] = asyncio.Queue()
        self.reader = asyncio.create_task(self._read())
        await self.send("hello", protocol=1, name="Player", avatar="sun", token=self.token)
        self.token = (await self.expect("welcome"))["token"]

    async def _read(self) -> None:
        async for frame in self.socket:
            if frame.type is aiohttp.WSMsgType.TEXT:
                self.inbox.put_nowait(frame.data)

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send_json({"type": kind, **fields})

    async def move(self, chance: Random) -> None:
        state = self.state
        moves = [move for tile in state["hand"] for move in tile["moves"]] or state["actions"]
        await self.send("move", move=chance.choice(moves), revision=state["revision"])

    async def expect(self, kind: str) -> Message:
        async with asyncio.timeout(PATIENCE):
            while (message := json.loads(await self.inbox.get()))["type"] != kind:
                if message["type"] == "refused":
                    raise RuntimeError(message["reason"])
                if message["type"] == "result":
                    await self.send("saved", match=message["match"])
                self.told_busy |= message.get("overloaded", False)
        if kind == "state":
            self.state = message
        return dict(message)


async def both(pair: list[Player], kind: str, **fields: object) -> None:
    for player in pair:
        await player.send(kind, **fields)
    for player in pair:
        await player.expect("state")
        while kind == "next" and player.state["turn"] is None:
            await player.expect("state")


async def play(pair: list[Player], seed: int, gap: float, until: float) -> list[float]:
    """Returns the seconds from each move until both players had its result."""
    chance, waits = Random(seed), []
    due = time.monotonic() + chance.uniform(0, gap)
    while due < until:
        await asyncio.sleep(due - time.monotonic())
        due += gap
        if pair[0].state["over"]:
            await both(pair, "rematch")
        elif pair[0].state["turn"] is None:
            await both(pair, "next", revision=pair[0].state["revision"])
        mover = pair[pair[0].state["turn"]]
        state, began = mover.state, time.monotonic()
        await mover.move(chance)
        for player in pair:
            assert (await player.expect("state"))["revision"] == state["revision"] + 1
        waits.append(time.monotonic() - began)
    return waits


async def play_seat(player: Player, seed: int, gap: float, waits: list[float]) -> None:
    """Plays until it is cancelled, noting the seconds from each move until its answer."""
    chance, answered = Random(seed), None
    while True:
        state = player.state
        if state["turn"] == state["seat"]:
            await asyncio.sleep(chance.uniform(0, gap))
            began = time.monotonic()
            await player.move(chance)
            while (await player.expect("state"))["revision"] == state["revision"]:
                pass
            waits.append(time.monotonic() - began)
            continue
        if state["turn"] is None and answered != (state["seal"], state["revision"]):
            answered = state["seal"], state["revision"]
            await asyncio.sleep(chance.uniform(0, gap))
            await player.send("rematch" if state["over"] else "next", revision=state["revision"])
        await player.expect("state")


def busy_seconds(server: psutil.Process) -> float:
    return float(sum(server.cpu_times()[:2]))


def resident(server: psutil.Process) -> int:
    """With the processes in which computers think."""
    return sum(one.memory_info().rss for one in (server, *server.children()))


def report(players: int, waits: list[float], seconds: float, memory: int, busy: float) -> None:
    cuts, slowest = statistics.quantiles([wait * 1000 for wait in waits], n=100), max(waits) * 1000
    print(f"{players:,} players, {len(waits):,} moves, {len(waits) / seconds:.0f} a second")
    print(f"answered: median {cuts[49]:.1f} ms, 99% {cuts[98]:.1f} ms, slowest {slowest:.0f} ms")
    print(f"server: {memory / 1e6:.0f} MB at most, {busy / seconds:.0%} of one core")


def new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


async def measure_matches(folder: Path, matches: int, gap: float, seconds: float) -> None:
    pairs = [[Player(), Player()] for _ in range(matches)]
    players = [player for pair in pairs for player in pair]
    async with new_session() as session:
        with lobby(folder) as (address, server):
            for count, (host, friend) in enumerate(pairs):
                await host.connect(session, address)
                await friend.connect(session, address)
                await host.send("invite", game=GAMES[count % len(GAMES)])
                await friend.send("follow", code=(await host.expect("invitation"))["code"])
                await asyncio.gather(host.expect("state"), friend.expect("state"))
            gc.disable()  # this process's pauses would be charged to the server
            busy, until = busy_seconds(server), time.monotonic() + seconds
            playing = asyncio.gather(*(play(pair, n, gap, until) for n, pair in enumerate(pairs)))
            memory = 0
            while not playing.done():
                await asyncio.wait([playing], timeout=1)
                memory = max(memory, resident(server))
            waits = [wait for waits in playing.result() for wait in waits]
            busy = busy_seconds(server) - busy
            gc.enable()
        began = time.monotonic()
        with lobby(folder) as (address, _):
            restart, lost = time.monotonic() - began, 0
            for player in players:
                before = player.state | {"online": None}
                await player.connect(session, address)
                lost += await player.expect("state") | {"online": None} != before
    report(len(players), waits, seconds, memory, busy)
    print(f"killed and restarted in {restart:.1f} s; {lost} tables differed")


async def measure_friends(
    folder: Path, count: int, masters: int, gap: float, seconds: float
) -> None:
    tables = [[Player(), Player(), Player()] for _ in range(count)]
    players = [player for table in tables for player in table]
    waits: list[float] = []
    async with new_session() as session:
        with lobby(folder) as (address, server):
            for number, (host, *friends) in enumerate(tables):
                await host.connect(session, address)
                await host.send("gather", preset=FRIENDS_GAMES[number % 5], seats=4)
                code = (await host.expect("gathering"))["code"]
                for friend in friends:
                    await friend.connect(session, address)
                    await friend.send("follow", code=code)
                    await friend.expect("gathering")
            for number, table in enumerate(tables):
                await table[0].send("start", level="master" if number < masters else "casual")
                await asyncio.gather(*(player.expect("state") for player in table))
            gc.disable()  # this process's pauses would be charged to the server
            busy, until, memory = busy_seconds(server), time.monotonic() + seconds, 0
            async with asyncio.TaskGroup() as group:
                seats = [
                    group.create_task(play_seat(player, seed, gap, waits))
                    for seed, player in enumerate(players)
                ]
                while time.monotonic() < until:
                    await asyncio.sleep(1)
                    memory = max(memory, resident(server))
                busy = busy_seconds(server) - busy
                for seat in seats:
                    seat.cancel()
            gc.enable()
        searches, began = (folder / "searches").read_text(), time.monotonic()
        with lobby(folder) as (address, _):
            restart, lost = time.monotonic() - began, 0
            for player in players:
                before = player.state
                await player.connect(session, address)
                after = await player.expect("state")
                if after["seal"] == before["seal"]:
                    lost += after["log"][: len(before["log"])] != before["log"]
                else:  # play may have gone on to the next deal
                    lost += not (before["over"] or after["round"] > before["round"])
    report(len(players), waits, seconds, memory, busy)
    print(f"killed and restarted in {restart:.1f} s; {lost} players had lost a move")
    lowered = sum(table[0].told_busy for table in tables)
    print(f"Master fell back to Casual's move in {searches.count('-')} of {len(searches)} choices")
    print(f"{lowered} of its {masters} tables were given Casual instead, and told")


async def measure_list(folder: Path) -> None:
    players: list[Player] = []
    async with new_session() as session:
        with lobby(folder) as (address, server):
            for size in LIST_SIZES:
                while len(players) < size:
                    players.append(Player())
                    await players[-1].connect(session, address)
                    await players[-1].send("join", game=GAMES[0])
                await players[-1].expect("list")
                busy = busy_seconds(server)
                for count in range(LIST_CHANGES):
                    await players[-1].send("profile", name=f"Player {count}", avatar="sun")
                    await players[-1].expect("list-changed")
                cost = (busy_seconds(server) - busy) / LIST_CHANGES
                print(
                    f"{size:>5,} waiting: {cost * 1e3:.1f} ms of processor time a change,"
                    f" {cost / size * 1e6:.0f} microseconds a player"
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1_000)
    parser.add_argument("--gap", type=float, default=4, help="seconds between a match's moves")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--list", action="store_true", help="measure the waiting list instead")
    parser.add_argument(
        "--friends",
        type=int,
        nargs="?",
        const=500,
        metavar="TABLES",
        help="measure friends' tables instead, where a person takes up to GAP seconds; default 500",
    )
    parser.add_argument("--masters", type=int, default=20, help="friends' tables against Master")
    args = parser.parse_args()
    allow_open_files(3 * max(args.matches, args.friends or 0, *LIST_SIZES) + 100)
    with tempfile.TemporaryDirectory() as name:
        if args.list:
            asyncio.run(measure_list(Path(name)))
        elif args.friends:
            asyncio.run(
                measure_friends(Path(name), args.friends, args.masters, args.gap, args.seconds)
            )
        else:
            asyncio.run(measure_matches(Path(name), args.matches, args.gap, args.seconds))


if __name__ == "__main__":
    main()
