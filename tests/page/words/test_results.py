"""What is said of a finished round is true of it."""

from dataclasses import replace
from itertools import islice

import pytest

from doublesix.tiles import count_pips
from doublesix_page.words import sums
from doublesix_page.words.moves import move_told
from doublesix_page.words.results import match_result, round_result
from endings import earned, finished, first, told


def held(played):
    return [count_pips(hand) for hand in played.hands]


def blocker(played):
    return played.history[-1].seat if played.award.out is None else None


def duel(played, sign):
    """Seat 0 blocked, holding fewer pips than seat 1 (-1), as many (0) or more (1)."""
    own, rival = held(played)[:2]
    return blocker(played) == 0 and (own > rival) - (own < rival) == sign


def lighter_hand_heavier_side(played):
    award = played.award
    return award.out is None and award.winner == 2 and award.pips[0] > award.pips[1]


@pytest.mark.parametrize(
    ("preset", "seats", "wanted", "said"),
    [
        ("block", 2, lambda r: r.award.out == 0, "You won the round by going out"),
        ("partners", 4, lambda r: r.award.out == 3, "The other side won the round: Di went out"),
        (
            "dominican",
            4,
            lambda r: duel(r, -1),
            "Your side won the block: the blocker held fewer pips than the next player",
        ),
        (
            "dominican",
            4,
            lambda r: duel(r, 0),
            "Your side won the block: the blocker wins a tie with the next player",
        ),
        (
            "dominican",
            4,
            lambda r: duel(r, 1),
            "The other side won the block: the blocker held more pips than the next player",
        ),
        (
            "cuban",
            4,
            lighter_hand_heavier_side,
            "Your side won the block: Cy had the lightest hand",
        ),
        (
            "federation",
            4,
            lambda r: r.award.out is None and r.award.side == 1,
            "The other side won the block: fewest pips, {pips[1]} against {pips[0]}",
        ),
        ("jamaican", 4, lambda r: r.tied, "Nobody won the block: each side has a hand of {low}"),
        (
            "cut-throat",
            4,
            lambda r: r.tied,
            "Nobody won the block: the low count, {low}, is shared",
        ),
        ("fives-and-threes", 2, lambda r: r.tied, "Blocked: nobody can play"),
        (
            "fives-and-threes",
            2,
            lambda r: r.award and r.award.out == 1,
            "Bo went out, for one point more",
        ),
        (
            "fives-and-threes",
            2,
            lambda r: r.award and r.award.out == 1 and not r.history[-1].points,
            "Bo went out",
        ),
        ("mexican-train-9", 3, lambda r: r.award.out == 2, "Cy went out"),
    ],
)
def test_one_sentence_says_who_won_and_why(preset, seats, wanted, said):
    match = first(preset, seats, wanted)
    played = match.round
    assert round_result(told(match)) == said.format(pips=played.award.pips, low=min(held(played)))


@pytest.mark.parametrize(
    ("preset", "seats", "options"),
    [
        ("block-61", 3, {}),
        ("block-61", 4, {"partners": True, "blocked": "hand"}),  # the award can fall below 0
        ("all-fives", 4, {"partners": True, "subtract": True}),
        ("dominican", 4, {}),
        ("puerto-rican", 4, {}),
        ("cuban", 4, {}),
        ("jamaican", 4, {}),
        ("cut-throat", 4, {}),
    ],
)
def test_the_lines_of_a_sum_come_to_what_the_engine_paid(preset, seats, options):
    for match in islice(finished(preset, seats, options), 40):
        state, played = told(match), match.round
        ending, paid = state["ending"], [0] * match.rules.sides
        for step in played.history[:-1]:  # the last tile's count is in the sum
            paid[match.rules.side_of(step.seat)] += step.points
        if total := sums.total(state, ending):
            side, points = total
            pips = sum(held(played)[seat] for seat in ending["award"]["counted"])
            assert pips + sum(line[1] for line in sums.sum_lines(state, ending)) == points
            assert paid[side] + points == played.gains[side]
            paid[side] += points
        aside = sum(line[1] for line in sums.other_lines(state, ending))
        assert sum(paid) + aside == sum(played.gains)


def test_a_sum_says_whose_pips_and_ends_in_one_score():
    match = first("block-61", 3, lambda r: r.award.subtracted and r.award.side == 1)
    mine, own, third = held(match.round)
    assert sums.award_sum(told(match)) == (
        f"Pips counted: {mine} from you and {third} from Cy. "
        f"Less the winner's own pips: \u2212{own}. Bo scored {mine + third - own}."
    )
    match = first("all-fives", 2, lambda r: r.award and (r.award.unrounded, r.award.out) == (8, 0))
    said = "Pips counted: 8 from Bo. To the nearest five: +2. You scored 10."
    assert sums.award_sum(told(match)) == said


def test_a_reset_and_a_tie_say_what_follows():
    match = first("jamaican", 4, lambda r: r.wiped and r.ties and r.award.side == 0)
    assert sums.award_sum(told(match)) == (
        "The round: +1. After a tie: +1. Your side scored 2. "
        "Every side has now scored, so all go back to 0."
    )
    tied = told(first("jamaican", 4, lambda r: r.tied))
    assert sums.award_sum(tied) == "Nobody scores, and the next round is worth 2."


def moves_told(match):
    state = told(match)
    return " ".join(move_told(state, entry) for entry in state["log"])


def test_a_bonus_is_called_by_name_on_the_move_that_earns_it():
    match = first("dominican", 4, lambda r: earned(r) == ["corrido"] and r.bonuses[0].side == 0)
    assert "passed. Corrido! Your side: +25. " in moves_told(match)
    match = first("puerto-rican", 4, lambda r: earned(r) == ["capicua"] and r.award.side == 1)
    assert moves_told(match).endswith(". Capicú! The other side: +100.")


def test_what_would_pass_the_target_is_said_to_be_unpaid():
    def three_passes(played):
        return "play pass pass pass" in " ".join(step.move.kind for step in played.history)

    match = first("dominican", 4, three_passes, {"target": 25})
    assert "Corrido, but it cannot win a match, so it is not paid." in moves_told(match)
    fifteen = lambda r: any(sum(each.chain.terms) == 15 for each in list(r.positions())[1:-1])  # noqa: E731
    match = first("fives-and-threes", 2, fifteen, {"target": 7})
    assert "8 would pass the target, so it scores nothing." in moves_told(match)


def test_a_match_is_won_by_a_score_or_given_up():
    match = first("all-fives", 2, lambda r: r.award is None and r.history[-1].seat == 1)
    assert round_result(told(match)) == "Bo's play reached the target"
    assert match_result(told(match)) == "Bo won the match, {1} to {0}".format(*match.scores)
    scoring = next(one for one in match.round.positions() if one.history and one.history[-1].points)
    given_up = told(replace(match, round=scoring), resigned=0)
    assert round_result(given_up) == match_result(given_up) == "You resigned"
