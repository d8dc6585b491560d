"""A reason's figures are checked by playing the same moves on the rules engine."""

from itertools import permutations
from random import Random

import pytest

from doublesix import new_match
from doublesix.moves import DRAW, PASS
from doublesix_ai.coach.contrasts import contrast, proved
from doublesix_ai.coach.sequels import Sequel, sequel_of
from doublesix_ai.kernel.playouts import HABITS, by_policy
from doublesix_ai.kernel.position import NO_TARGET, retrace, stack
from doublesix_ai.levels.search import distinct_options
from doublesix_ai.masks import bit_of, mask_of

NAMES = ("P0", "P1", "P2", "P3")
NOTHING = Sequel._make([0] * len(Sequel._fields))


def refereed(start, trail):
    """What a trail comes to, by the rules engine alone."""
    played, rules, mover, turns = start, start.rules, start.turn, {}
    for _, _, _, play in trail:
        if played.turn is None:
            break
        seat, (*_, (position, _)) = played.turn, retrace(played.view(played.turn))
        legal = played.legal_moves()
        move = next(each for each in legal if position.play_for(played.chain, each) == play)
        played = played.play(move)
        if turns or seat != mover:
            turn = turns.setdefault((seat - mover) % rules.seats, [set(legal) <= {DRAW, PASS}])
            turn += [played.history[-1].points] * (move != DRAW)
    award, ours = played.award, rules.side_of(mover)
    stuck, counts = ([turns.get(n, (False, 0))[k] for n in range(3)] for k in (0, 1))
    blocked, paid_to_others = award.out is None, award.side not in (None, ours)
    return Sequel(
        # The kernel passes round a blocked table, where the engine stops at once.
        next_stuck=stuck[1] or (blocked and 1 not in turns),
        partner_stuck=rules.partners and (stuck[2] or (blocked and 2 not in turns)),
        stuck=stuck[0] or (blocked and 0 not in turns),
        given=counts[1],
        taken=counts[0],
        out=not blocked and rules.side_of(award.out) == ours,
        others_out=not blocked and rules.side_of(award.out) != ours,
        block_won=blocked and award.side == ours and award.points > 0,
        block_lost=blocked and paid_to_others and award.points > 0,
        paid=award.points * paid_to_others,
        gained=award.points * (award.side == ours),
    )


@pytest.mark.parametrize(
    ("preset", "seats"), [("block", 2), ("draw", 3), ("all-fives", 2), ("partners", 4)]
)
def test_a_sequel_is_what_happened(preset, seats):
    seen = set()
    for seed in range(40):
        chance, at = Random(seed), new_match(preset, seats, str(seed), {"target": 9999}).round
        for _ in range(1 + seed % 7):
            at = at if at.turn is None else at.play(chance.choice(at.legal_moves()))
        if at.turn is None or at.legal_moves()[0].kind != "play":
            continue
        position, options = distinct_options(at.view(at.turn))
        stock = stack([bit_of(tile) for tile in at.boneyard][: position.stock])
        world, trail = (tuple(map(mask_of, at.hands)), stock), []
        needs = (NO_TARGET,) * at.rules.sides
        points, _ = by_policy(HABITS, position, world, next(iter(options.values())), needs, trail)
        sequel = sequel_of(trail, points, seats)
        assert sequel == refereed(at, trail)
        seen |= {field for field, value in sequel._asdict().items() if value}
    assert seen >= {"next_stuck", "stuck", "out", "others_out", "paid"}


def opening():
    """A lead, and two light tiles between which nothing can be told at sight."""
    view = (match := new_match("block-61", 2, "contrasts")).view(match.turn)
    plain = (move for move in view.legal_moves() if not move.tile.is_double)
    pair = next(
        pair for pair in permutations(plain, 2) if 0 <= pair[0].tile.pips - pair[1].tile.pips < 3
    )
    return view, *pair


def deals(field, times, of=100):
    return [NOTHING._replace(**{field: n < times}) for n in range(of)]


def test_the_figures_are_those_of_the_deals_and_never_favour_the_move_played():
    view, one, other = opening()
    sequels = deals("next_stuck", 71), deals("next_stuck", 18)
    phrase, idea, _ = contrast(view, one, other, sequels)
    stuck = f"raises the chance that P{1 - view.seat} cannot follow from 20% to 70%"
    assert (phrase.english(NAMES), idea) == (stuck, "squeeze")
    assert contrast(view, one, other, sequels[::-1]) is None


@pytest.mark.parametrize(("better", "played", "of"), [(50, 50, 100), (56, 50, 100), (3, 2, 5)])
def test_a_small_or_unsure_difference_is_no_reason(better, played, of):
    assert not contrast(*opening(), (deals("out", better, of), deals("out", played, of)))


@pytest.mark.parametrize(("times", "said"), [(0, "to 0%"), (1, "to 1%"), (98, "from 99%")])
def test_a_chance_is_never_rounded_into_a_certainty(times, said):
    sequels = sorted([deals("stuck", times), deals("stuck", 50)])
    assert said in str(contrast(*opening(), sequels).phrase)


def test_with_no_cause_to_name_the_reason_is_the_chance_of_winning():
    better = [NOTHING._replace(out=n < 7, block_won=7 <= n < 14) for n in range(100)]
    phrase, idea, _ = contrast(*opening(), (better, [NOTHING] * 100))
    assert (str(phrase), idea) == ("raises the chance of winning the round from 0% to 15%", None)


def test_the_lesson_is_to_shed_weight_only_if_the_better_tile_is_heavier():
    view, one, other = opening()
    sequels = [NOTHING._replace(paid=4)] * 9, [NOTHING._replace(paid=9)] * 9
    for better, played in ((one, other), (other, one), (one, one)):
        idea = contrast(view, better, played, sequels).idea
        assert idea == ("pips" if better.tile.pips > played.tile.pips else None)


def test_what_is_seen_at_sight_is_never_true_both_ways(table, random_round):
    same = [NOTHING] * 8
    for played in random_round(*table, 101)[:-1]:
        view = played.view(played.turn)
        for one, other in permutations(played.legal_moves()[-4:], 2):
            there, back = (
                contrast(view, *pair, (same, same)) for pair in ((one, other), (other, one))
            )
            assert not there or not back or there.phrase != back.phrase
            if there and there.idea == "scoring":
                assert played.play(one).history[-1].points > played.play(other).history[-1].points
            if there and there.idea == "finish":
                assert other.tile in played.play(one).hands[view.seat]
                assert other.tile.is_double
            if there and there.idea == "doubles":
                assert one.tile.is_double > other.tile.is_double


@pytest.mark.parametrize(
    ("most", "made", "said"),
    [
        (9, 4, "wins the round by 9 instead of 4"),
        (9, -4, "wins the round by 9 instead of losing it by 4"),
        (9, 0, "wins the round by 9 instead of tying it"),
        (0, -4, "ties the round instead of losing it by 4"),
        (-2, -4, "loses the round by only 2 instead of 4"),
    ],
)
def test_a_certain_ending_gives_both_results(most, made, said):
    assert str(proved(*opening(), most, made).phrase).startswith(said)
