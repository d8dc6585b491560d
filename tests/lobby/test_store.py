"""What is on disk, and for how long."""

import asyncio
import os
import sqlite3
import subprocess
import tempfile
import threading
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from doublesix_lobby.store import Store, StoreError
from lobby.harness import by_turn, lobby_process, play_round

FIXTURE = Path(__file__).with_name("database-1.sql")


def table_of(client):
    return client.state | {"online": None}


def returned(stage, pair):
    return [stage.guest(token=player.token) for player in pair]


def execute(stage, script):
    with closing(sqlite3.connect(stage.database)) as database:
        database.executescript(script)


def test_a_killed_server_loses_no_acknowledged_move(bare_stage, tmp_path):
    stage, pair, tables = bare_stage, None, None
    (tmp_path / "index.html").touch()
    for _ in range(3):
        with lobby_process(tmp_path, tmp_path) as stage.address:
            if pair:
                pair = returned(stage, pair)
                assert [table_of(player) for player in pair] == tables
                mover = by_turn(pair)[0]
                assert mover.refusal("move", move="draw", revision=0) == "stale"
            else:
                pair = stage.pair("all-fives")
            for _ in range(3):
                by_turn(pair)[0].step()
            tables = [table_of(player) for player in pair]
    assert tables[0]["revision"] == 9


def test_nobody_hears_of_a_move_until_it_is_written(stage, monkeypatch):
    mover, other = by_turn(stage.pair())
    tile, disk, write = mover.state["hand"][0]["tile"], threading.Event(), Store._write
    other.news()
    monkeypatch.setattr(Store, "_write", lambda *batch: disk.wait() and write(*batch))
    mover.send("move", move=tile, revision=0)
    try:
        for player in (mover, other):
            with pytest.raises(TimeoutError):
                stage.run(player.socket.receive(timeout=0.2))
    finally:
        disk.set()
    assert mover.state["revision"] == other.state["revision"] == 1


def test_a_failed_write_stops_the_lobby_and_confirms_nothing(stage, monkeypatch):
    def fail(*_):
        raise sqlite3.OperationalError("database or disk is full")

    mover, _ = by_turn(stage.pair())
    tile = mover.state["hand"][0]["tile"]
    with monkeypatch.context() as patch:
        patch.setattr(Store, "_write", fail)
        mover.send("move", move=tile, revision=0)
        stage.run(asyncio.wait([stage.serving.writing]))
        with pytest.raises(StoreError, match="disk is full"):
            stage.stop()
    assert not isinstance(mover.receive(), dict)
    stage.start()
    assert stage.guest(token=mover.token).state["revision"] == 0


def test_a_restart_keeps_who_is_ready(stage):
    pair = stage.pair("all-fives")
    play_round(pair)
    pair[0].step()
    stage.start()
    ann, bo = returned(stage, pair)
    bo.step()
    assert ann.state["round"] == 2


def test_a_restart_keeps_a_forfeit_and_casual_carries_on(stage):
    stage.start(computer_pause=1000)
    mover, other = by_turn(stage.pair())
    mover.say("leave")
    stage.start()
    other = stage.guest(token=other.token)
    assert other.wait_for("state")["online"]["forfeit"]["why"] == "left"
    assert len(other.wait_for("state")["log"]) == 1


def test_a_match_is_deleted_once_both_have_left(stage):
    for player in stage.pair():
        player.say("leave")
    assert stage.kept() == []


@pytest.mark.parametrize(("minutes", "kept"), [(58, 1), (61, 0)])
def test_a_match_is_deleted_an_hour_after_its_end(stage, minutes, kept):
    ann, _ = stage.pair()
    seed = ann.say("resign")[0]["seed"]
    stage.wind(minutes * 60)
    assert ann.news() == ([] if kept else [{"type": "unseated"}])
    assert len(stage.kept()) == kept
    assert (seed.encode() in stage.database.read_bytes()) == kept


@pytest.mark.parametrize(("minutes", "kept"), [(58, 1), (61, 0)])
def test_a_deserted_match_is_deleted_after_an_hour(stage, minutes, kept):
    for player in stage.pair():
        player.hang_up()
    stage.wind(minutes * 60)
    assert len(stage.kept()) == kept


