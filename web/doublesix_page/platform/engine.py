"""The page's end of the Web Worker."""

import js

from doublesix_page.messages import FromWorker, Listener, ToWorker
from doublesix_page.type_names import Action

from . import browser, jsontext

MOST_DEATHS = 3  # in a minute; past that, restarting is not going to help


class Engine:
    def __init__(self, changed: Action, revived: Action) -> None:
        self.ready = False
        self.progress = 0
        self.failure = ""
        self.offline = False
        self.not_cached = ""  # why, once it is known that the game will not play offline
        self.update_waiting = False
        self._changed = changed
        self._revived = revived
        self._restarted = False
        self._deaths: list[float] = []
        self._listeners: dict[int, Listener] = {}
        self._last_ticket = 0

    def connect(self) -> None:
        js.launch.listen(self._heard)

    def ask(self, message: ToWorker, listener: Listener) -> int:
        """Sends a message. Its replies, and those to its ticket, go to the listener."""
        self._last_ticket += 1
        self._listeners[self._last_ticket] = listener
        self.send(message, self._last_ticket)
        return self._last_ticket

    def ask_once(self, message: ToWorker, listener: Listener) -> int:
        def answered(reply: FromWorker) -> None:
            self.forget(ticket)
            listener(reply)

        ticket = self.ask(message, answered)
        return ticket

    def awaits(self, ticket: int) -> bool:
        """Not once it is answered, or the worker has been restarted."""
        return ticket in self._listeners

    def send(self, message: ToWorker, ticket: int = 0) -> None:
        js.launch.send(jsontext.dumps(dict(message, ticket=ticket)))

    def forget(self, ticket: int) -> None:
        self._listeners.pop(ticket, None)

    def restart(self) -> None:
        self.ready, self.failure, self._restarted = False, "", True
        self._listeners = {}
        js.launch.restart()

    def update(self) -> None:
        js.launch.update()

    def _heard(self, kind: str, text: str = "") -> None:
        if kind == "message":
            message = jsontext.loads(text)
            if message["ticket"] not in self._listeners:
                return
            self._listeners[message["ticket"]](message)
        elif kind == "progress":
            if self.progress == int(text):
                return
            self.progress = int(text)
        elif kind == "ready":
            self.ready = True
            if self._restarted:
                self._restarted = False
                self._revived()
        elif kind == "failed":
            self.failure = text or kind
        elif kind == "died":
            self._died(text or kind)
        elif kind == "offline":
            self.offline, self.not_cached = True, ""
        elif kind == "not-cached":
            self.offline, self.not_cached = False, text
        elif kind == "update":
            self.update_waiting = True
        self._changed()

    def _died(self, cause: str) -> None:
        now = browser.now()
        self._deaths = [then for then in self._deaths if now - then < 60_000] + [now]
        if len(self._deaths) > MOST_DEATHS:
            self.ready, self.failure = False, cause
        else:
            self.restart()
