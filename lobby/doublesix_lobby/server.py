"""The lobby behind a WebSocket."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from doublesix_table.refusals import RefusalError

from . import english
from .guests import Guest
from .limits import Limits
from .lobby import Lobby
from .store import Store
from .transport.admission import Admission, address_of
from .transport.connection import Connection, decode

SOCKET_PATH = "/lobby"


class Serving(NamedTuple):
    port: int
    writing: asyncio.Task[None]  # ends early only if the database fails


class Server:
    def __init__(self, store: Store, limits: Limits, admission: Admission, home: str) -> None:
        self._store, self._limits, self._admission = store, limits, admission
        self._lobby = Lobby(store, limits, home)
        self._connections: set[Connection] = set()

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        if not self._admission.knows_origin(request):
            raise web.HTTPForbidden(
                text="Only the lobby's own page may connect. Behind a proxy, set --origin."
            )
        socket = web.WebSocketResponse(
            autoping=False,  # so that pings count against the rate
            compress=False,  # its buffers would outweigh everything else about a player
            heartbeat=self._limits.heartbeat,
            max_msg_size=self._limits.message_bytes + 1,  # the first size refused
        )
        address, transport = address_of(request), request.transport
        await socket.prepare(request)
        assert transport is not None  # or `prepare` would have raised
        connection = Connection(socket, transport, self._store, self._limits, address)
        self._connections.add(connection)
        if crowded := self._admission.enter(address):
            connection.dismiss("full", crowded)
        try:
            await self._converse(connection)
        finally:
            self._admission.leave(address)
            self._connections.remove(connection)
            connection.drop()
        return socket

    async def hang_up(self, _: web.Application) -> None:
        for connection in self._connections:
            connection.drop()

    def stop(self) -> None:
        self._lobby.stop()

    async def _converse(self, connection: Connection) -> None:
        guest: Guest | None = None
        seconds = self._limits.hello
        silence = asyncio.get_running_loop().call_later(
            seconds, connection.dismiss, "silent", english.SILENT(seconds=round(seconds))
        )
        try:
            async for text in connection.texts():
                try:
                    if guest:
                        self._lobby.receive(guest, decode(text))
                    else:
                        guest = self._lobby.greet(connection, decode(text))
                        silence.cancel()
                except RefusalError as refusal:
                    connection.send(refusal.message)
        finally:
            silence.cancel()
            if guest:
                self._lobby.part(guest)


@asynccontextmanager
async def serving(
    app: web.Application,
    database: Path,
    host: str,
    port: int,
    limits: Limits,
    origins: Sequence[str] = (),
    home: str = "",
) -> AsyncIterator[Serving]:
    """Adds the lobby to `app` and serves both. Raises StoreError if the database fails.

    `home` is this machine's address on its network, if other devices can reach the lobby there.
    """
    store = Store(database)
    server = Server(store, limits, Admission(limits, host, origins), home)
    app.router.add_get(SOCKET_PATH, server.connect)
    app.on_shutdown.append(server.hang_up)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    await runner.setup()
    writing = asyncio.create_task(store.keep_writing())
    try:
        # After a restart everybody comes back at once.
        await web.TCPSite(runner, host, port, backlog=limits.connections).start()
        yield Serving(runner.addresses[0][1], writing)
    finally:
        await runner.cleanup()
        server.stop()
        store.finish()
        await writing
