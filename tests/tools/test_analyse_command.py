import json
from functools import cache
from random import Random

import pytest

from doublesix import new_match, view_from
from doublesix.position.writing import to_position
from doublesix_ai import analyse
from doublesix_ai.coach.evaluation import Candidate, Evaluation
from doublesix_ai.coach.locks import lock_verdict, locking_moves, pips_after
from doublesix_tools.cli import main
from doublesix_tools.finishing import finished
from quick_grader import quick_grader  # noqa: F401 (a fixture)

pytestmark = pytest.mark.usefixtures("quick_grader")
CHAIN = "5-3 3-3 3-6 6-6 6-5 5-5 5-4 4-4 4-0 0-0 0-5 5-2 2-2 2-3 3-1"
POSITION = {"format": 1, "preset": "partners", "seats": 4, "seat": 0, "holds": [3, 4, 3, 3]}
POSITION |= {"hand": ["6-2", "4-1", "5-1"], "chain": CHAIN.split()}


def run(tmp_path, capsys, position, *flags):
    file = tmp_path / "position.json"
    file.write_text(json.dumps(position), encoding="utf-16")
    return main(["analyse", str(file), *flags]), *capsys.readouterr()


def test_it_prints_every_legal_move_best_first(tmp_path, capsys):
    status, out, err = run(tmp_path, capsys, POSITION | {"comment": "Sunday"}, "--json")
    view, candidates = view_from(POSITION), json.loads(out)["candidates"]
    assert (status, err, json.loads(out)) == (0, "Ignored: 'comment'\n", analyse(view))
    assert sorted(each["move"] for each in candidates) == sorted(map(str, view.legal_moves()))
    assert candidates == sorted(candidates, key=lambda each: -each["value"])
    assert all(each["error"] > 0 for each in candidates)
    assert "wins the count" in run(tmp_path, capsys, POSITION)[1]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [({"lacks": [[], [6], [6], [6]]}, "all lack 6s"), ({"then": ["1-4 E"]}, "seat 1 is to move")],
)
def test_a_position_with_nothing_to_analyse_exits_with_1(tmp_path, capsys, changes, cause):
    status, out, err = run(tmp_path, capsys, POSITION | changes)
    assert (status, out, cause in err) == (1, "", True)


@cache
def margin(played):
    if played.turn is None:
        return played.gains[0] - played.gains[1]
    values = [margin(played.play(move)._replace(history=())) for move in played.legal_moves()]
    return min(values) if played.turn else max(values)


def test_a_certain_ending_is_exact_and_counts_the_points_so_far():
    checked = 0
    for seed in range(30):
        chance, match = Random(seed), new_match("all-fives", 2, str(seed), {"target": 9999})
        while match.turn is not None:
            played = match.round
            if played.turn == 0 and not played.boneyard and sum(map(len, played.hands)) <= 7:
                for each in analyse(view_from(to_position(match, match.view(0))))["candidates"]:
                    exact = margin(match.play(each["move"]).round)
                    assert (each["value"], each["error"]) == (exact, 0)
                    checked += any(played.gains)
            match = match.play(chance.choice(match.legal_moves()))
    assert checked


def test_a_lock_is_counted_and_judged():
    view = view_from(POSITION)
    (lock,) = locking_moves(view)
    pips = pips_after(view, lock)
    assert (str(lock), pips[0], sum(pips)) == ("1-5 E", 13, pytest.approx(168 - 102 - 6))
    light = POSITION | {"hand": ["5-1", "1-0"], "holds": [2, 4, 3, 4]}
    heavy = POSITION | {"hand": ["6-4", "6-2", "6-1", "5-1"], "holds": [4, 3, 3, 3]}
    verdicts = [finished(lock_verdict(view_from(each))) for each in (light, heavy)]
    assert [verdict.should_lock for verdict in verdicts] == [True, False]


@pytest.mark.parametrize(("gap", "asked"), [(0.02, False), (0.2, True)])
def test_a_lock_that_is_surely_but_barely_better_is_not_asked(monkeypatch, gap, asked):
    view = view_from(POSITION | {"preset": "jamaican"})
    (lock,) = locking_moves(view)
    values = [Candidate(move, gap * (move == lock), 0, False, None) for move in view.legal_moves()]
    monkeypatch.setattr(
        "doublesix_ai.coach.locks.evaluate", lambda _: [Evaluation(values, 1, True)]
    )
    assert bool(finished(lock_verdict(view))) == asked
