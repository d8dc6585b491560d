"""What Chromium held on the site built at 51ae63e, and a backup exported from it.

It has three graded matches, a daily deal, two puzzles, arranged hands and a planned train.
"""

import json
from pathlib import Path

import pytest

from device import PREFIX, Device, Tab, starting
from doublesix_page.screens.puzzles.progress import Progress
from doublesix_page.storage.ratings import Ratings

STORED = json.loads(Path(__file__).with_name("local-storage-51ae63e.json").read_bytes())
BACKUP = Path(__file__).with_name("backup-51ae63e.json").read_text(encoding="utf-8")


def stored(name):
    return json.loads(STORED[PREFIX + name])


def holds(opened, kept):
    if isinstance(kept, dict):
        return all(key in opened and holds(opened[key], kept[key]) for key in kept)
    return opened == kept


@pytest.fixture(params=["storage", "backup"])
def device(request):
    if request.param == "storage":
        return Device(STORED)
    device, tab = Device(), Tab()
    tab.go("settings")
    tab.choose_file(BACKUP).press("Replace them")
    return device


def test_every_document_opens_whole(device):
    tab = Tab().wait()
    for key in STORED:
        name = key.removeprefix(PREFIX)
        assert holds(tab.store.load(name), stored(name))
    assert (tab.said(), device.names("aside")) == ("", [])


@pytest.mark.parametrize("slot", ["match", "apart"])
def test_each_save_resumes_and_plays_on(device, slot):
    tab, record = Tab(), stored("save:" + slot)["record"]
    starting.resume(tab, slot)
    assert tab.wait().screen.state["record"] == record
    if tab.screen.state["seat"] is None:
        tab.send("look")
    assert tab.move().screen.state["record"] != record


def test_the_grades_and_the_puzzles_are_kept(device):
    tab = Tab()
    assert [match["choices"] for match in Ratings(tab.store).matches()] == [21, 6, 16]
    assert (Progress(tab).solved("series"), Progress(tab).solved("daily")) == (
        ["1"],
        ["2026-12-31"],
    )
