"""What Chromium held in mid-match on the site built at 583c4a4, and a backup exported from it."""

import json
from pathlib import Path

import pytest

from device import PREFIX, Device, Tab, starting

STORED = json.loads(Path(__file__).with_name("local-storage.json").read_bytes())
BACKUP = Path(__file__).with_name("backup.json").read_text(encoding="utf-8")


def holds(opened, stored):
    if isinstance(stored, dict):
        return all(key in opened and holds(opened[key], stored[key]) for key in stored)
    return opened == stored


@pytest.fixture(params=["storage", "backup"])
def device(request):
    if request.param == "storage":
        return Device(STORED)
    device, tab = Device(), Tab()
    tab.go("settings")
    tab.choose_file(BACKUP).press("Replace them")
    return device


def test_every_document_opens_whole_and_exports_as_it_was(device):
    tab = Tab().wait()
    for key, text in STORED.items():
        if "aside" not in key:
            assert holds(tab.store.load(key.removeprefix(PREFIX)), json.loads(text))
    tab.go("past")
    assert tab.wait().said() == ""
    tab.go("settings")
    tab.press("Export everything")
    exported, released = json.loads(device.downloads[0]), json.loads(BACKUP)
    assert holds(exported, released)
    assert exported["documents"].keys() == released["documents"].keys()


@pytest.mark.parametrize("slot", ["match", "apart", "daily"])
def test_each_save_resumes_and_plays_on(device, slot):
    tab = Tab()
    save = device.document("save:" + slot)
    starting.resume(tab, slot)
    state = tab.wait().screen.state
    assert (state["record"], state["scores"]) == (save["record"], save["summary"]["scores"])
    assert device.document("save:" + slot) == save
    assert tab.move().screen.state["record"] != save["record"]
    assert device.document("save:" + slot)["record"] == tab.screen.state["record"]


def test_history_learns_the_results_from_the_records(device):
    tab = Tab()
    tab.go("past")
    results = ["Unfinished", "Won Daily deal", "You resigned", "Won You"]
    assert all(result in row for result, row in zip(results, tab.wait().rows(), strict=True))


def test_replacing_the_match_is_the_loss_that_history_shows(device):
    tab = Tab().begin()
    assert tab.results.load()["tables"]["|all-fives|target=250|human,casual"]["lost"] == 1
    tab.go("past")
    assert "Lost by forfeit You: 25" in tab.wait().rows()[0]
