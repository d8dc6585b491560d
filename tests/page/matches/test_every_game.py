"""A day's deal of each kind of game, through everything that stores or shows a match."""

import pytest

from device import Device, Tab, starting
from doublesix import PRESETS
from doublesix_page.matches import daily
from doublesix_page.matches.deal_check import checks
from doublesix_page.storage import backup
from doublesix_page.words.names import GAME_NAMES


@pytest.mark.parametrize("preset", ["brazilian", "bones", "chicken-foot", "mexican-train-9"])
def test_it_is_saved_checked_scored_listed_and_backed_up(preset, monkeypatch):
    monkeypatch.setattr("doublesix_table.session.STRONGEST", "casual")  # for a quick par
    device = Device()
    line = {"preset": preset, "levels": ["human", "casual"], "played": 1}
    device.put("results", {"format": 1, "tables": {"": line}})
    tab = Tab()
    starting.begin(tab, daily.plan(tab) | {"pace": "instant"})
    state = tab.wait().move().screen.state
    assert not [held for held in state["hand"] if f'"{held["tile"]}' in str(device.stored)]

    tab = Tab()
    starting.resume(tab, "daily")
    assert tab.wait().screen.state["hand"] == state["hand"]
    state = tab.finish().wait().screen.state
    assert checks(state, state["ending"], state["seal"]) == (True, True, True)
    (day,) = tab.results.load()["days"].values()
    own, *others = state["scores"]
    lowest_wins = PRESETS[preset][len(state["players"])].lowest_wins
    assert day["margin"] == (min(others) - own if lowest_wins else own - max(others))
    assert day["par"] is not None

    texts, _saves = backup.read("".join(backup.export(tab.store)))
    Device()
    tab = Tab()
    tab.store.replace_all(texts)
    tab.go("past")
    (row,) = tab.wait().rows()
    assert (row.startswith(GAME_NAMES[preset]), "Daily deal" in row, tab.said()) == (True, True, "")
    assert "Next: play" in tab.shown()
    assert f"{GAME_NAMES[preset]}: " in tab.go("today").render().text
