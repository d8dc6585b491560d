"""Matches on disk. Writes are gathered, and committed off the event loop."""

import asyncio
import json
import sqlite3
from pathlib import Path

VERSION = 1
SCHEMA = f"""
    BEGIN;
    CREATE TABLE matches (id TEXT PRIMARY KEY, room TEXT NOT NULL);
    PRAGMA user_version = {VERSION};
    COMMIT;
"""
UPSERT = """
    INSERT INTO matches SELECT key, value FROM json_each(?) WHERE value IS NOT NULL
    ON CONFLICT (id) DO UPDATE SET room = excluded.room
"""
DELETE = "DELETE FROM matches WHERE id IN (SELECT key FROM json_each(?) WHERE value IS NULL)"


class StoreError(OSError):
    """The database cannot be opened or written."""


class Store:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._unwritten: dict[str, str | None] = {}
        self._wanted = asyncio.Event()
        self._closing = False
        # Set once all that has been put so far is on disk.
        self.written = asyncio.Event()
        self.written.set()
        try:
            path.touch(mode=0o600)  # it holds the seeds of matches in progress
            self._database = sqlite3.connect(path, timeout=0, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"cannot open {path}: {error}") from None
        try:
            self._prepare()
        except (sqlite3.Error, StoreError) as error:
            self._database.close()
            busy = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            cause = "another lobby is running on it" if busy else error
            raise StoreError(f"cannot use {path}: {cause}") from None

    def _prepare(self) -> None:
        execute = self._database.execute
        execute("PRAGMA locking_mode = EXCLUSIVE")  # two lobbies would undo each other's moves
        (version,) = execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise StoreError(f"its version is {version}, and this release reads {VERSION}")
        if version == 0 and execute("SELECT 1 FROM sqlite_master").fetchone():
            raise StoreError("it belongs to another program")
        execute("PRAGMA journal_mode = WAL")
        execute("PRAGMA synchronous = FULL")
        execute("PRAGMA secure_delete = ON")
        if version == 0:
            self._database.executescript(SCHEMA)

    def rooms(self) -> list[tuple[str, str]]:
        try:
            return self._database.execute("SELECT id, room FROM matches").fetchall()
        except sqlite3.Error as error:
            raise StoreError(f"cannot read {self._path}: {error}") from None

    def put(self, match_id: str, room: str | None) -> None:
        """Queues a room's text to be written, or with None its deletion."""
        if not self._unwritten:
            self.written = asyncio.Event()
        self._unwritten[match_id] = room
        self._wanted.set()

    async def keep_writing(self) -> None:
        """Runs until `finish`. A failed write ends it, so what is not kept is never confirmed."""
        try:
            while self._unwritten or not self._closing:
                await self._wanted.wait()
                self._wanted.clear()
                batch, written, self._unwritten = self._unwritten, self.written, {}
                await asyncio.to_thread(self._write, batch)
                written.set()
        except sqlite3.Error as error:
            raise StoreError(f"cannot write to {self._path}: {error}") from None
        finally:
            self._database.close()

    def finish(self) -> None:
        self._closing = True
        self._wanted.set()

    def _write(self, batch: dict[str, str | None]) -> None:
        # Not a statement a room: after each, this thread must wait its turn behind the event loop.
        rooms = (json.dumps(batch),)
        with self._database as database:
            database.execute(UPSERT, rooms)
            if None in batch.values():
                database.execute(DELETE, rooms)
