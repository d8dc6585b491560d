"""From a match's end to its grade."""

import json

import pytest

from device import Device, Tab
from doublesix_ai.coach.contrasts import Idea
from doublesix_page.matches import coaching, starting
from doublesix_page.storage import backup
from doublesix_page.storage.ratings import Ratings
from doublesix_page.words.coaching import IDEAS, LESSONS
from doublesix_table.review import grade_round, showing
from doublesix_table.table import Table
from quick_grader import quick_grader  # noqa: F401 (a fixture)

pytestmark = pytest.mark.usefixtures("quick_grader")


def graded(tab):
    coaching.catch_up(tab)
    return tab.wait()


def decisions_of(device):
    (name,) = device.names("past:")
    rounds = Table.from_text(device.document(name)["record"]).match.rounds
    return [each for played in rounds for each in grade_round(played, 0, "AB") if each]


def sums(device):
    (match,) = device.document("grades:block")["matches"]
    return match["choices"], match["lost"], match["stake"]


def test_a_match_is_graded_once_but_never_during_play_and_goes_into_backups():
    device = Device()
    tab = Tab().begin().finish()
    expected = showing(decisions_of(device))
    graded(tab.begin())
    assert device.document("grades:block") is None
    other = graded(Tab())
    assert sums(device) == expected
    before = device.document("grades:block")
    tab.show_menu()
    tab.wait()
    assert (device.document("grades:block"), device.names("ungraded")) == (before, [])
    texts, _ = backup.read("".join(backup.export(other.store)))
    assert json.loads(texts["grades:block"]) == before


def test_moves_with_a_hint_or_taken_back_do_not_count_even_after_a_reload():
    device = Device()
    tab, helped = Tab().begin(options={"lead": "rotating", "target": 200}), []
    for aid in ("hint", "take-back"):
        while sum(bool(tile["moves"]) for tile in tab.screen.state["hand"]) < 2:
            tab.move()
        helped.append((tab.screen.state["round"], len(tab.screen.state["log"]) + 1))
        (tab.move() if aid == "take-back" else tab).send(aid).move()
    tab = Tab()
    starting.resume(tab, "match")
    tab.wait()
    graded(tab.finish())
    decisions = decisions_of(device)
    aided = [tuple(place) for place in device.document(device.names("past:")[0])["aided"]]
    assert set(helped) <= set(aided) & {each[:2] for each in decisions}
    assert sums(device) == showing(each for each in decisions if each[:2] not in aided)
    assert 0 < sums(device)[0] < len(decisions)


def test_a_known_deal_is_not_graded_and_erasing_drops_a_grade_on_its_way():
    device = Device()
    graded(Tab().begin(seed="known", options={"target": 20}).finish())
    assert device.names("grades") + device.names("ungraded") == []
    tab = Tab().begin(options={"target": 20}).finish()
    coaching.catch_up(tab)
    tab.store.erase()
    tab.wait()
    assert device.names() == []


def test_every_idea_has_a_name_and_a_lesson():
    assert all(IDEAS[idea] and LESSONS[idea] for idea in Idea.__args__)


def test_a_released_accuracy_stays_apart():
    device = Device()
    tab = Tab().begin(options={"target": 20}).finish()
    results = device.document("results")
    for line in results["tables"].values():
        line |= {"graded": 3, "accuracy": 83.0}
    device.put("results", results)
    graded(tab).go("past")
    assert device.document("results") == results
    assert "Accuracy (old scale) 83%" in tab.shown()
    assert not Ratings(tab.store).waiting()
