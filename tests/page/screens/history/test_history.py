"""What History and the Record say."""

import json

import pytest

from device import Device, Tab


@pytest.fixture
def device():
    return Device()


def latest_row(tab):
    tab.go("past")
    return tab.wait().rows()[0]


def test_a_row_has_the_local_date_and_the_hosts_result(device):
    tab, seen = Tab(), set()
    for _ in range(6):
        result = (
            "Lost" if tab.begin(options={"target": 1}).finish().screen.state["winner"] else "Won"
        )
        assert f"2027 {result} You:" in latest_row(tab)
        seen.add(result)
    assert seen == {"Won", "Lost"}
    assert device.names("past:")[0].startswith("past:2027-01-03")
    assert "2 Jan 2027" in latest_row(tab)


def test_a_row_says_how_a_match_was_given_up(device):
    tab = Tab().begin().move().send("resign")
    assert "You resigned" in latest_row(tab)
    assert "Lost by forfeit" in latest_row(tab.begin().move().begin())
    assert "Unfinished Shared deal" in latest_row(
        tab.begin(slot="apart", seed="a").move().begin(slot="apart", seed="b")
    )
    tab.begin(levels=("human", "human")).send("look").move().send("resign", seat=1)
    assert "Player 2 resigned" in latest_row(tab)


@pytest.mark.parametrize(("seat", "result"), [(0, "Lost by forfeit"), (1, "Won by forfeit")])
def test_a_forfeit_goes_by_its_result_and_needs_no_record(device, seat, result):
    players = [{"level": "human", "side": side, "typed": "AB"[side]} for side in (0, 1)]
    summary = {"preset": "draw-61", "players": players, "scores": [50, 3]}
    tab = Tab()
    tab.past.keep("m", summary | {"over": True, "winner": 1, "forfeit": 0}, "", seat, "online")
    row = latest_row(tab)
    assert (f"{result} Online" in row, "Export" in row, tab.said()) == (True, False, "")


def test_a_row_is_deleted_only_when_agreed(device):
    tab = Tab().begin(options={"target": 1}).finish().begin().move().send("resign")
    (older, latest), results = device.names("past:"), device.document("results")
    tab.go("past")
    tab.press("Delete")
    tab.press("Cancel")
    assert device.names("past:") == [older, latest]
    tab.press("Delete")
    tab.press("Delete it")
    assert (device.names("past:"), len(tab.wait().rows())) == ([older], 1)
    assert device.document("results") == results


def test_the_record_has_house_rules_in_the_menus_words(device):
    options = {"target": 5, "lead": "rotating", "subtract": True, "reserve": "all", "hand": 6}
    tab = Tab().begin("draw", options=options).finish()
    tab.go("record")
    for words in (
        "Play to: 5",
        "Who leads: Each in turn",
        "Tiles in a hand: 6",
        "Tiles never drawn: All (no drawing)",
        "A blocked round subtracts the winner's own pips: Yes",
    ):
        assert words in tab.shown()


def test_a_backup_given_to_history_is_sent_to_settings(device):
    tab = Tab()
    tab.go("past")
    large = json.dumps({"kind": "doublesix-backup", "aside": {"aside:x": "x" * 3_000_000}})
    assert "a backup, not one match's record; import it under Settings" in (
        tab.choose_file(large).said()
    )
    assert "larger than 2 MB" in tab.choose_file(" " * 2_000_001).said()


@pytest.mark.parametrize(
    ("preset", "options", "unit"),
    [
        ("partners", {}, "Points"),
        ("partners", {"tally": "rounds", "target": 3}, "Rounds"),
        ("jamaican", {}, "Rounds"),
    ],
)
def test_the_record_counts_rounds_where_they_are_tallied(device, preset, options, unit):
    tab = Tab().begin(preset, ("human", "gentle", "gentle", "gentle"), options)
    tab.move().send("resign", lambda: tab.screen.state["over"])
    tab.go("record")
    assert f"1 lost {unit} 0\u20130" in tab.shown()
