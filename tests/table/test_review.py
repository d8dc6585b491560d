import json
from functools import cache
from random import Random

import pytest

from doublesix import new_match
from doublesix_ai.coach import appraisal
from doublesix_ai.coach.appraisal import Appraisal
from doublesix_ai.levels.search import Method
from doublesix_table.review import (
    Decision,
    RoundReview,
    accuracy,
    count_decisions,
    review_round,
    verdict_on,
)

NAMES = ("Ann", "Bo", "Cy", "Di")


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(appraisal, "_GRADING", Method(18, 2_000, 400, 400, drops=True))
    monkeypatch.setattr(appraisal, "_GLANCING", Method(4, 400, reading=200))


def random_round(preset, seats, seed, moves=200, **options):
    chance, played = Random(seed), new_match(preset, seats, str(seed), options).round
    while played.turn is not None and len(played.history) < moves:
        played = played.play(chance.choice(played.legal_moves()))
    return played


def review_of(played, seat):
    *parts, review = filter(None, review_round(played, seat, NAMES))
    assert isinstance(review, RoundReview)
    assert tuple(parts) == review.decisions
    return review


@pytest.mark.parametrize(
    ("preset", "seats", "options"),
    [
        ("block", 2, {}),
        ("block", 3, {"hand": 1}),
        ("draw", 2, {}),
        ("draw", 2, {"hand": 13}),
        ("draw-61", 3, {}),
        ("all-fives", 4, {"target": 10}),
        ("matador", 2, {"hand": 10, "lead": "highest"}),
        ("partners", 4, {"hand": 5, "reserve": 1}),
    ],
)
def test_a_review_covers_every_choice_and_ends_at_the_real_margin(preset, seats, options):
    played, seat = random_round(preset, seats, 1, **options), seats - 1
    review, positions = review_of(played, seat), list(played.positions())
    choices = [
        n for n, at in enumerate(positions, 1) if at.turn == seat and len(at.legal_moves()) > 1
    ]
    assert [each.move for each in review.decisions] == choices
    assert count_decisions(played, seat) == len(choices)
    for each in review.decisions:
        assert each.played == played.history[each.move - 1].move
        assert each.best in positions[each.move - 1].legal_moves()
        assert (each.verdict == "best") == (each.played == each.best)
        assert each.loss == 0 if each.verdict == "best" else each.loss >= 0
        assert review.swing[each.move - 1][1] == each.expected
    scores = list(played.scores)
    own = scores.pop(played.rules.side_of(seat))
    assert review.margin == round(own - sum(scores) / len(scores))
    assert [made for made, _ in review.swing] == list(range(len(positions)))
    assert review.swing[-1][1] == review.margin
    assert review.luck == pytest.approx(review.deal_luck + review.draw_luck)
    assert review.lost == pytest.approx(sum(each.loss for each in review.decisions))
    if not any(step.seat == seat and step.move.kind == "draw" for step in played.history):
        assert review.draw_luck == 0
    assert json.loads(json.dumps(review))[4] == review.margin


@pytest.mark.parametrize("moves", [0, 1, 5])
def test_an_unfinished_round_gets_the_grades_that_it_will_keep(moves):
    whole, part = (review_of(random_round("draw", 2, 2, n), 0) for n in (200, moves))
    assert part.decisions == tuple(each for each in whole.decisions if each.move <= moves)
    assert part.deal_luck == whole.deal_luck
    assert len(part.swing) == moves + 1


def test_there_is_no_hindsight():
    played = random_round("block-61", 2, 3, moves=5)
    deal = list(played.deal)
    place = deal.index(played.hands[1][0])
    deal[place], deal[-1] = deal[-1], deal[place]
    twin = played.redealt(tuple(deal))
    for step in played.history:
        twin = twin.play(step.move)
    assert twin.hands != played.hands
    assert review_of(twin, 0) == review_of(played, 0)
    assert review_of(played, 0).decisions


def test_the_match_score_changes_no_grade():
    played = random_round("all-fives", 2, 4, moves=6)
    late = played._replace(opening_scores=(160, 165)).redealt(played.deal)
    for step in played.history:
        late = late.play(step.move)
    assert review_of(late, 0) == review_of(played, 0)


@cache
def margin(played):
    if played.turn is None:
        return played.scores[0] - played.scores[1]
    values = [margin(played.play(move)._replace(history=())) for move in played.legal_moves()]
    return min(values) if played.turn else max(values)


@pytest.mark.parametrize("preset", ["draw", "all-fives"])
def test_losses_are_exact_once_the_boneyard_is_empty(preset):
    losses = []
    for seed in range(40):
        played = random_round(preset, 2, seed, target=9999)
        for at, step in zip(played.positions(), played.history, strict=False):
            if not at.boneyard and sum(map(len, at.hands)) <= 8:
                view, sign = at.view(step.seat), -1 if step.seat else 1
                assert finished(appraisal.outlook(at.view(1))) == -margin(at) + lead(at)
                for move in at.legal_moves() if len(at.legal_moves()) > 1 else ():
                    result = finished(appraisal.appraise(view, move))
                    assert result.exact
                    assert result.loss == sign * (margin(at) - margin(at.play(move)))
                    assert result.expected == sign * (margin(at) - lead(at))
                    assert margin(at.play(result.best)) == margin(at)
                    losses.append(result.loss)
    assert max(losses) > 0


def test_going_out_on_either_end_loses_only_the_count():
    losses = []
    for seed in range(150):
        *_, at, _ = random_round("all-fives", 3, seed).positions()
        if len(at.hands[at.turn]) == 1 and len(moves := at.legal_moves()) > 1:
            counts = [at.chain.lay(move).points for move in moves]
            for move, count in zip(moves, counts, strict=True):
                result = finished(appraisal.appraise(at.view(at.turn), move))
                assert result.loss == max(counts) - count
                assert (result.best == move) == (count == max(counts))
                losses.append(result.loss)
    assert min(losses) == 0 < max(losses)


def lead(played):
    return played.scores[0] - played.scores[1]


def finished(work):
    try:
        while True:
            next(work)
    except StopIteration as done:
        return done.value


@pytest.mark.parametrize(
    ("loss", "error", "verdict"),
    [(0.4, 0, "fine"), (9, 5, "fine"), (1, 0, "inaccuracy"), (3, 1, "mistake"), (8, 1, "blunder")],
)
def test_a_loss_inside_the_noise_is_no_mistake(loss, error, verdict):
    assert verdict_on(Appraisal(None, loss, error, 0, False)) == verdict


def test_accuracy():
    def graded(loss, verdict):
        return Decision(1, 1, 0, "", "", loss, verdict, "", 0, False, None)

    assert accuracy([]) is None
    assert accuracy([graded(0, "best")] * 2) == 100
    assert accuracy([graded(0.4, "fine")] * 10) == 93.3  # beside 4.0 given away
    assert accuracy([graded(0, "best")] * 99 + [graded(0.1, "fine")]) == 99
    assert accuracy([graded(4, "mistake"), graded(8, "blunder")]) == 37.5
