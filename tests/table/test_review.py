from functools import cache
from random import Random
from statistics import fmean

import pytest

from doublesix import new_match
from doublesix_ai import choose
from doublesix_ai.coach import appraisal, net_pricing
from doublesix_ai.coach.outlook import outlook
from doublesix_ai.inference.guesses import guess_worlds
from doublesix_ai.levels import search
from doublesix_table.luck import weigh_luck
from doublesix_table.review import count_decisions, grade_round, verdict_on
from doublesix_tools.finishing import finished
from quick_grader import quick_grader  # noqa: F401 (a fixture)
from table.device import Device

NAMES = ("Ann", "Bo", "Cy", "Di")
quickly = pytest.mark.usefixtures("quick_grader")


def random_round(preset, seats, seed, moves=200, **options):
    chance, played = Random(seed), new_match(preset, seats, str(seed), options).round
    while played.turn is not None and len(played.history) < moves:
        played = played.play(chance.choice(played.legal_moves()))
    return played


def review_of(played, seat):
    decisions = list(filter(None, grade_round(played, seat, NAMES)))
    return finished(weigh_luck(played, seat, decisions))


@quickly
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
        ("cuban", 4, {"hand": 4}),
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
        assert set(each.candidates) == set(positions[each.move - 1].legal_moves())
        assert next(iter(each.candidates.items())) == (each.best, max(each.candidates.values()))
        assert each.candidates[each.played] == pytest.approx(each.expected - each.loss)
        assert each.stake == pytest.approx(each.expected - fmean(each.candidates.values()))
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


@quickly
@pytest.mark.parametrize("moves", [0, 1, 5])
def test_an_unfinished_round_gets_the_grades_that_it_will_keep(moves):
    whole, part = (review_of(random_round("draw", 2, 2, n), 0) for n in (200, moves))
    assert part.decisions == tuple(each for each in whole.decisions if each.move <= moves)
    assert part.deal_luck == whole.deal_luck
    assert len(part.swing) == moves + 1


@quickly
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


@quickly
def test_the_match_score_changes_no_grade():
    played = random_round("all-fives", 2, 4, moves=6)
    late = played._replace(opening_scores=(160, 165)).redealt(played.deal)
    for step in played.history:
        late = late.play(step.move)
    late, early = (review_of(each, 0) for each in (late, played))
    assert [each[:6] for each in late.decisions] == [each[:6] for each in early.decisions]
    assert late.swing == early.swing


def test_the_best_move_is_the_hint_or_the_review_says_why_not():
    asides = set()
    for seed, scores in (("a", [0, 0]), ("d", [95, 90])):
        device, hints = Device(), {}
        state = device.start("block", ["human", "eager"], seed, start={"scores": scores})
        while state["turn"] is not None:
            hints[len(state["log"]) + 1] = device.send("hint")["move"]
            state = device.send("move", move=device.moves()[-1])
        device.send("grade", record=state["record"], seat=0)
        for grade in (message for message in device.heard if message["type"] == "grade"):
            hint, named = hints[grade["move"]], grade["hint_parts"] or grade["best_parts"]
            asides.add(grade["aside"])
            if grade["aside"] != "match" or grade["verdict"] not in ("best", "fine"):
                assert named["text"][:3] in (hint[:3], hint[2::-1])
    assert asides >= {None, "match"}


@quickly
def test_a_count_that_wins_the_match_is_never_a_slip():
    excused = 0
    for seed in range(10):
        played = random_round("all-fives", 2, seed, moves=0)
        played = played._replace(opening_scores=(195, 195)).redealt(played.deal)
        while played.turn is not None:
            played = played.play(choose(played.view(played.turn), "casual"))
        for each in filter(None, grade_round(played, played.history[-1].seat, NAMES)):
            if each.move == len(played.history) and played.history[-1].points:
                assert not each.is_slip
                excused += not each.counted
    assert excused


@quickly
def test_a_move_is_priced_on_other_deals_than_it_was_chosen_on(monkeypatch):
    samples = []

    def noted(*args):
        samples.append(list((yield from guess_worlds(*args))))
        return iter(samples[-1])

    for module in (search, net_pricing):
        monkeypatch.setattr(module, "guess_worlds", noted)
    view = (match := new_match("draw-61", 2, "fresh")).view(match.turn)
    finished(appraisal.appraise(view, view.legal_moves()[0]))
    choosing, fresh = samples
    assert not set(choosing) & set(fresh)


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
                assert finished(outlook(at.view(1))) == -margin(at) + lead(at)
                for move in at.legal_moves() if len(at.legal_moves()) > 1 else ():
                    result = finished(appraisal.appraise(view, move))
                    assert result.exact
                    assert result.prices[move].loss == sign * (margin(at) - margin(at.play(move)))
                    assert result.expected == sign * (margin(at) - lead(at))
                    assert margin(at.play(result.chosen)) == margin(at)
                    assert result.chosen == choose(view) or result.aside == "match"
                    losses.append(result.prices[move].loss)
    assert max(losses) > 0


@quickly
def test_going_out_on_either_end_loses_only_the_count():
    losses = []
    for seed in range(150):
        *_, at, _ = random_round("all-fives", 3, seed).positions()
        if len(at.hands[at.turn]) == 1 and len(moves := at.legal_moves()) > 1:
            counts = [at.chain.lay(move).points for move in moves]
            for move, count in zip(moves, counts, strict=True):
                result = finished(appraisal.appraise(at.view(at.turn), move))
                losses.append(result.prices[move].loss)
                assert losses[-1] == max(counts) - count
    assert min(losses) == 0 < max(losses)


def lead(played):
    return played.scores[0] - played.scores[1]


@pytest.mark.parametrize(
    ("loss", "error", "verdict"),
    [
        (0.4, 0, "fine"),
        (9, 5, "fine"),
        (1, 0, "inaccuracy"),
        (9, 2.5, "inaccuracy"),
        (3, 0.5, "mistake"),
        (8, 1, "blunder"),
    ],
)
def test_a_loss_inside_the_noise_is_no_mistake(loss, error, verdict):
    assert verdict_on(loss, error) == verdict
