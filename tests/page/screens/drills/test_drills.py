import json
import re

import pytest

from device import Device, Tab, js
from doublesix_page.screens.drills.run import SECONDS
from doublesix_page.storage import backup, drills


@pytest.fixture
def device():
    js.setTimeout.reset_mock()
    js.document.hidden = False
    return Device()


def follow(fields):
    tab = Tab()
    tab.go("link:drill", [field.split("=") for field in fields.split("&")])
    return tab.wait()


def let_timers_run(times):
    for _ in range(times):
        due = [call.args[0] for call in js.setTimeout.call_args_list]
        js.setTimeout.reset_mock()
        for action in due:
            action()


def answer(tab, rightly=True):
    """Counts what the page shows, as a player would."""
    page = tab.markup()
    number = re.search(r'data-number="(\d+)"', page)[1]
    seen = sum(number in tile.split("-") for tile in re.findall(r'data-tile="(.*?)"', page))
    tab.press(str(7 - seen if rightly else (8 - seen) % 8))
    verdict = re.search(r'data-verdict="(\w+)"', tab.markup())[1]
    assert verdict == ("right" if rightly else "wrong")
    working = tab.shown()
    tab.wait().press("Next")
    return working


def level(tab):
    return drills.load_all(tab.store, "dominican")["count"]["level"]


def test_it_gets_harder_and_progress_survives_a_reload_and_a_backup(device):
    tab = Tab()
    tab.go("drill", "count", "dominican")
    for _ in range(6):
        answer(tab.wait())
    assert level(tab) == 3
    assert re.search(r"7 in the set . \d on the board . \d in your hand = \d", answer(tab, False))
    assert level(tab) == 2
    texts, _ = backup.read("".join(backup.export(tab.store)))
    assert json.loads(texts["drills"])["games"]["dominican"]["count"]["best"] == 6
    again = Tab()
    again.go("drills", "dominican")
    assert "Level 2 · best 6" in again.shown()


def test_a_link_gives_everyone_the_same_question_and_costs_no_level(device):
    first = follow("drill=count&preset=dominican&seed=abc").shown()
    drills.save(Tab().store, "dominican", "count", {"level": 4, "run": 0, "best": 9})
    tab = follow("drill=count&preset=dominican&seed=abc")
    assert tab.shown() == first
    answer(tab, False)
    assert level(tab) == 4


def test_the_minute_ends_after_an_answer_and_not_while_the_tab_is_hidden(device):
    tab = follow("drill=count&preset=dominican")
    js.document.hidden = True
    let_timers_run(SECONDS)
    js.document.hidden = False
    answer(tab)
    let_timers_run(SECONDS + 5)
    assert tab.screen.phase() == "your-turn"
    answer(tab)
    assert "2 right out of 2 Your best yet!" in tab.shown()


def test_the_play_is_watched_before_it_is_asked_about(device):
    tab, watched = follow("drill=read&preset=partners&seed=abc"), []
    while tab.screen.phase() == "waiting":
        assert "data-answer" not in tab.markup()
        watched.append(tab.shown())
        let_timers_run(1)
    assert len(watched) > 2
    assert "Who cannot hold any" in tab.shown()
    assert follow("drill=read&preset=partners&seed=abc&pace=instant").screen.phase() == "your-turn"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("drill=count&preset=mexican-train", "“mexican-train” is not a known preset"),
        ("drill=sums&preset=draw", "“sums” is not a known drill"),
        ("drill=count", "it has no “preset”"),
    ],
)
def test_a_bad_link_says_why(device, fields, cause):
    assert cause in follow(fields).said()
