from itertools import islice

import pytest

from doublesix import new_match, view_from
from doublesix_ai.coach import evaluation
from doublesix_ai.coach.evaluation import evaluate
from doublesix_ai.coach.lane_pricing import in_doubt
from doublesix_ai.levels.methods import Method
from doublesix_ai.stakes import POINT


@pytest.fixture(autouse=True)
def small_steps(monkeypatch):
    monkeypatch.setattr(evaluation, "_STEP", Method(40, 6_000, reading=500, lanes=1_024, turns=1))


def evaluations(view, count):
    return list(islice(filter(None, evaluate(view)), count))


def as_it_lies(preset, hand, chain, holds, lacks):
    tiles = {"hand": hand.split(), "chain": chain.split(), "holds": holds, "lacks": lacks}
    return view_from({"format": 1, "preset": preset, "seats": len(holds), "seat": 0} | tiles)


@pytest.mark.parametrize("preset", ["block", "all-fives", "dominican"])
def test_every_move_has_a_value_whose_error_narrows(preset):
    match = new_match(preset, 4 if preset == "dominican" else 2, "values", {"lead": "rotating"})
    view = match.view(match.turn)
    first, *_, last = evaluations(view, 4)
    assert {each.move for each in last.candidates} == set(view.legal_moves())
    values = [each.value for each in last.candidates]
    assert values == sorted(values, reverse=True)
    assert last.deals >= 6 * first.deals
    errors = [sum(each.error for each in found.candidates) for found in (first, last)]
    assert 0 < errors[1] < 0.6 * errors[0]


def test_a_lock_has_the_chance_of_winning_the_count():
    chain = "6-6 6-0 0-1 1-6 6-2 2-3 3-6 6-4 4-5"
    view = as_it_lies("partners", "6-5 5-0 1-1 2-0 0-0", chain, [5, 5, 5, 4], [[]] * 4)
    (found,) = evaluations(view, 1)
    (lock,) = (each for each in found.candidates if each.lock)
    assert str(lock.move) == "5-6 E"
    assert 0.9 < lock.lock.won <= lock.lock.won + lock.lock.lost <= 1
    expected = lock.lock.won * lock.lock.gain - lock.lock.lost * lock.lock.cost
    assert lock.value == pytest.approx(expected, abs=3)


@pytest.mark.parametrize("preset", ["block-61", "cut-throat"])
def test_a_seat_that_must_pass_has_a_value(preset):
    holds = [2, 4] if preset == "block-61" else [6, 6, 6, 7]
    hand = " ".join(["1-0", "2-1", "2-0", "4-0", "4-1", "4-2"][: holds[0]])
    chain = "3-5 5-5 5-6" if len(holds) == 4 else "3-5 5-5 5-4 4-4 4-3 3-2 2-6 6-6"
    (found,) = evaluations(as_it_lies(preset, hand, chain, holds, [[]] * len(holds)), 1)
    assert [str(each.move) for each in found.candidates] == ["pass"]


def test_a_certain_ending_is_exact_and_final():
    match = new_match("draw", 2, "certain", {"hand": 14})
    while len(match.legal_moves()) < 2 or match.round.chain.length < 16:
        match = match.play(match.legal_moves()[0])
    (found,) = filter(None, evaluate(match.view(match.turn)))
    assert found.exact
    assert {each.error for each in found.candidates} == {0}


@pytest.mark.parametrize(
    ("gap", "error", "doubt"), [(0, 1, False), (0, 3, True), (3, 1, True), (5, 1, False)]
)
def test_pricing_goes_on_while_the_noise_could_hide_a_mistake_or_make_one(gap, error, doubt):
    assert in_doubt(gap * POINT, error * POINT) == doubt
