"""What History and a game's results say."""

import json
import re
from datetime import timedelta

import pytest

from device import Device, Tab, starting
from doublesix_page.ui import markup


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
    tab.go("past")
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
    tab.go("past")
    assert f"1 lost {unit} 0\u20130" in tab.shown()


def moved(tab, device):
    """The latest match, exported and then imported at another device."""
    tab.go("past")
    tab.press("Export")
    Device()
    other = Tab()
    other.go("past")
    return other.choose_file(device.downloads[-1])


def test_a_forfeit_survives_an_export(device):
    other = moved(Tab().begin().move().begin(), device)
    assert "Lost by forfeit From a file" in other.rows()[0]
    assert "already in History" in other.choose_file(device.downloads[-1]).said()


def test_a_try_shows_the_score_of_its_own_round(device):
    tab = Tab().begin(options={"target": 150}).finish()
    starting.branch(tab, tab.screen.state["record"], 3, 2, 0)
    tab.screen.connection.send({"type": "pace", "pause": 0})
    state = tab.wait().finish().screen.state
    gains = state["ending"]["gains"]
    score = f"You: {gains[0]} · Lana (Gentle): {gains[1]} "
    assert gains != state["scores"]
    assert score in latest_row(tab)
    name = device.names("past:")[-1]
    older = device.document(name)
    device.put(name, older | {"summary": older["summary"] | {"scores": state["scores"]}})
    assert score in latest_row(Tab())
    assert score in moved(tab, device).rows()[0]


def test_a_long_history_is_read_a_page_at_a_time(device):
    tab = Tab().begin(options={"target": 1}).finish()
    match = tab.past.load(tab.past.names()[0])
    for number in range(24):
        device.now += timedelta(days=2)
        tab.past.keep(f"m{number}", match["summary"], match["record"], 0)
    tab.go("past")
    dates = []
    for _ in range(3):
        dates += [" ".join(row.split()[1:3]) for row in tab.rows()]
        (older,) = re.findall(r'data-do="(\d+)"[^>]* id="older"', tab.markup())
        markup.handlers[int(older)]()
    assert (len(set(dates)), dates[0], dates[-1]) == (25, "19 Feb", "2 Jan")
    assert "Month February 2027 January 2027" in tab.shown()


def test_online_tables_are_not_told_apart_by_the_order_of_their_seats(device):
    line = {"group": "online", "preset": "draw", "played": 2, "won": 1}
    orders = ["human", "human", "casual"], ["human", "casual", "human"]
    tables = {str(levels): line | {"levels": levels} for levels in orders}
    device.put("results", {"format": 1, "tables": tables})
    assert [(one["played"], one["won"]) for one in Tab().results.lines("draw")] == [(4, 2)]
