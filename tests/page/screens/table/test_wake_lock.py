"""The screen stays on during a round, against a stand-in for the Screen Wake Lock API."""

from types import SimpleNamespace

import pytest

from device import Device, Tab
from doublesix_page.platform import wake_lock
from doublesix_page.routes import ROUTES


class Phone:
    """As specified: a lock comes later, only to a visible page, and ends when that is hidden."""

    def __init__(self):
        self.locks, self.asked, self.timers = [], [], []
        self.hidden = self.saving_power = False
        self.now = 0

    def request(self, kind):
        assert kind == "screen"
        return SimpleNamespace(then=lambda *outcomes: self.asked.append(outcomes))

    def stays_on(self):
        while self.asked:
            granted, refused = self.asked.pop()
            if self.hidden or self.saving_power:
                refused("NotAllowedError")
            else:
                lock = SimpleNamespace(released=False)
                lock.release = lambda lock=lock: setattr(lock, "released", True)
                self.locks.append(lock)
                granted(lock)
        return any(not lock.released for lock in self.locks)

    def hide(self, hidden):
        self.hidden = hidden
        for lock in self.locks if hidden else []:
            lock.release()
        self.visibility_changed(None)


@pytest.fixture
def phone(monkeypatch):
    Device()
    phone = Phone()
    browser = SimpleNamespace(
        now=lambda: phone.now,
        is_shown=lambda: not phone.hidden,
        later=lambda _, action: phone.timers.append(action),
        listen=lambda _, __, heard: setattr(phone, "visibility_changed", heard),
    )
    monkeypatch.setattr(wake_lock, "browser", browser)
    navigator = SimpleNamespace(wakeLock=phone)
    monkeypatch.setattr(wake_lock, "js", SimpleNamespace(navigator=navigator, document=None))
    monkeypatch.setattr(wake_lock, "_screen", None)
    return phone


def playing():
    tab = Tab()
    tab._routes["table"] = ROUTES["table"]
    return tab.begin()


def test_it_is_held_through_a_round_and_again_after_the_page_was_hidden(phone):
    tab = playing()
    assert phone.stays_on()
    phone.hide(True)
    assert not phone.stays_on()
    phone.hide(False)
    assert phone.stays_on()
    assert len(phone.locks) == 2
    tab.screen._view.play.resign()
    tab.wait()
    assert not phone.stays_on()


def test_it_is_let_go_even_if_the_table_is_left_before_it_is_granted(phone):
    playing().show_menu()
    assert not phone.stays_on()


def test_a_phone_left_lying_may_sleep(phone):
    playing()
    assert phone.stays_on()
    phone.now += wake_lock.PATIENCE
    phone.timers[-1]()
    assert not phone.stays_on()


def test_play_goes_on_if_it_is_refused_or_missing(phone):
    phone.saving_power = True
    assert playing().screen.phase() == "your-turn"
    assert not phone.stays_on()
    del wake_lock.js.navigator.wakeLock
    assert playing().screen.phase() == "your-turn"
