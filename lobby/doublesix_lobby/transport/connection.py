"""One WebSocket: how fast it may send, and how far behind it may fall."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

from doublesix.phrases import Phrase
from doublesix_table.refusals import RefusalError, as_received, refused

from .. import english
from ..limits import Limits
from ..messages import FromLobby, ToLobby
from ..store import Store

CLOSING_PATIENCE = 2


def encode(message: FromLobby) -> bytes:
    # MicroPython mangles escaped surrogate pairs, so text goes unescaped.
    return json.dumps(message, ensure_ascii=False, separators=(",", ":")).encode()


def decode(text: str | bytes) -> ToLobby:
    try:
        message = json.loads(text) if isinstance(text, str) else None
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise RefusalError("unreadable", english.NOT_AN_OBJECT())
    received: ToLobby = as_received(message)
    return received


class Connection:
    """Sending never waits. Each frame is held until every earlier change is on disk."""

    def __init__(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        store: Store,
        limits: Limits,
        address: str | None,
    ) -> None:
        self.address = address  # None for the lobby's own machine
        self._socket, self._transport = socket, transport
        self._store, self._limits = store, limits
        self._loop = asyncio.get_running_loop()
        self._outbox: asyncio.Queue[tuple[WSMsgType, bytes, asyncio.Event]] = asyncio.Queue()
        self._backlog = 0
        self._allowance, self._counted_at = float(limits.message_burst), self._loop.time()
        self._ending = False
        self._writer = asyncio.create_task(self._write())

    def send(self, message: FromLobby) -> None:
        self.send_encoded(encode(message))

    def send_encoded(self, frame: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        if self._ending:
            return
        self._backlog += len(frame)
        if self._backlog > self._limits.backlog_bytes:
            self.drop()
        else:
            self._outbox.put_nowait((kind, frame, self._store.written))

    def dismiss(self, code: str, why: Phrase) -> None:
        """Says why, then closes."""
        if not self._ending:
            self.send(refused(code, why))
            self.send_encoded(code.encode(), WSMsgType.CLOSE)
            self._ending = True
            self._loop.call_later(CLOSING_PATIENCE, self.drop)

    def drop(self) -> None:
        self._ending = True
        self._writer.cancel()
        self._transport.abort()  # `close` would wait for a reader that may never read

    async def texts(self) -> AsyncIterator[str | bytes]:
        """What the client sends, for as long as it stays within its rate."""
        async for frame in self._socket:
            if not self._within_rate():
                self.dismiss("too-fast", english.TOO_FAST(rate=self._limits.messages_a_second))
            if self._ending:
                await asyncio.wait([self._writer])
                return
            if frame.type is WSMsgType.PING:
                self.send_encoded(bytes(frame.data), WSMsgType.PONG)
            elif frame.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                yield frame.data
        if self._ending:
            await asyncio.wait([self._writer])

    def _within_rate(self) -> bool:
        now, limits = self._loop.time(), self._limits
        earned = (now - self._counted_at) * limits.messages_a_second
        self._allowance = min(self._allowance + earned, limits.message_burst) - 1
        self._counted_at = now
        return self._allowance >= 0

    async def _write(self) -> None:
        with suppress(ConnectionError):  # the reading side meets it too, and tidies up
            while True:
                kind, frame, written = await self._outbox.get()
                await written.wait()
                if kind is WSMsgType.CLOSE:
                    await self._socket.close(code=WSCloseCode.POLICY_VIOLATION, message=frame)
                    return
                await self._socket.send_frame(frame, kind)
                self._backlog -= len(frame)
