"""The page's online screens under CPython, connected to a real lobby."""

import re
from unicodedata import normalize
from unittest.mock import MagicMock, patch

import pytest

from device import Device, Tab, js
from doublesix_online import entry, main, session
from doublesix_page.ui import markup
from doublesix_page.ui.screen import Screen
from lobby.conftest import bare_stage, stage  # noqa: F401 (fixtures)


class Phone(Tab):
    def __init__(self, stage, monkeypatch):  # noqa: F811
        super().__init__()
        phone, self.sockets, self.chimes = self, [], []

        class Socket:
            def __init__(self, opened, heard, dropped):
                self.client, self.opened, self.heard = stage.open(), opened, heard
                self.check = lambda: None
                phone.sockets.append(self)

            def send(self, message):
                stage.run(self.client.socket.send_json(message))

            def close(self):
                if self in phone.sockets:
                    phone.sockets.remove(self)
                    self.client.news()
                    self.client.hang_up()

        monkeypatch.setattr(session, "Socket", Socket)
        monkeypatch.setattr(session, "sound", self.chimes.append)
        self._routes |= main.ROUTES

    def listen(self):
        """Until the lobby has no more to say."""
        js.performance.now.return_value += 600  # so that the next tap is no double tap
        for socket in self.sockets:
            if opened := vars(socket).pop("opened", None):
                opened()
            while socket in self.sockets and (news := socket.client.news()):
                for message in news:
                    if socket in self.sockets:
                        socket.heard(message)
        return self if all("opened" not in vars(one) for one in self.sockets) else self.listen()

    def markup(self):
        if self.dialog:
            return super().markup()
        markup.handlers.clear()
        if match := getattr(self.screen, "connection", None):
            ending = match.epilogue() if self.screen.state["over"] else None
            return markup.flatten([match.banner(), match.tools(), ending])
        return markup.flatten(self.screen.render() if self.sockets else entry.on_the_menu(self))

    def tap(self, *ids):
        for wanted in ids:
            number = re.search(f'data-do="(\\d+)"[^>]* id="{wanted}"', self.markup())[1]
            markup.handlers[int(number)]()
            self.listen()
        return self

    def follow(self, code, kind="table"):
        self.go("link:" + kind, [[kind, code]])
        return self.tap("join") if self.dialog else self.listen()

    def reload(self):
        place = getattr(self.screens[0], "connection", self.screens[0]).bookmark()
        self.sockets[0].close()
        self.screens[:] = [Screen()]
        self.go(*place)
        return self.listen()

    def history(self):
        return [self.past.load(name) for name in self.past.names()]


@pytest.fixture
def device(monkeypatch):
    browser = {name: MagicMock() for name in ("performance", "String", "RegExp")}
    browser["performance"].now.return_value = 0
    browser["String"].prototype.normalize.call = lambda text, form: normalize(form, text)
    browser["RegExp"].new().test = str.strip
    monkeypatch.setattr("doublesix_page.platform.browser.link_to", lambda _: "http://lobby.test/#")
    monkeypatch.setattr("doublesix_page.platform.browser.is_shown", lambda: True)
    with patch.multiple(js, **browser):
        device = Device()
        device.put("profile", {"format": 1, "name": "Me", "avatar": "cat", "chime": True})
        yield device


@pytest.fixture
def phone(device, stage, monkeypatch):  # noqa: F811
    return Phone(stage, monkeypatch)
