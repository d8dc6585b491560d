"""When a rating is shown, what it is, and that it outlasts years of play and a new scale."""

import re

import pytest

from catalogue import SCALES
from device import Device, Tab
from doublesix_ai.coach.rating import Showing, rate, scales
from doublesix_page.storage.form import RECENT, Form, choices_needed, rated_form
from doublesix_page.storage.ratings import MOST_MARKS, Ratings
from doublesix_page.words.coaching import IDEAS


def match(number, choices=200, lost=10, **more):
    kept = f"2027-01-01T10:00:00.{number:03}Z"
    fields = {"kept": kept, "rated": True, "stake": 20, "habits": {}}
    return fields | {"choices": choices, "lost": lost} | more


def progress_with(*matches, preset="draw"):
    Device().put("results", {"format": 1, "tables": {"": {"preset": preset, "levels": ["human"]}}})
    tab = Tab()
    for one in matches:
        Ratings(tab.store).add(preset, [one])
    tab.go("past")
    return tab


@pytest.mark.parametrize("preset", scales())
def test_the_page_rates_as_the_engine_does(preset):
    for lost in (0, 3.5, 11, 20, 45):
        rating = rate(Showing(200, lost, 20), scales()[preset])
        assert Form(preset, [match(0, lost=lost)]).rating() == rating


@pytest.mark.parametrize("preset", scales())
def test_a_rating_is_shown_from_the_choice_that_brings_its_error_within_300(preset):
    for share in (0, 0.4, 1):
        enough = choices_needed(preset, 0, share)
        before, then = (rate(Showing(n, share, 1), scales()[preset]) for n in (enough - 1, enough))
        assert before.error >= 300 >= then.error
        assert [choices_needed(preset, n, share) for n in (enough - 1, enough)] == [1, 0]


@pytest.mark.parametrize("rated", [True, False])
def test_a_first_match_earns_no_figure_likeness_or_habit(rated):
    habits = {"race": {"times": 2, "cost": 29}}
    shown = progress_with(match(0, choices=6, lost=26, habits=habits, rated=rated)).shown()
    assert re.search(r"About \d\d\d more choices", shown)
    assert not re.search("±|Accuracy|You play like|habits", shown)


def test_a_rating_forgets_old_play():
    form = Form("draw", [match(0, 20, lost) for lost in [20] * 5 + [0] * (RECENT // 20)])
    assert (form.choices, form.accuracy()) == (RECENT, 1)


def test_progress_shows_the_rating_its_line_and_three_habits():
    costs = {"doubles": 9, "pips": 2, "block": 6, "race": 3}
    habits = {idea: {"times": 2, "cost": cost} for idea, cost in costs.items()}
    tab = progress_with(match(0, lost=1, habits=habits), match(1, lost=0, habits=habits))
    assert "You play like Master" in tab.shown()
    assert 'aria-label="Your rating over 2 matches' in tab.markup()
    assert [row.split(" Missed 4 times")[0] for row in tab.rows()] == [
        IDEAS[idea] for idea in ("doubles", "block", "race")
    ]
    assert "45% of what your habits cost" in tab.rows()[0]
    assert (
        "This table is not rated yet. Accuracy 50%" in progress_with(match(0, rated=False)).shown()
    )
    assert "This game is not rated yet." in progress_with(preset="mexican-train").shown()


@pytest.mark.parametrize("preset", scales())
def test_the_line_is_drawn_against_the_level_that_you_play_like(preset):
    scale = scales()[preset]
    for level, rating in scale["levels"].items():
        lost = 2000 * (scale["flawless"] - rating) / scale["slope"]
        tab = progress_with(*(match(n, RECENT, lost, stake=2000) for n in range(2)), preset=preset)
        assert f"You play like {level.title()}" in tab.shown()
        assert f">{level.title()}</text>" in tab.markup()


def test_the_line_keeps_its_whole_span_in_a_document_that_stops_growing():
    tab = progress_with(*(match(number, choices=100, lost=4) for number in range(300)))
    grades = Ratings(tab.store).grades("draw")
    line = grades["line"]
    assert (line[0]["kept"], line[-1]["kept"]) == (match(0)["kept"], match(299)["kept"])
    assert MOST_MARKS / 2 <= len(line) <= MOST_MARKS + 1
    assert len(grades["matches"]) == 30
    assert "Your rating over 300 matches" in tab.markup()


def test_a_rating_is_the_same_after_a_recalibration_and_then_follows_the_new_scale(monkeypatch):
    ratings = Ratings(progress_with(match(0, lost=3), match(1, lost=11)).store)

    def rating():
        return rated_form("draw", ratings.grades("draw")["matches"]).rating()[0]

    before, line = rating(), ratings.grades("draw")["line"]
    monkeypatch.setitem(SCALES, "draw", SCALES["draw"] | {"flawless": 2400, "slope": 1800})
    assert rating() == pytest.approx(before, abs=1)
    assert ratings.grades("draw")["line"] == line
    ratings.add("draw", [match(2, RECENT, lost=10)])
    assert rating() == 1500
