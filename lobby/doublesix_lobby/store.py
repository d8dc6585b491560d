"""The lobby's documents on disk. Writes are batched, and committed off the event loop."""

import asyncio
import json
import logging
import os
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

log = logging.getLogger(__name__)

# Each takes the database from the version that is its place in the list to the next.
MIGRATIONS = (
    "CREATE TABLE matches (id TEXT PRIMARY KEY, room TEXT NOT NULL);",
    """
    CREATE TABLE invitations (id TEXT PRIMARY KEY, invitation TEXT NOT NULL);
    CREATE TABLE results (id TEXT PRIMARY KEY, result TEXT NOT NULL);
    """,
    "CREATE TABLE gatherings (id TEXT PRIMARY KEY, gathering TEXT NOT NULL);",
    # The documents are rewritten as they are read, by `upgrade.py`.
    """
    CREATE TABLE tables (id TEXT PRIMARY KEY, document TEXT NOT NULL);
    INSERT INTO tables SELECT * FROM matches
        UNION ALL SELECT * FROM invitations UNION ALL SELECT * FROM gatherings;
    DROP TABLE matches; DROP TABLE invitations; DROP TABLE gatherings;
    ALTER TABLE results RENAME COLUMN result TO document;
    CREATE TABLE clock (id TEXT PRIMARY KEY, document TEXT NOT NULL);
    """,
)
VERSION = len(MIGRATIONS)
UPSERT = """
    INSERT INTO {} SELECT key, value FROM json_each(?) WHERE value IS NOT NULL
    ON CONFLICT (id) DO UPDATE SET document = excluded.document
"""
DELETE = "DELETE FROM {} WHERE id IN (SELECT key FROM json_each(?) WHERE value IS NULL)"
EMPTY_THE_LOG = "PRAGMA wal_checkpoint(TRUNCATE)"  # or what was deleted would live on in it

Kind = Literal["tables", "results", "clock"]  # each is an SQL table of JSON documents, by id
Batch = dict[Kind, dict[str, str | None]]


class StoreError(OSError):
    """The database cannot be opened or written."""


class Store:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._unwritten: Batch = {}
        self._wanted = asyncio.Event()
        self._closing = False
        # Set once all that has been put so far is on disk.
        self.written = asyncio.Event()
        self.written.set()
        # SQLite keeps its log beside the file, and its errors name none of the three.
        for place in (path, Path(f"{path}-wal"), path.parent):
            if place.exists() and not os.access(place, os.W_OK):
                raise StoreError(f"cannot use {path}: {place} is read-only to this user")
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
        self._loop = asyncio.get_running_loop()
        self._started = self._loop.time()
        self.restore("clock", self._set_clock)

    def now(self) -> float:
        """Seconds for which lobbies have run on this database, whatever the calendar says."""
        return self._loop.time() - self._started

    def save_clock(self) -> None:
        self.put("clock", "seconds", self.now())

    def _set_clock(self, _name: str, seconds: float) -> None:
        self._started = self._loop.time() - seconds

    def _prepare(self) -> None:
        execute = self._database.execute
        execute("PRAGMA locking_mode = EXCLUSIVE")  # two lobbies would undo each other's moves
        (version,) = execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise StoreError(f"its version is {version}, and this release reads up to {VERSION}")
        if version <= 0 and execute("SELECT 1 FROM sqlite_master").fetchone():
            raise StoreError("it belongs to another program")
        execute("PRAGMA journal_mode = WAL")
        execute("PRAGMA synchronous = FULL")
        execute("PRAGMA fullfsync = ON")  # on macOS, or a commit stops at the drive's cache
        execute("PRAGMA secure_delete = ON")
        if steps := "".join(MIGRATIONS[version:]):
            self._database.executescript(f"BEGIN; {steps} PRAGMA user_version = {VERSION}; COMMIT;")
        execute(EMPTY_THE_LOG)

    def restore(self, kind: Kind, take: Callable[[str, Any], None]) -> None:
        """Hands over each id and document, oldest first. A damaged one is logged and left."""
        # As bytes, since SQLite's own decoding would fail the whole query over one row.
        query = f"SELECT CAST(id AS BLOB), CAST(document AS BLOB) FROM {kind} ORDER BY rowid"
        try:
            rows = self._database.execute(query).fetchall()
        except sqlite3.Error as error:
            raise StoreError(f"cannot read {self._path}: {error}") from None
        for name, text in rows:
            try:
                take(name.decode(), json.loads(text))
            except (ValueError, LookupError, TypeError, AttributeError) as error:
                shown = name.decode(errors="replace")
                log.warning("%s in %s cannot be read, and is left: %s", shown, kind, error)

    def put(self, kind: Kind, name: str, document: object) -> None:
        """Queues a document to be written, or with None its deletion."""
        if not self._unwritten:
            self.written = asyncio.Event()
        text = None if document is None else json.dumps(document, separators=(",", ":"))
        self._unwritten.setdefault(kind, {})[name] = text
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
        self.save_clock()

    def _write(self, batch: Batch) -> None:
        # Not a statement a document: after each, this thread waits its turn behind the event loop.
        deleted = False
        with self._database as database:
            for kind, texts in batch.items():
                documents = (json.dumps(texts),)
                database.execute(UPSERT.format(kind), documents)
                if None in texts.values():
                    database.execute(DELETE.format(kind), documents)
                    deleted = True
        if deleted:
            self._database.execute(EMPTY_THE_LOG)
