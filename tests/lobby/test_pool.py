"""Computers think apart from the lobby, and less when many wait."""

import asyncio
import multiprocessing
from dataclasses import replace

import psutil

from doublesix import new_match
from doublesix_ai import choose
from doublesix_lobby.limits import Limits
from doublesix_lobby.pool import Pool, best_within
from doublesix_table.table import Request
from lobby.harness import lobby_process, play_on

MATCH = new_match("draw-61", 2, "pool")
MASTER = Request(MATCH.view(MATCH.turn), "master", 0)
CASUAL = MASTER._replace(level="casual")


def test_a_search_with_no_time_stops_at_its_first_thought(monkeypatch):
    monkeypatch.setattr("doublesix_lobby.pool.think", lambda *_: thoughts)
    thoughts = iter(MATCH.round.play(move).history[0] for move in MATCH.legal_moves())
    assert best_within(MASTER, 0) == MATCH.legal_moves()[0]
    assert len(list(thoughts)) == len(MATCH.legal_moves()) - 1


def test_masters_share_the_time_and_hold_up_no_other_level(monkeypatch):
    given, gate = [], asyncio.Event()

    async def search(_pool, request, seconds):
        given.append(seconds)
        await gate.wait()
        return "searched"

    async def crowd():
        pool = Pool(replace(Limits(), thinkers=1, searches=4, thinking=600))
        masters = [asyncio.create_task(pool.move_for(MASTER)) for _ in range(5)]
        assert await pool.move_for(CASUAL) == (choose(*CASUAL), False)
        assert await masters[4] == (choose(*CASUAL), True)
        assert len(given) == 1
        gate.set()
        assert await asyncio.gather(*masters[:4]) == [("searched", False)] * 4
        pool.stop()

    monkeypatch.setattr(Pool, "_run", search)
    asyncio.run(crowd())
    assert given[1:3] == [200, 300]


def test_given_time_a_master_plays_its_own_move_and_a_dead_process_is_replaced():
    deals = (new_match("draw-61", 2, str(seed)) for seed in range(50))
    views = (match.view(match.turn) for match in deals)
    view = next(view for view in views if choose(view, "master") != choose(view, "casual"))
    master = Request(view, "master", 0)

    async def think():
        pool, before = Pool(replace(Limits(), thinking=600)), multiprocessing.active_children()
        assert await pool.move_for(master) == (choose(*master), False)
        for worker in set(multiprocessing.active_children()) - set(before):
            worker.kill()
            worker.join()
        assert await pool.move_for(master) == (choose(view, "casual"), True)
        assert await pool.move_for(master) == (choose(*master), False)
        pool.stop()

    asyncio.run(think())


def test_with_no_process_to_think_in_casual_moves_and_soon_no_table_is_told_master(
    stage, monkeypatch
):
    def fail(*_):
        raise OSError("too many open files")

    monkeypatch.setattr("doublesix_lobby.pool.ProcessPoolExecutor", fail)
    (ann,) = stage.friends("draw", 4, 1, "master", target=500)
    assert (ann.table["level"], ann.table["overloaded"]) == ("master", False)
    play_on([ann], lambda state: state["players"][1]["level"] == "casual")
    for player in (ann, *stage.friends("draw", 2, 1, "master")):
        assert (player.table["level"], player.table["overloaded"]) == ("casual", True)
    stage.wind(60)
    assert stage.friends("draw", 2, 1, "master")[0].state["players"][1]["level"] == "master"


def test_a_killed_lobby_leaves_no_process(bare_stage, tmp_path):
    (tmp_path / "index.html").touch()
    before = psutil.Process().children(recursive=True)
    with lobby_process(tmp_path, tmp_path) as bare_stage.address:
        group = bare_stage.friends("draw-61", 2, 1, "master")
        play_on(group, lambda _: len(psutil.Process().children(recursive=True)) > len(before) + 2)
        started = set(psutil.Process().children(recursive=True)) - set(before)
    _, left = psutil.wait_procs(started, 0)
    for _ in range(60):
        _, left = psutil.wait_procs([one for one in left if _running(one)], 0.5)
    assert left == []


def _running(process):
    """A container may have nothing that reaps orphans."""
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
