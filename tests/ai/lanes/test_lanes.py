"""The lanes against the rules engine and the exact counts, one lane at a time."""

from itertools import combinations
from math import sqrt
from random import Random
from statistics import fmean, pstdev

import pytest

from doublesix import Move, new_match
from doublesix.moves import PASS
from doublesix.rules import rules_for
from doublesix_ai import choose
from doublesix_ai.chance import Chance
from doublesix_ai.inference.beliefs import Beliefs, odds
from doublesix_ai.inference.conventions import shown_by
from doublesix_ai.kernel.position import Uncovered
from doublesix_ai.lanes import numbers
from doublesix_ai.lanes.comparison import Comparison
from doublesix_ai.lanes.dealing import Dealer
from doublesix_ai.lanes.features import cells_of
from doublesix_ai.lanes.policy import policy_for
from doublesix_ai.lanes.reading import read
from doublesix_ai.lanes.rounds import covers
from doublesix_ai.levels.general import imagined
from doublesix_ai.levels.goals import Margin, MatchOdds
from doublesix_ai.masks import mask_of
from doublesix_tools.finishing import finished

TABLES = [
    *[(preset, 4, {}) for preset in ("partners", "federation", "dominican", "puerto-rican")],
    *[(preset, 4, {}) for preset in ("cuban", "jamaican", "cut-throat", "brazilian")],
    *[("block-61", seats, {}) for seats in (2, 3, 4)],
    *[("fives-and-threes", seats, {}) for seats in (2, 3, 4)],
    ("fives-and-threes", 4, {"partners": True, "target": 9}),
    ("block", 3, {"hand": 1}),
    ("block", 2, {"hand": 5, "capicua": 30, "chuchazo": 50, "premios": True, "count": "all"}),
    ("block", 4, {"corrido": 20, "target": 30, "blocked": "blocker", "subtract": True}),
    ("block", 3, {"blocked": "hand", "tally": "rounds", "target": 3, "key": True}),
    ("partners", 4, {"hand": 4, "blocked": "hand", "subtract": True}),
    ("dominican", 4, {"hand": 3, "target": 40}),
    ("jamaican", 4, {"key": False, "finishes": "both-ends", "ties": "ignore"}),
]


def value_in(number, lane):
    return sum((digit >> lane & 1) << place for place, digit in enumerate(number))


def hands_in(hands, lane):
    return [value_in(hand, lane) for hand in hands]


def move_in(play, lane, leads):
    if not (play.west | play.east) >> lane & 1:
        return PASS
    inner, outer = (value_in(half, lane).bit_length() - 1 for half in (play.inner, play.outer))
    return Move("play", inner, outer, "" if leads else "W" if play.west >> lane & 1 else "E")


def test_arithmetic_is_that_of_each_lane():
    coins, lanes = Random(0).getrandbits, (1 << 200) - 1
    a, b, c = [coins(200), 0, coins(200), coins(200)], [coins(200) for _ in range(3)], [coins(200)]
    found = numbers.total([a, b, c, a]), numbers.times(a, b), numbers.subtract(numbers.add(a, b), b)
    best = numbers.highest([a, b], [lanes, lanes], lanes)
    for lane in range(200):
        x, y, z = (value_in(each, lane) for each in (a, b, c))
        assert [value_in(each, lane) for each in found] == [2 * x + y + z, x * y, x]
        assert value_in([numbers.greater(a, b), *best], lane) == (x > y) + 2 * (x >= y) + 4 * (
            y >= x
        )
    assert numbers.dot(a, b) == sum(value_in(a, lane) * value_in(b, lane) for lane in range(200))


