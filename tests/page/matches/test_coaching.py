"""From a match's end to the rating in the Record."""

import json

import pytest

from device import Device, Tab
from doublesix_ai.coach.contrasts import Idea
from doublesix_ai.coach.rating import Showing, rate, scales
from doublesix_page.matches import coaching, starting
from doublesix_page.storage import backup
from doublesix_page.storage.ratings import RECENT, Form, Ratings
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
    (match,) = device.document("rating")["matches"].values()
    return match["choices"], match["lost"], match["stake"]


def match(number, choices=20, lost=10, **more):
    kept = f"2027-01-01T10:{number:02}:00.000Z"
    fields = {"kept": kept, "preset": min(scales()), "rated": True, "stake": 20}
    return fields | {"choices": choices, "lost": lost} | more


def record_with(*matches):
    Device().put("rating", {"format": 1, "matches": {str(n): m for n, m in enumerate(matches)}})
    tab = Tab()
    tab.go("record")
    return tab


def test_a_match_is_graded_once_but_never_during_play_and_goes_into_backups():
    device = Device()
    tab = Tab().begin().finish()
    expected = showing(decisions_of(device))
    graded(tab.begin())
    assert device.document("rating") is None
    other = graded(Tab())
    assert sums(device) == expected
    before = device.document("rating")
    tab.show_menu()
    tab.wait()
    assert (device.document("rating"), device.names("ungraded")) == (before, [])
    texts, _ = backup.read("".join(backup.export(other.store)))
    assert json.loads(texts["rating"]) == before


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
    assert device.names("rating") + device.names("ungraded") == []
    tab = Tab().begin(options={"target": 20}).finish()
    coaching.catch_up(tab)
    tab.store.erase()
    tab.wait()
    assert device.names() == []


@pytest.mark.parametrize("preset", scales())
@pytest.mark.parametrize("lost", [0, 3.5, 11, 20, 45])
def test_the_page_rates_as_the_engine_does(preset, lost):
    form = Form()
    form.add(match(0, lost=lost))
    assert form.rating(preset) == rate(Showing(20, lost, 20), scales()[preset])


def test_a_rating_forgets_old_play():
    form = Form()
    for lost in [20] * 5 + [0] * (RECENT // 20):
        form.add(match(0, lost=lost))
    assert (form.choices, form.accuracy()) == (RECENT, 1)


def test_the_record_shows_the_rating_its_line_and_three_habits():
    costs = {"doubles": 9, "pips": 2, "block": 6, "race": 3}
    habits = {idea: {"times": 2, "cost": cost} for idea, cost in costs.items()}
    tab = record_with(match(0, lost=1, habits=habits), match(1, lost=0, habits=habits))
    assert "You play like Master" in tab.shown()
    assert 'aria-label="Your rating over 2 matches' in tab.markup()
    assert [row.split(" Missed 4 times")[0] for row in tab.rows()] == [
        IDEAS[idea] for idea in ("doubles", "block", "race")
    ]
    assert "45% of what your habits cost" in tab.rows()[0]
    assert "2 more choices for a rating" in record_with(match(0, choices=10)).shown()
    unrated = record_with(match(0, rated=False)).shown()
    assert "This table is not rated yet. Accuracy 50%" in unrated


@pytest.mark.parametrize("preset", scales())
def test_the_line_is_drawn_against_the_level_that_you_play_like(preset):
    scale = scales()[preset]
    for level, rating in scale["levels"].items():
        lost = 2000 * (scale["flawless"] - rating) / scale["slope"]
        tab = record_with(*(match(n, preset=preset, lost=lost, stake=2000) for n in range(2)))
        assert f"You play like {level.title()}" in tab.shown()
        assert f">{level.title()}</text>" in tab.markup()


def test_the_record_names_the_games_that_are_not_rated():
    names = record_with().shown().split("Not rated yet: ")[1].split(".")[0]
    assert "Mexican Train" in names
    assert "Draw" not in names


def test_every_idea_has_a_name_and_a_lesson():
    assert all(IDEAS[idea] and LESSONS[idea] for idea in Idea.__args__)


def test_a_released_accuracy_stays_apart():
    device = Device()
    tab = Tab().begin(options={"target": 20}).finish()
    results = device.document("results")
    for line in results["tables"].values():
        line |= {"graded": 3, "accuracy": 83.0}
    device.put("results", results)
    graded(tab).go("record")
    assert device.document("results") == results
    assert "Accuracy (old scale) 83%" in tab.shown()
    assert not Ratings(tab.store).waiting()
