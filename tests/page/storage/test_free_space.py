"""Storage that is full or refuses."""

import json

import pytest

from device import PREFIX, Device, Tab, starting

SHORT = {"target": 1}


@pytest.fixture
def device():
    return Device()


def with_history(matches):
    tab = Tab()
    for _ in range(matches):
        tab.begin(options=SHORT).finish()
    return tab


def test_the_match_in_progress_saves_in_full_storage_and_history_stays(device):
    tab = with_history(3).begin(options={"target": 300})
    past = device.names("past:")
    device.fill()
    for _ in range(30):
        tab.move()
    assert device.document("save:match")["record"] == tab.screen.state["record"]
    assert (device.names("past:"), tab.store.failing, tab.said()) == (past, False, "")


def test_near_the_end_the_player_is_asked_once_and_offered_the_export(device):
    tab = with_history(4)
    assert tab.dialog is None
    device.quota = device.used() + 50_000
    tab.begin(options=SHORT).finish()
    past = device.names("past:")
    tab.press("Export everything")
    assert [name for name in json.loads(device.downloads[0])["documents"] if "past" in name] == past
    tab.press("Not now")
    assert (tab.begin(options=SHORT).finish().dialog, len(device.names("past:"))) == (None, 6)
    tab.go("past")
    tab.press("History is nearly full")
    tab.press("Delete the oldest 3 matches")
    assert (device.names("past:")[:2], len(tab.rows())) == (past[3:], 3)


def test_a_match_that_finds_no_room_waits_until_the_player_makes_some(device):
    tab = with_history(8)
    past = device.names("past:")
    device.fill()
    record = tab.begin(options=SHORT).finish().screen.state["record"]
    assert "no room for your latest match" in tab.shown()
    assert (device.names("past:"), tab.store.failing) == (past, False)
    tab.press("Delete the oldest 4 matches")
    assert [device.document(name)["record"] for name in device.names("past:")][4:] == [record]
    assert device.names("save:") == []


def test_a_record_that_finds_no_room_is_refused(device):
    long = Tab().begin(options={"target": 300}).finish().screen.state["record"]
    device = Device()
    tab = with_history(9)
    tab.go("past")
    before = dict(device.stored)
    device.fill()
    assert "Nothing was imported: this browser has no room" in tab.choose_file(long).said()
    assert (device.stored, tab.store.history_full) == (before, False)


def test_a_browser_that_refuses_everything_loses_no_history(device):
    tab = with_history(2)
    before = dict(device.stored)
    device.refusing = True
    tab.begin(options=SHORT).finish()
    assert (device.stored, tab.store.failing) == (before, True)


def test_a_result_that_found_no_room_is_stored_at_the_next_chance(device):
    tab = Tab().begin(options=SHORT).move()
    device.fill()
    device.quota -= 600
    tab.finish()
    assert tab.store.failing
    assert (device.document("results"), tab.store.load("save:match")) == (None, None)
    device.quota *= 100
    tab.store.flush()
    assert [line["played"] for line in device.document("results")["tables"].values()] == [1]
    assert (len(device.names("past:")), device.names("save:")) == (1, [])
    assert not tab.store.failing


def test_the_save_outlives_a_result_that_was_never_stored(device):
    tab = Tab().begin(options=SHORT).move()
    device.refusing = True
    tab.finish()
    device.refusing = False
    tab = Tab()
    starting.resume(tab, "match")
    tab.wait().finish()
    assert [line["played"] for line in device.document("results")["tables"].values()] == [1]


def test_what_waits_in_memory_does_not_come_back_after_another_tab_clears_everything(device):
    device.refusing = True
    tab = Tab().begin(options=SHORT).finish()
    device.refusing = False
    tab.hear_of(None)
    tab.store.flush()
    assert device.stored == {}


def test_history_keeps_every_match(device):
    tab = Tab().begin(options=SHORT).finish()
    match = tab.past.load(tab.past.names()[0])
    for number in range(300):
        tab.past.keep(f"m{number}", match["summary"], match["record"], 0)
    assert len(device.names("past:")) == 301


def test_with_no_reserve_left_the_player_is_asked_and_the_match_then_saves(device):
    with_history(4)
    del device.stored[PREFIX + "reserve"]
    device.fill()
    tab = Tab()
    starting.begin(tab, tab.settings.table | {"pace": "instant"})
    assert (tab.wait().store.failing, len(device.names("past:"))) == (True, 4)
    tab.press("Delete the oldest 2 matches")
    assert device.document("save:match")["record"] == tab.screen.state["record"]


def test_an_import_that_does_not_fit_leaves_full_storage_as_it_was(device):
    tab = with_history(3)
    del device.stored[PREFIX + "reserve"]
    device.fill()
    before = dict(device.stored)
    assert tab.store.replace_all({"settings": " " * device.quota}) is None
    assert device.stored == before
