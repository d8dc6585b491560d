"""Whatever can be exported can be imported, and a bad file changes nothing."""

import json
from pathlib import Path

import pytest

from device import PREFIX, Device, Tab
from doublesix_page.storage.backup import MAX_BYTES

BACKUP = json.loads((Path(__file__).parents[3] / "released/backup.json").read_bytes())
DOCUMENTS = BACKUP["documents"]
PAST = sorted(name for name in DOCUMENTS if name.startswith("past:"))


def changed(name, **fields):
    return json.dumps(BACKUP | {"documents": DOCUMENTS | {name: DOCUMENTS[name] | fields}})


def offered(text):
    tab = Tab()
    tab.go("settings")
    return tab.choose_file(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(BACKUP)[:-40], "not complete JSON"),
        ("[]", "not a Double Six backup"),
        (DOCUMENTS["save:match"]["record"], "the record of one match; import it under History"),
        (json.dumps(BACKUP | {"format": 2}), "newer version"),
        (json.dumps(BACKUP | {"documents": []}), "backup.documents"),
        (json.dumps(BACKUP | {"aside": {"settings": "{}"}}), "backup.aside"),
        (changed("settings", pace=3), "settings.pace"),
        (changed(PAST[0], record=None), PAST[0] + ".record"),
        (changed("save:match", record='{"format": 1}'), "preset"),
        (None, "larger than 32 MB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_backup_changes_nothing_and_names_the_cause(text, cause):
    device = Device({PREFIX + "settings": '{"format":1}'})
    said = offered(text or " " * (MAX_BYTES + 1)).said()
    assert said.startswith("Nothing was imported")
    assert cause in said
    assert device.stored == {PREFIX + "settings": '{"format":1}'}


def test_the_question_names_all_that_an_import_replaces():
    Device()
    question = offered(json.dumps(BACKUP)).shown()
    for part in ("matches in progress", "History", "ratings", "puzzles", "scorepads", "settings"):
        assert part in question


def test_a_bad_past_match_is_set_aside_by_name_afterwards():
    device = Device()
    tab = offered(changed(PAST[0], record=DOCUMENTS[PAST[0]]["record"].replace("5-5 W", "pass")))
    tab.press("Replace them")
    assert (tab.said(), device.names("past:")) == ("Imported.", PAST)
    said = tab.wait().said()
    assert "The match “Block, 26 Dec 2026, You: 21 · Lana (Gentle): 0” could not be opened" in said
    assert "round 1, move 2" in said
    assert (device.names("past:"), len(device.names("aside:past:"))) == (PAST[1:], 1)


def test_replaying_that_a_reload_cut_short_goes_on_in_history():
    device = Device()
    offered(changed(PAST[0], record="{}")).press("Replace them")
    tab = Tab()
    tab.go("past")
    assert (len(tab.wait().rows()), device.names("past:")) == (3, PAST[1:])


def test_the_largest_export_can_be_imported():
    device = Device()
    name = PREFIX + "aside:results:2027"
    device.stored[name] = "\1" * (device.quota - len(name))
    tab = Tab()
    tab.go("settings")
    tab.press("Export everything")
    assert len(device.downloads[0]) > 31_000_000
    other = Device()
    offered(device.downloads[0]).press("Replace them")
    assert other.stored == device.stored


def test_a_smaller_browser_takes_all_but_the_oldest_history_and_says_so():
    device = Device()
    offered(json.dumps(BACKUP)).press("Replace them")
    whole, device = device, Device()
    device.quota = whole.used() - 1
    tab = offered(json.dumps(BACKUP))
    tab.press("Replace them")
    assert device.names() == [name for name in whole.names() if name != PAST[0]]
    assert "no room for the oldest 1 match" in tab.said()


@pytest.mark.parametrize("trouble", [{"quota": 500}, {"refusing": True}])
def test_a_backup_whose_saves_do_not_fit_changes_nothing(trouble):
    device = Device({PREFIX + "settings": '{"format":1,"theme":"light"}'})
    before = dict(device.stored)
    vars(device).update(trouble)
    tab = offered(json.dumps(BACKUP))
    tab.press("Replace them")
    assert ("no room" in tab.said(), device.stored) == (True, before)