def replayed_in_the_engine(view, first, seed):
    """Checks each lane's moves and points, and yields the rounds as they ended."""
    comparison = Comparison(view, MatchOdds(view), Chance(seed))
    finished(comparison.batch([first], 64))
    results, _, weights, _ = comparison.latest[first]
    by_points, pooled = results.by_points(), results.by_points(apart=0)
    for lane in range(64):
        if not value_in(weights, lane):
            continue
        hands = hands_in(results.rounds.hands, lane)
        moves = []
        for seat, play, *_ in results.turns:
            move = move_in(play, lane, leads=not view.chain.length and set(moves) <= {PASS})
            hands[seat] |= mask_of([move.tile] if move != PASS else [])
            moves.append(move)
        undealt = Beliefs(view).unseen & ~sum(hands)
        played = imagined(view, (*hands, undealt), Chance(0))
        for move in moves:
            if played.turn is None:
                assert move == PASS
            else:
                played = played.play(move)
        assert played.turn is None
        assert by_points[played.gains] >> lane & 1
        own, *others = played.gains
        assert pooled[own, *[0] * (len(others) - 1), sum(others)] >> lane & 1
        yield played


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_lane_is_played_and_paid_as_by_the_engine(table, random_round):
    for seed in range(4):
        positions = random_round(*table, seed)[:-1]
        played = positions[(0, 0, len(positions) // 3, -2)[seed] % len(positions)]
        view = played.view(played.turn if seed % 2 else 0)
        assert list(replayed_in_the_engine(view, (None, *view.legal_moves())[-(seed % 2)], seed))


def test_every_bonus_is_paid_as_by_the_engine(random_round):
    seen = set()
    for preset in ("dominican", "puerto-rican", "jamaican", "brazilian"):
        for seed in (1, 3, 5):
            options = {"hand": 5} if preset == "puerto-rican" else {}
            view = random_round(preset, 4, options, seed)[0].view(0)
            for played in replayed_in_the_engine(view, None, seed):
                seen |= {bonus.name for bonus in played.bonuses}
    assert seen == {
        *("corrido", "salida", "capicua", "chuchazo", "premio", "key", "after-tie"),
        *("carroca", "la-e-lo", "cruzada"),
    }


def test_a_corrido_that_is_in_the_score_is_not_paid_again(random_round):
    rounds = (
        at for seed in range(40) for at in random_round("dominican", 4, {"hand": 4}, seed)[:-1]
    )
    played = next(
        at for at in rounds if at.bonuses and at.bonuses[-1][::3] == ("corrido", len(at.history))
    )
    assert list(replayed_in_the_engine(played.view(played.turn), None, 0))


def test_the_cells_say_what_the_seat_to_move_knows(random_round):
    for played in random_round("jamaican", 4, {}, 1)[4:-1:3]:
        view, hands = played.view(played.turn), list(map(mask_of, played.hands))
        one_lane = [[hand >> tile & 1 for tile in range(28)] for hand in hands]
        rounds, _ = finished(read(view, one_lane, 1, 1, policy_for(view.rules)))
        by_number, by_end = cells_of(rounds)
        assert by_end == [by_number[end.number] for end in view.chain.ends]
        beliefs, shown = Beliefs(view), shown_by(view.rules, view.history)
        for number, cells in enumerate(by_number):
            suit = beliefs.masks.suits[number]
            held, unseen = (
                min((each & suit).bit_count(), 4) for each in (hands[view.seat], beliefs.unseen)
            )
            assert cells[7:32] == [cell == 5 * held + unseen for cell in range(25)]
            passed = [cells[35 + 6 * later] | cells[36 + 6 * later] for later in range(3)]
            assert passed == [number in shown[(view.seat + n) % 4].passed for n in (1, 2, 3)]


@pytest.mark.parametrize(
    ("preset", "seats", "made"),
    [("block", 2, 0), ("block", 3, 9), ("partners", 4, 4), ("dominican", 4, 17), ("cuban", 4, 30)],
)
def test_tiles_lie_as_often_as_the_exact_counts_say(preset, seats, made, random_round):
    width = 16_384
    for seed in range(3):
        played = random_round(preset, seats, {}, seed)[:-1][: made + 1][-1]
        for view in map(played.view, range(2)):
            dealer = Dealer(Beliefs(view))
            hands = dealer.deal(width, Chance(seed))
            fitting = dealer.fitting(hands, (1 << width) - 1)
            for hand, size in zip(hands, view.hand_sizes, strict=True):
                assert list(numbers.split(numbers.total([h] for h in hand), fitting)) == [size]
            count = fitting.bit_count()
            for tile, chances in odds(view).items():
                for hand, chance in zip(hands, chances, strict=True):
                    share = (hand[view.rules.tiles.index(tile)] & fitting).bit_count() / count
                    assert abs(share - chance) <= 5 * sqrt(chance * (1 - chance) / count)


def test_two_tiles_lie_together_as_often_as_by_chance():
    view = new_match("federation", 4, "pairs").view(0)
    hand = [lanes for lanes in Dealer(Beliefs(view)).deal(16_384, Chance(0))[1] if lanes]
    for one, other in combinations(hand, 2):
        assert (one & other).bit_count() / 16_384 == pytest.approx(7 / 21 * 6 / 20, abs=0.012)


def test_the_error_is_the_spread_between_seeds_and_it_narrows(random_round):
    played = next(
        at for at in random_round("federation", 4, {}, 2)[12:] if len(at.legal_moves()) > 2
    )
    view, leads = played.view(played.turn), []
    moves, goal = view.legal_moves()[::2][:2], Margin(view)
    for seed in range(24):
        comparison = Comparison(view, goal, Chance(seed))
        finished(comparison.batch(moves, 2_048))
        leads.append(comparison.lead(*moves))
    means, errors = zip(*leads, strict=True)
    assert 0.6 < pstdev(means) / fmean(errors) < 1.5
    for _ in range(8):
        finished(comparison.batch(moves, 2_048))
    assert comparison.lead(*moves).error < fmean(errors) / 2


@pytest.mark.parametrize("level", ["eager", "casual"])
def test_reading_favours_the_tiles_that_were_really_held(level):
    read_shares, plain_shares = [], []
    for seed in range(12):
        match = new_match("partners", 4, str(seed))
        for _ in range(13):
            match = match.play(choose(match.view(match.turn), level))
        view = match.view(0)
        hands = Dealer(Beliefs(view)).deal(2_048, Chance(seed))
        _, weights = finished(read(view, hands, (1 << 2_048) - 1, 2_048, policy_for(view.rules)))
        for seat in (1, 2, 3):
            for tile in match.round.hands[seat]:
                lanes = hands[seat][view.rules.tiles.index(tile)]
                read_shares.append(numbers.dot(weights, [lanes]) / numbers.dot(weights, [-1]))
                plain_shares.append(odds(view)[tile][seat])
    assert fmean(read_shares) > fmean(plain_shares) + 0.01


@pytest.mark.parametrize(
    "table", [("draw", 2), ("all-fives", 2, {"reserve": "all"}), ("matador", 2, {"reserve": "all"})]
)
def test_the_lanes_refuse_what_they_do_not_cover(table):
    assert not covers(rules_for(*table))
    view = new_match(*table[:2], "covers", *table[2:]).view(0)
    with pytest.raises(Uncovered):
        Comparison(view, Margin(view), Chance(0))
