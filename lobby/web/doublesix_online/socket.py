"""The WebSocket to the lobby, opened again whenever it drops or goes quiet."""

import json

import js

from doublesix_page.platform import browser
from doublesix_page.type_names import Action, Any, Handler

from .messages import FromLobby, ToLobby

QUIET = 8_000  # ms before a ping, and then before giving up on its answer
WAKING = 3_000  # ms for that answer, when the player has just come back to the page
RETRIES = (300, 1_000, 2_000, 4_000)
_OPEN = 1


class Socket:
    def __init__(self, opened: Action, heard: Handler, dropped: Action) -> None:
        self._opened, self._heard, self._dropped = opened, heard, dropped
        self._socket: Any = None
        self._closed = False
        self._failures = 0
        self._since = 0.0  # the last message heard, or the question still unanswered
        self._asked = False
        self._shown = True
        self._connect()

    def send(self, message: ToLobby) -> None:
        if self._socket and self._socket.readyState == _OPEN:
            self._socket.send(json.dumps(message))

    def check(self) -> None:
        """Call every second. A browser can take minutes to notice a dead connection itself."""
        was_shown, self._shown = self._shown, browser.is_shown()
        if self._shown and not was_shown and not self._asked:
            self._asked, self._since = True, browser.now() + WAKING - QUIET
            self.send({"type": "ping"})
        if not self._socket or browser.now() < self._since + QUIET:
            return
        if self._asked:
            self._lost()
        else:
            self._asked, self._since = True, browser.now()
            self.send({"type": "ping"})

    def close(self) -> None:
        self._closed = True
        self._hang_up()

    def _connect(self) -> None:
        if self._closed:
            return
        address = js.URL.new("lobby", js.location.href).href
        self._socket = js.WebSocket.new("ws" + address[len("http") :])
        self._socket.onopen = lambda _: self._opened()
        self._socket.onmessage = self._received
        self._socket.onclose = lambda _: self._lost()
        self._asked, self._since = True, browser.now()

    def _received(self, event: Any) -> None:
        self._asked, self._since = False, browser.now()
        message: FromLobby = json.loads(event.data)
        if message["type"] == "welcome":
            self._failures = 0
        if message["type"] != "pong":
            self._heard(message)

    def _lost(self) -> None:
        self._hang_up()
        wait = RETRIES[min(self._failures, len(RETRIES) - 1)]
        self._failures += 1
        # Spread out, so that a restarted lobby is not met by everybody in one instant.
        browser.later(wait * (0.5 + js.Math.random()), self._connect)
        self._dropped()

    def _hang_up(self) -> None:
        socket, self._socket = self._socket, None
        if socket:
            socket.onopen = socket.onmessage = socket.onclose = None
            socket.close()
