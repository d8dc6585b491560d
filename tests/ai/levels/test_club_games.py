"""The levels value what each table pays, and keep a partner's conventions."""

import runpy
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from doublesix import Rules, new_match, replay
from doublesix.moves import PASS
from doublesix.round import Round
from doublesix.rules import rules_for
from doublesix.shuffle import shuffle
from doublesix.tiles import TILES
from doublesix_ai import LEVELS, choose
from doublesix_ai.chance import Chance
from doublesix_ai.coach.evaluation import evaluate
from doublesix_ai.inference import reading
from doublesix_ai.inference.beliefs import Beliefs, notes
from doublesix_ai.levels.general import imagined
from doublesix_ai.levels.goals import Margin, goal_of
from doublesix_ai.levels.methods import Method
from doublesix_ai.levels.search import Search, distinct_options
from doublesix_ai.masks import mask_of
from doublesix_ai.net.scoring import net_for

BENCHMARK = runpy.run_path(str(Path(__file__).parents[3] / "tools/benchmarks/conventions.py"))
SEARCHING = LEVELS[3:]


def set_up(preset, hands, moves="", scores=None, **options):
    """Round two, led by seat 0. The hands are given in order, between bars."""
    first, seats = hands.replace("|", " ").split(), hands.count("|") + 1
    options |= {"hand": len(first) // seats}
    rules = rules_for(preset, seats, options)
    deal = first + [str(tile) for tile in rules.tiles if str(tile) not in first]
    entry = {"deal": deal, "leader": 0, "moves": moves.split(", ") if moves else []}
    start = {"round": 2, "scores": scores or [0] * rules.sides}
    record = {"format": 1, "preset": preset, "seats": seats, "options": options, "start": start}
    match = replay(record | {"rounds": [entry]})
    return match.view(match.turn)


@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_target_is_hit_and_not_passed(level, quick_grader):
    # 6-6 counts 12 for 4, 6-3 counts 9 for 3, and 5-5 counts 10 for 2.
    hands = "6-6 6-3 5-5 | 1-0 2-0 2-1"
    assert str(choose(set_up("fives-and-threes", hands, scores=[58, 50]), level)) == "6-3"
    assert str(choose(set_up("fives-and-threes", hands, scores=[59, 50]), level)) == "5-5"


@pytest.mark.parametrize("level", SEARCHING)
def test_the_last_tile_is_kept_for_a_chuchazo(level):
    hands = "1-0 0-0 1-1 | 6-6 5-5 4-4"
    view = set_up("block-61", hands, "1-0, pass", target=1000, chuchazo=100)
    assert str(choose(view, level).tile) == "1-1"


@pytest.mark.parametrize("level", LEVELS[2:])
def test_a_double_is_kept_for_a_cruzada(level):
    # 5-3 leaves 3s at both ends for 3-3. The other seat is stuck whatever is played.
    hands, options = "5-3 6-3 6-5 3-3 | 0-0 1-1 1-0 2-2", {"tally": "rounds", "target": 6}
    view = set_up("block-61", hands, "6-3, pass, 6-5 W, pass", finishes="graded", **options)
    assert str(choose(view, level)) == "5-3 W"


@pytest.mark.parametrize("level", ["eager", "casual"])
def test_a_five_that_does_not_get_you_in_is_worth_nothing(level):
    def lead(score):
        view = set_up(
            "bones", "4-1 6-3 6-1 4-3 | 0-0 1-0 2-0 3-0", scores=[score, 10], reserve="all"
        )
        return str(choose(view, level))

    assert lead(10) == "4-1"
    assert lead(0) != "4-1"


def test_master_values_a_five_only_once_it_is_in():
    def worth_of_the_five(score):
        view = set_up("bones", "4-1 6-3 | 0-0 1-0", scores=[score, 10], reserve="all")
        values = {
            str(each.move): each.value for each in next(filter(None, evaluate(view))).candidates
        }
        return values["4-1"] - values["6-3"]

    assert worth_of_the_five(10) - worth_of_the_five(0) == pytest.approx(5, abs=2)


def test_under_six_love_it_matters_who_wins_the_round():
    view = set_up("cut-throat", "6-6 | 5-5 | 4-4 | 3-3", scores=[1, 5, 1, 0])
    goal = goal_of(view, for_match=True)
    leader, third, last = (
        goal.worth(tuple(int(n == seat) for n in range(4))) for seat in (1, 2, 3)
    )
    assert leader < third < last
    assert Margin(view).worth((0, 1, 0, 0)) == Margin(view).worth((0, 0, 0, 1))


@pytest.mark.parametrize("level", ["casual", "master"])
def test_a_strong_hand_leads_and_a_weak_one_passes_the_lead(level):
    assert choose(jamaican("6-6 6-5 6-4 6-3 5-4 3-2 1-0"), level) != PASS
    weak = jamaican("6-1 5-3 4-0 2-1 3-0 5-2 6-4")  # Master's estimates of a lead are noisy
    assert any(choose(weak, level, seed) == PASS for seed in range(3))


def jamaican(hand, moves=""):
    rest = " ".join(str(tile) for tile in TILES if str(tile) not in hand)
    return set_up("jamaican", f"{hand} | {rest} | |", moves)


def test_passing_the_lead_shows_nothing():
    assert notes(jamaican("6-1 5-3 4-0 2-1 3-0 5-2 6-4", "pass")) == ((),) * 4


def test_casual_seldom_covers_its_partners_suit():
    assert BENCHMARK["share_covered"]("casual", "partners", 50).mean < 0.15
    assert BENCHMARK["share_covered"]("eager", "partners", 50).mean > 0.3


@pytest.mark.parametrize(("behind", "kept"), [(0, True), (8, True), (2_000, False)])
def test_a_search_keeps_convention_only_within_its_noise(behind, kept):
    hands = "6-6 1-0 | 6-2 2-0 | 6-1 2-1 | 4-4 3-3"
    view = set_up("partners", hands, "6-6, 6-2 E")
    position, options = distinct_options(view)
    covers, respects = (options[move] for move in sorted(options, key=lambda move: -move.inner))
    search = Search(view, position, [covers, respects], Method(64, 0), Margin(view))
    search._results = {covers: [behind] * 64, respects: [0] * 64}
    assert search.conventional() is (respects if kept else covers)


def test_a_conventional_partner_is_read_better_as_one(monkeypatch):
    def weight_on_truth():
        shares = []
        for played in rounds:
            view, chance = played.view(0), Chance(0)
            reader, beliefs = reading.Reader(view, net_for(view.rules), chance), Beliefs(view)
            truth = reader._likelihood(2, mask_of(played.hands[2]))
            deals = islice(beliefs.sample(beliefs.deals(), 20, chance), 20)
            shares.append(truth / (truth + sum(reader._likelihood(2, hands[2]) for hands in deals)))
        return sum(shares)

    rounds = []
    for seed in range(40):
        match = new_match("partners", 4, str(seed), {"hand": 6, "reserve": 3})
        while match.round.chain.length < 14 and match.turn is not None:
            match = match.play(choose(match.view(match.turn), "casual"))
        rounds += [match.round] * (match.turn is not None)
    as_partner = weight_on_truth()
    monkeypatch.setattr(reading, "have_conventions", lambda rules: False)
    assert as_partner > weight_on_truth()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "changes", [{"top": 12}, {"top": 9, "ends_score": "fives", "spinner": True}]
)
def test_rules_without_a_kernel_or_a_net_are_played_all_the_same(level, changes, quick_grader):
    rules = replace(Rules(2, 5, "rotating", "all", False, 1000), **changes)
    played = Round.dealt(rules, 1, shuffle("wide", rules.tiles), 0, (0, 0), False)
    while played.turn is not None:
        played = played.play(choose(played.view(played.turn), level))
    assert played.award


def test_the_slow_search_imagines_rounds_that_look_the_same():
    played = new_match("dominican", 4, "imagined").round
    for _ in range(9):
        played = played.play(played.legal_moves()[0])
    view = played.view(played.turn)
    twin = imagined(view, (*map(mask_of, played.hands), 0), Chance(0))
    assert replace(twin.view(view.seat), bonuses=view.bonuses) == view
    assert twin.hands == played.hands
