"""What the table shows of Bones and of the Brazilian game."""

import re

import pytest

from device import Device, plain
from doublesix_page.screens.table import sentences
from doublesix_page.screens.table.parts import calls
from doublesix_page.screens.table.parts.seats import round_the_table
from doublesix_page.ui.scores import Side, scores
from doublesix_page.words import sums
from endings import earned, first, told
from staging import find


@pytest.fixture(autouse=True)
def _device():
    Device()


@pytest.mark.parametrize(
    ("points", "strokes", "houses"), [(10, 2, 3), (15, 3, 3), (50, 10, 3), (165, 33, 4)]
)
def test_a_house_is_fifty_and_each_stroke_is_five(points, strokes, houses):
    rules = told(find("bones", 2, bool))["rules"]
    drawn = scores(rules, [Side(0, "Ana", points, []), Side(1, "Bo", 0, [])]).text
    to_come, written = re.findall(' d="(.*?)"', drawn)[:2]
    assert (written.count("M"), to_come.count("M") // 2) == (strokes, houses)
    assert plain(drawn) == f"Ana {points} points Bo 0 points Needs 10 to get in"


def test_a_count_that_does_not_get_in_is_said_to_be_lost():
    match = find("bones", 2, lambda m: m.round.last_worth == 5 and not any(m.scores))
    state = told(match)
    assert sentences.news(state).endswith("5 is too few to get in, so it is lost.")
    assert calls.call(state, state["log"][-1]["seat"], False) == "Too few"


def test_an_award_that_does_not_get_in_is_a_line_of_the_sum():
    state = told(first("bones", 2, lambda r: r.award and r.award.lost, {"hand": 2}))
    assert sums.sum_lines(state, state["ending"])[-1] == ("Too few to get in", -5)
    assert sums.total(state, state["ending"])[1] == 0


@pytest.mark.parametrize(
    ("bonus", "name", "worth"),
    [("carroca", "Carroça", 2), ("la-e-lo", "Lá-e-lô", 3), ("cruzada", "Cruzada", 4)],
)
def test_a_finish_is_called_and_summed_by_its_name(bonus, name, worth):
    match = first("brazilian", 4, lambda r: earned(r) == [bonus])
    state = told(match)
    assert sums.sum_lines(state, state["ending"]) == [(name, worth)]
    assert calls.bonus_call(state, match.round.award.out) == f"{name}! +{worth}"


def test_a_tie_multiplies_the_next_finish():
    tie = first("brazilian", 4, lambda r: r.award.side is None and not r.ties)
    state = told(tie)
    assert sums.consequence(state, state["ending"]).endswith("the next round counts \u00d72.")
    assert sentences.round_heading(told(tie.next_round())).endswith("\u00d72")
    won = told(first("brazilian", 4, lambda r: earned(r) == ["after-tie"] and r.award.out == 0))
    lines = [("Batida simples", 1), ("After a tie (\u00d72)", 1)]
    assert sums.sum_lines(won, won["ending"]) == lines


def test_a_tie_that_is_ignored_promises_nothing():
    state = told(first("brazilian", 4, lambda r: r.award.side is None, {"ties": "ignore"}))
    assert sums.consequence(state, state["ending"]) == "The block pays nobody."


@pytest.mark.parametrize(("clockwise", "seats"), [(True, [1, 2, 3]), (False, [3, 2, 1])])
@pytest.mark.parametrize("preset", ["draw", "brazilian", "chicken-foot"])
def test_the_house_rule_turns_any_table(preset, clockwise, seats):
    assert round_the_table(told(find(preset, 4, bool, {"clockwise": clockwise})), 0) == seats
