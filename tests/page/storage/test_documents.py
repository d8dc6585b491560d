"""Stored documents grow: defaults, unknown fields, migrations, and the price of damage."""

import json
from pathlib import Path

import pytest

from device import PREFIX, Device, Tab, starting
from doublesix_page.storage import documents
from doublesix_page.storage.documents import SHAPES, fresh, opened
from doublesix_page.storage.shapes import Field

RELEASED = Path(__file__).parents[2] / "released"
STORED = json.loads((RELEASED / "local-storage.json").read_text(encoding="utf-8"))


@pytest.fixture
def device():
    return Device(STORED)


def test_a_missing_field_takes_its_default_without_a_word():
    device = Device()
    device.put("settings", {"format": 1, "theme": "dark"})
    tab = Tab()
    assert (tab.settings.theme, tab.settings.pace, tab.settings.marks) == ("dark", "normal", True)
    assert (tab.said(), device.names()) == ("", ["settings"])


def test_a_default_is_never_shared():
    Device()
    Tab().settings.table["players"].clear()
    assert len(Tab().settings.table["players"]) == 2


@pytest.mark.parametrize("name", sorted(SHAPES["settings"]))
def test_one_damaged_setting_costs_only_itself(device, name):
    sound = Tab().settings
    device.put("settings", device.document("settings") | {name: [7]})
    text = device.stored[PREFIX + "settings"]
    tab = Tab()
    for other in SHAPES["settings"]:
        assert tab.settings[other] == (fresh("settings") if other == name else sound)[other]
    starting.resume(tab, "match")
    assert f"Part of your settings was damaged and has been reset: “{name}”" in tab.wait().said()
    assert [device.stored[PREFIX + aside] for aside in device.names("aside:settings")] == [text]
    assert Tab().said() == ""


def test_a_number_is_not_taken_for_a_switch(device):
    device.put("settings", device.document("settings") | {"large": 1})
    assert Tab().settings.large is False


def test_damage_in_the_record_costs_one_figure_or_one_line(device):
    results = device.document("results")
    block, draw, partners = sorted(results["tables"])
    results["tables"][block]["streak"] = "x"
    results["tables"][draw] = 5
    device.put("results", results)
    tables = Tab().results.load()["tables"]
    assert tables == {
        block: results["tables"][block] | {"streak": 0},
        partners: results["tables"][partners],
    }


@pytest.mark.parametrize("field", ["summary", "id", "started", "rated", "pace", "day"])
def test_a_save_needs_only_its_record(device, field):
    save = device.document("save:match")
    device.put("save:match", save | {field: [7]})
    tab = Tab().wait()
    assert device.document("save:match")["summary"]["scores"] == [25, 60]
    starting.resume(tab, "match")
    assert tab.wait().screen.state["record"] == save["record"]
    assert f"“{field}”" in tab.said()


@pytest.mark.parametrize("change", [{"summary": None}, {"seat": 9}])
def test_a_past_match_needs_only_its_record(device, change):
    name = device.names("past:")[0]
    device.put(name, device.document(name) | change)
    tab = Tab()
    tab.go("past")
    assert len(tab.rows()) == 4
    assert "Won You: 21 · Lana (Gentle): 0" in tab.wait().rows()[-1]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"record": 7}, "damaged at “save:match.record”"),
        ({"record": "{", "summary": 0}, "damaged at “save:match.summary.preset”"),
        ({"format": 0}, "damaged at “save:match.format”"),
        ({"format": 99}, "newer version"),
    ],
)
def test_what_cannot_be_opened_is_set_aside_whole(device, change, cause):
    device.put("save:match", device.document("save:match") | change)
    text = device.stored[PREFIX + "save:match"]
    assert cause in Tab().said()
    assert [device.stored[PREFIX + name] for name in device.names("aside:save:match")] == [text]
    assert device.document("save:match") is None


def test_unknown_fields_survive_every_write_and_a_backup(device):
    later = {"later": {"kept": [2**40, "é"]}}
    settings, save, results = map(device.document, ("settings", "save:match", "results"))
    line = sorted(results["tables"])[0]
    results["tables"][line] |= later
    device.put("results", results | later)
    device.put("settings", settings | later | {"table": settings["table"] | later})
    device.put("save:match", save | later | {"summary": save["summary"] | later})
    device.put("puzzles", {"format": 1} | later)

    tab = Tab()
    tab.settings.set("large", True)
    starting.resume(tab, "match")
    tab.wait().move()
    tab.results.count("another", tab.past.load(device.names("past:")[0])["summary"], 0, True)
    tab.go("settings")
    tab.press("Export everything")
    moved, tab = Device(), Tab()
    tab.go("settings")
    tab.choose_file(device.downloads[0]).press("Replace them")

    settings, save, results = map(moved.document, ("settings", "save:match", "results"))
    assert (settings["large"], results["tables"][line]["won"]) == (True, 2)
    holders = settings, settings["table"], save, save["summary"], results, results["tables"][line]
    assert all(
        holder["later"] == later["later"] for holder in (*holders, moved.document("puzzles"))
    )


def test_migrations_run_in_turn_from_the_stored_format(monkeypatch):
    steps = [
        lambda old: {"seconds": old["minutes"] * 60},
        lambda old: {"ms": old["seconds"] * 1000},
    ]
    monkeypatch.setitem(documents.MIGRATIONS, "clock", steps)
    monkeypatch.setitem(SHAPES, "clock", {"ms": int, "on": Field(bool, True)})
    device, store = Device(), Tab().store
    for written, fields in enumerate([{"minutes": 2}, {"seconds": 120}, {"ms": 120_000}], start=1):
        device.put("clock", {"format": written} | fields)
        assert store.load("clock") == {"format": 3, "ms": 120_000, "on": True}
    store.save("clock", {"ms": 5})
    assert device.document("clock") == {"format": 3, "ms": 5}
    device.put("clock", {"format": 1})
    assert (store.load("clock"), len(device.names("aside:clock"))) == (None, 1)


def test_every_migration_has_a_fixture():
    """`released/KIND-N.json` has a document of format N as "stored", and as "opened"."""
    for kind, steps in documents.MIGRATIONS.items():
        for number in range(1, len(steps) + 1):
            sample = json.loads((RELEASED / f"{kind}-{number}.json").read_text(encoding="utf-8"))
            assert sample["stored"]["format"] == number
            assert opened(kind, sample["stored"], []).items() >= sample["opened"].items()
