"""Friends' tables across kills, restarts and weeks."""

import sqlite3
import threading
import time
from contextlib import closing
from random import Random

import pytest

from doublesix_lobby.store import Store
from lobby.harness import between_rounds, by_turn, lobby_process, play_on

DAY = 86_400


def returned(stage, group):
    return [stage.guest(player.name, player.token) for player in group]


def test_a_kill_at_any_moment_loses_nothing_that_was_confirmed(bare_stage, tmp_path):
    """Each life of the server ends with a message on its way: it counts wholly or not at all."""
    stage, chance = bare_stage, Random(0)
    (tmp_path / "index.html").touch()
    with lobby_process(tmp_path, tmp_path) as stage.address:
        group = stage.friends("dominican", 4, 3)
        table = group[0].table
        group.append(stage.guest("Di"))
        group[3].send("follow", code=table["code"])
    with lobby_process(tmp_path, tmp_path) as stage.address:
        group = returned(stage, group)
        assert group[0].table["seats"][:3] == table["seats"][:3]
        if not group[3].welcome["table"]:
            group[3].say("follow", code=table["code"])
        group[0].say("start")
        table, confirmed = group[0].table, group[0].state
    for _ in range(2):
        with lobby_process(tmp_path, tmp_path) as stage.address:
            group = returned(stage, group)
            state = group[0].state
            assert group[0].table == table
            assert state["log"][: len(confirmed["log"])] == confirmed["log"]
            assert state["revision"] - confirmed["revision"] in (0, 1)
            for _ in range(chance.randint(1, 3)):
                group[group[0].state["turn"]].step()
            confirmed = group[0].state
            mover = group[confirmed["turn"]]
            moves = [move for tile in mover.state["hand"] for move in tile["moves"]] or ["pass"]
            mover.send("move", move=moves[0], revision=confirmed["revision"])


def test_nobody_hears_of_a_code_a_seat_or_a_deal_until_it_is_written(stage, monkeypatch):
    ann, bo, write = stage.guest("Ann"), stage.guest("Bo"), Store._write

    def held(player, kind, **fields):
        disk = threading.Event()
        monkeypatch.setattr(Store, "_write", lambda *batch: disk.wait() and write(*batch))
        player.news()
        player.send(kind, **fields)
        try:
            with pytest.raises(TimeoutError):
                stage.run(player.socket.receive(timeout=0.1))
        finally:
            disk.set()
        return player.wait_for("gathering")

    assert held(bo, "follow", code=held(ann, "gather", preset="block", seats=2)["code"])["seat"]
    assert held(ann, "start")["playing"]


def test_a_restart_keeps_the_tally_the_lock_stand_ins_and_latecomers(stage):
    group = stage.friends("block", 4, 3, "eager", target=1)
    play_on(group)
    group[0].say("change", preset="block", seats=4, options={"target": 300})
    stage.start()
    group = returned(stage, group)
    assert (group[1].state["over"], group[1].table["matches"]) == (True, 1)
    group[0].say("start")
    group[2].say("resign")
    group.append(stage.guest("Di"))
    group[3].say("follow", code=group[0].table["code"])
    group[0].say("lock", locked=True)
    before = group[0].table
    stage.start()
    group = returned(stage, group)
    assert group[0].table == before
    play_on(group[:2], between_rounds)
    assert group[3].state["seat"] == 3


@pytest.mark.parametrize(
    ("level", "days", "kept"),
    [(None, 7.4, 1), (None, 7.6, 0), ("casual", 29, 1), ("casual", 31, 0)],
)
def test_a_table_keeps_a_week_or_once_played_at_a_month(stage, caplog, level, days, kept):
    (ann,) = stage.friends("block", 2, 1, level)
    stage.wind(40 * DAY)
    ann.hang_up()
    stage.wind(3 * DAY)
    stage.start()  # which does not start the count again
    stage.wind((days - 3) * DAY)
    assert bool(stage.guest(token=ann.token).welcome["table"]) == kept
    assert (len(stage.kept()), "is closed" in caplog.text) == (kept, not kept)


@pytest.mark.parametrize("days", [400, -400])
def test_only_time_for_which_the_lobby_runs_counts(stage, monkeypatch, days):
    group = stage.friends("block", 2, level="casual")
    stage.stop()
    stage.wind(abs(days) * DAY)
    calendar = time.time() + days * DAY
    monkeypatch.setattr(time, "time", lambda: calendar)
    stage.start()
    mover, other = by_turn(returned(stage, group))
    stage.wind(60)
    assert other.say("stand-in", player=mover.id)[0]["type"] != "refused"


@pytest.mark.parametrize("damage", ["'x'", "CAST(x'ff' AS TEXT)"])
def test_a_damaged_table_is_logged_and_left_and_harms_no_other(stage, caplog, damage):
    torn, sound = (stage.friends("block", 2, 1)[0] for _ in range(2))
    code = torn.table["code"]
    stage.stop()
    with closing(sqlite3.connect(stage.database)) as database, database:
        change = f"UPDATE tables SET document = replace(document, 'block', {damage}) WHERE id = ?"
        database.execute(change, (code,))
    stage.start()
    assert [bool(one.welcome["table"]) for one in returned(stage, [torn, sound])] == [False, True]
    assert f"{code} in tables cannot be read" in caplog.text
    assert code in stage.kept()
