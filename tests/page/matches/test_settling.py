"""What a match counts for, and that nothing of the player's is lost on the way."""

import pytest

from device import Device, Tab, starting
from doublesix_page.matches import daily as daily_deal
from doublesix_page.storage import outcome
from doublesix_page.words import worded

DAY = "2027-01-02"


@pytest.fixture
def device():
    return Device()


def figures(tab):
    return [
        (one["played"], one["won"], one["lost"]) for one in tab.results.load()["tables"].values()
    ]


@pytest.mark.parametrize("how", ["resign", "replace"])
@pytest.mark.parametrize(
    ("plan", "moves", "counted"),
    [
        ({}, 0, []),
        ({}, 1, [(1, 0, 1)]),
        ({"seed": "known"}, 1, [(1, 0, 0)]),
        ({"levels": ("human", "gentle", "gentle")}, 1, [(1, 0, 1)]),
        ({"slot": "apart", "seed": "shared"}, 1, []),
    ],
)
def test_the_warning_and_the_record_agree(device, how, plan, moves, counted):
    tab = Tab().begin(**plan)
    for _ in range(moves):
        tab.move()
    if how == "resign":
        warning = worded(tab.screen.connection.resign_warning())
        tab.send("resign")
    else:
        starting.begin(tab, tab.settings.table | plan | {"pace": "instant"}, link=[["a", "b"]])
        warning = tab.shown()
        tab.press("Replace it")
        tab.wait()
    assert figures(tab) == counted
    assert ("not count as a loss" not in warning) == (counted == [(1, 0, 1)])
    assert len(device.names("past:")) == moves


def test_the_host_names_the_winner_whatever_the_scores():
    players = [{"side": side} for side in range(8)]
    summary = {"players": players, "scores": list(range(8)), "resigned": None, "forfeit": None}
    assert [outcome.won(summary | {"winner": 0}, seat) for seat in (0, 7)] == [True, False]
    assert outcome.won(summary | {"winner": None}, 7) is None


def a_try(tab, record):
    starting.branch(tab, record, 1, 4, 0)
    return tab.wait()


def test_a_try_disturbs_neither_a_shared_match_nor_history(device):
    tab = Tab().begin(options={"target": 1}).finish()
    record, past = tab.screen.state["record"], device.names("past:")
    tab.settings.set("pace", "fast")
    tab.begin(slot="apart", seed="shared").move()
    shared = device.document("save:apart")
    for _ in range(3):
        assert a_try(tab, record).dialog is None
    assert (device.document("save:apart"), device.names("past:")) == (shared, past)
    a_try(tab.move(), record)
    assert tab.dialog.title == "Replace your earlier try?"
    tab.close()
    tab.send("resign")
    assert device.document(device.names("past:")[-1])["kind"] == "try"


def daily(tab):
    starting.begin(tab, daily_deal.plan(tab, DAY) | {"pace": "instant"})
    return tab.wait()


def first_try(device):
    return device.document("results")["days"][DAY]


def test_masters_score_is_worked_out_again_after_a_reload(device):
    daily(Tab()).finish().wait()
    par = first_try(device)["par"]
    device = Device()
    daily(Tab()).finish()
    assert first_try(device)["par"] is None
    Tab().wait()
    assert first_try(device)["par"] == par is not None


def test_masters_score_is_not_written_back_after_erasing(device):
    tab = daily(Tab()).finish()
    tab.go("settings")
    tab.press("Remove all my data")
    tab.press("Remove it all")
    tab.wait()
    assert device.stored == {}


def test_a_resigned_first_try_stands(device):
    tab = daily(Tab())
    assert "first try" in worded(tab.screen.connection.resign_warning())
    tab.send("resign")
    daily(tab).finish().wait()
    assert first_try(device)["finished"] is False
    assert "Your first try" in tab.screen.connection.epilogue()[0]
    tab.go("puzzles")
    assert "Given up" in tab.shown()


@pytest.mark.parametrize("help_", ["hint", "take-back", None])
def test_help_marks_the_daily_deal_even_across_a_reload(device, help_):
    tab = daily(Tab()).move().move()
    if help_:
        tab.send(help_)
    tab = Tab()
    starting.resume(tab, "daily")
    tab.wait().finish().go("puzzles")
    assert first_try(device)["assisted"] == ("assisted" in tab.shown()) == bool(help_)


@pytest.mark.parametrize(
    ("act", "said"),
    [
        (lambda tab: tab.move(), "Nothing was lost"),
        (lambda tab: tab.send("resign"), "It is in History"),
        (lambda tab: tab.store.erase(), "was removed in another tab"),
    ],
)
def test_a_tab_is_told_what_another_did_with_its_match(device, act, said):
    here, there = Tab().begin().move(), Tab()
    starting.resume(there, "match")
    act(there.wait())
    stored = dict(device.stored)
    here.hear_of("save:match")
    assert (said in here.said(), device.stored) == (True, stored)


def test_a_tab_that_hears_of_a_resignation_before_it_is_filed_says_that_the_match_ended(device):
    here, save = Tab().begin().move(), device.document("save:match")
    summary = save["summary"] | {"over": True, "resigned": 0}
    device.put("save:match", save | {"record": save["record"] + " ", "summary": summary})
    here.hear_of("save:match")
    assert "was ended in another tab" in here.said()


def test_a_backup_brings_back_what_safari_cleared(device):
    device.grants_keeping = False
    tab = Tab().begin(options={"target": 1}).finish().begin().move()
    tab.go("settings")
    tab.press("Export everything")
    before = {name: device.document(name) for name in device.names()}
    device.stay_away(8)
    tab = Tab().wait()
    assert (device.stored, tab.said()) == ({}, "")
    tab.go("settings")
    tab.choose_file(device.downloads[0]).press("Replace them")
    assert {name: device.document(name) for name in device.names()} == before


@pytest.mark.parametrize("granted", [True, False])
def test_settings_says_truly_whether_the_data_outlasts_safaris_week(device, granted):
    device.grants_keeping = granted
    tab = Tab().begin(options={"target": 1}).move()
    assert device.asked_to_keep == 0
    tab.finish().begin(options={"target": 1}).finish()
    assert device.asked_to_keep == 1
    tab.go("settings")
    shown = tab.shown()
    device.stay_away(8)
    assert ("Safe:" in shown) == bool(figures(Tab())) == granted
    assert ("seven days" in shown) != granted


def test_a_day_that_was_stored_with_no_game_keeps_the_deal_that_it_had(device):
    days = [f"2027-01-0{day}" for day in range(1, 6)]
    device.put("results", {"format": 1, "days": {day: {"margin": 0} for day in days}})
    plans = [daily_deal.plan(Tab(), day) for day in days]
    games = [(plan["preset"], len(plan["players"])) for plan in plans]
    assert games == [("all-fives", 2), ("block", 2), ("matador", 2), ("partners", 4), ("draw", 2)]
