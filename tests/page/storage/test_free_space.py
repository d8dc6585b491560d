"""Storage that is full or refuses."""

import pytest

from device import Device, Tab, starting

SHORT = {"target": 1}


@pytest.fixture
def device():
    return Device()


def with_history(matches):
    tab = Tab()
    for _ in range(matches):
        tab.begin(options=SHORT).finish()
    return tab


def test_the_oldest_history_makes_room_for_the_match_in_progress(device):
    tab = with_history(3).begin()
    past = device.names("past:")
    device.fill()
    tab.move().move()
    assert device.document("save:match")["record"] == tab.screen.state["record"]
    assert (device.names("past:"), tab.store.failing) == (past[1:], False)
    assert tab.said().count("the oldest matches in History made room") == 1


def test_a_record_is_imported_in_place_of_older_ones_or_refused_but_never_stops_a_save(device):
    long = Tab().begin(options={"target": 300}).finish().screen.state["record"]
    for matches, said in ((1, "Nothing was imported: this browser has no room"), (9, "Imported.")):
        device = Device()
        tab = with_history(matches).begin().move()
        before = device.names("past:")
        tab.go("past")
        tab.wait()
        device.fill()
        assert said in tab.choose_file(long).said()
        kept = device.names("past:")
        if matches == 1:
            assert kept == before
        else:
            assert (device.document(kept[-1])["record"], before[0] in kept) == (long, False)
        assert not tab.store.failing
        assert tab.move().screen.state["record"] == device.document("save:match")["record"]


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


def test_history_keeps_the_last_fifty(device):
    tab = Tab().begin(options=SHORT).finish()
    match = tab.past.load(tab.past.names()[0])
    for number in range(51):
        tab.past.keep(f"m{number}", match["summary"], match["record"], 0)
    assert [name.split(":")[-1] for name in device.names("past:")] == [
        f"m{number}" for number in range(1, 51)
    ]