def test_a_deserted_match_makes_way(stage):
    stage.start(matches=2)
    oldest, deserted = stage.pair(), stage.pair()
    for player in deserted:
        player.hang_up()
    stage.pair()
    held = [stage.guest(token=pair[0].token).welcome["match"] for pair in (oldest, deserted)]
    assert list(map(bool, held)) == [True, False]


def test_the_database_is_private_and_holds_no_token(stage):
    ann, _ = stage.pair()
    assert stage.kept()
    assert stage.database.stat().st_mode & 0o077 == 0
    assert ann.token.encode() not in stage.database.read_bytes()


def test_version_1_still_opens_and_one_damaged_match_harms_no_other(bare_stage, caplog):
    execute(bare_stage, FIXTURE.read_text() + "INSERT INTO matches VALUES ('torn', '{\"rec');")
    bare_stage.start()
    pair = [bare_stage.guest(token=token) for token in ("first", "second")]
    state = pair[1].state
    assert (state["revision"], state["seat"], state["online"]["players"][0]["name"]) == (
        1,
        1,
        "Ann",
    )
    assert [step["move"] for step in state["log"]] == ["2-0"]
    assert by_turn(pair)[0].step()[0]["revision"] == 2
    assert "torn in tables cannot be read" in caplog.text


@pytest.mark.parametrize(
    ("script", "complaint"),
    [("PRAGMA user_version = 99", "its version is 99"), ("CREATE TABLE t (a)", "another program")],
)
def test_a_strange_database_is_refused_and_left_alone(bare_stage, script, complaint):
    execute(bare_stage, script)
    before = bare_stage.database.read_bytes()
    with pytest.raises(StoreError, match=complaint):
        bare_stage.start()
    assert bare_stage.database.read_bytes() == before


def test_two_lobbies_cannot_share_a_database(stage):
    stage.start()
    with pytest.raises(StoreError, match="another lobby"):
        Store(stage.database)


def layout(stage):
    with closing(sqlite3.connect(stage.database)) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {name for (name,) in tables}, *database.execute("PRAGMA user_version").fetchone()


def test_a_migration_is_done_whole_or_not_at_all(bare_stage):
    execute(bare_stage, FIXTURE.read_text() + "CREATE TABLE results (in_the_way);")
    with pytest.raises(StoreError, match="results already exists"):
        bare_stage.start()
    assert layout(bare_stage) == ({"matches", "results"}, 1)
    execute(bare_stage, "DROP TABLE results")
    bare_stage.start()
    assert bare_stage.kept() == ["match"]
    assert layout(bare_stage) == ({"tables", "results", "clock"}, 4)


def test_a_commit_reaches_the_drive_on_macos_too(stage):
    async def flushes():
        store = Store(stage.database)
        with closing(store._database) as database:
            return database.execute("PRAGMA fullfsync").fetchone()

    stage.stop()
    assert stage.run(flushes()) == (1,)


def test_a_deleted_match_leaves_no_name_in_any_file_of_a_running_lobby(stage):
    def on_disk():  # by another process, since closing the file here would drop SQLite's locks
        return subprocess.check_output(["cat", *stage.database.parent.iterdir()])

    host, friend = stage.guest("Wilhelmina"), stage.guest("Bartholomew")
    friend.say("follow", code=host.say("invite", game="matador")[0]["code"])
    by_turn((host, friend))[0].step()
    assert b"Bartholomew" in on_disk()
    for player in (host, friend):
        player.say("leave")
    assert b"Wilhelmina" not in on_disk()
    assert b"Bartholomew" not in on_disk()


@contextmanager
def unprivileged():
    """Nothing is read-only to root."""
    if os.getuid():
        yield
        return
    os.setresuid(65534, 65534, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


@pytest.mark.parametrize("locked", ["lobby.sqlite3", "."])
def test_a_read_only_database_or_folder_is_named(locked):
    with unprivileged(), tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "lobby.sqlite3").touch()
        (folder / locked).chmod(0o500)
        with pytest.raises(StoreError, match=f": {folder / locked} is read-only"):
            Store(folder / "lobby.sqlite3")
