"""What Chromium held on the site built at 51ae63e, and a backup exported from it.

It has three graded matches, a daily deal, two puzzles, arranged hands and a planned train.
"""

import json
from datetime import timedelta
from pathlib import Path

import pytest

from device import PREFIX, Device, Tab, starting
from doublesix_page.matches import coaching, daily
from doublesix_page.screens.puzzles.attempts import Attempts
from doublesix_page.storage import backup
from doublesix_page.storage.daily_log import DailyLog
from doublesix_page.storage.form import rated_form

STORED = json.loads(Path(__file__).with_name("local-storage-51ae63e.json").read_bytes())
BACKUP = Path(__file__).with_name("backup-51ae63e.json").read_text(encoding="utf-8")
MIGRATED = {"orders"}


def stored(name):
    return json.loads(STORED[PREFIX + name])


def holds(opened, kept):
    if isinstance(kept, dict):
        return all(
            key in opened and holds(opened[key], kept[key]) for key in kept.keys() - MIGRATED
        )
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


def test_the_hands_keep_their_order_and_are_no_longer_named(device):
    tab = Tab()
    for slot in ("match", "apart"):
        named, places = stored("save:" + slot)["orders"], device.document("save:" + slot)["places"]
        for key, tiles in named.items():
            hand = sorted(named[key.removesuffix(":line")])
            assert [hand[place] for place in places[key]] == tiles
        assert device.document("save:" + slot)["format"] == 1  # a tab on that release may be open
    (planned,) = [tiles for key, tiles in stored("save:match")["orders"].items() if "line" in key]
    written = "".join([*device.stored.values(), *backup.export(tab.store)])
    assert [tile for tile in planned if f'"{tile}"' in written] == []


@pytest.mark.parametrize("slot", ["match", "apart"])
def test_each_save_resumes_and_plays_on(device, slot):
    tab, record = Tab(), stored("save:" + slot)["record"]
    starting.resume(tab, slot)
    assert tab.wait().screen.state["record"] == record
    if tab.screen.state["seat"] is None:
        tab.send("look")
    assert tab.move().screen.state["record"] != record


@pytest.mark.parametrize(("preset", "rating"), [("block", 740), ("draw", 904), ("partners", 1145)])
def test_each_rating_is_what_that_release_made_it(device, preset, rating):
    (grade,) = coaching.ratings_of(Tab()).grades(preset)["matches"]
    (then,) = [one for one in stored("rating")["matches"].values() if one["preset"] == preset]
    assert rated_form(preset, [grade]).rating()[0] == pytest.approx(rating, abs=1)
    assert (grade["choices"], grade["habits"]) == (then["choices"], then["habits"])
    assert device.document("rating") is None


def test_the_puzzles_the_streak_and_the_mistakes_are_kept(device):
    device.now += timedelta(days=5)
    tab = Tab()
    attempts = Attempts(tab)
    assert (attempts.solved("series"), DailyLog(tab.store).streak("2027-01-01")) == (["1"], 1)
    assert daily.game_of(tab, "2026-12-31") == "draw"
    assert sorted(attempts.mistakes()[0]) == sorted(
        f"{slip['round']}:{slip['move']}:{match_id}"
        for match_id, match in stored("rating")["matches"].items()
        for slip in match["slips"]
    )
