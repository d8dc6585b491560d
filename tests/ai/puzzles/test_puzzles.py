"""The proofs, and the puzzles that come with the game."""

from collections import Counter

import pytest

from doublesix import new_match
from doublesix_ai import choose
from doublesix_ai.puzzles import series
from doublesix_ai.puzzles.proof import prove
from doublesix_ai.puzzles.setting import DIFFICULTIES, GAMES, REAL_MARGIN, puzzles, set_from
from doublesix_table.layouts import come_to_the_same
from minimax import like_rounds, margins

ALL = series.lines(series.SERIES) + series.lines(series.DAILY)


def test_the_series_rises_through_three_games_and_shares_no_deal_with_the_daily_puzzles():
    rows = [line.split() for line in series.lines(series.SERIES)]
    assert Counter(row[1] for row in rows) == dict.fromkeys(GAMES, 108)
    assert [row[0] for row in rows] == sorted(row[0] for row in rows)
    assert min(series.counts_by_difficulty()) >= 30
    assert len({tuple(line.split()[1:3]) for line in ALL}) == len(ALL) == 324 + 1500


@pytest.mark.parametrize("preset", GAMES)
def test_the_daily_puzzles_keep_to_their_game_and_difficulty_and_last_two_months(preset):
    for difficulty in range(1, DIFFICULTIES + 1):
        rows = {tuple(series.daily(preset, difficulty, day).split()) for day in range(60)}
        assert (len(rows), {row[1] for row in rows}) == (60, {preset})
        assert {abs(int(row[0]) - difficulty) for row in rows} in ({0}, {0, 1})


def test_stored_puzzles_are_still_puzzles_and_no_tap_hides_their_choice():
    for line in ALL[::25]:
        match, _ = series.read(line)
        puzzle = set_from(match)
        assert puzzle
        assert series.written(puzzle) == line
        for best in puzzle.proof.solution:
            plays = [move for move in match.legal_moves() if move.tile == best.tile]
            if come_to_the_same(match.view(match.turn), plays):
                assert set(plays) <= set(puzzle.proof.solution), line


@pytest.mark.parametrize("preset", GAMES)
def test_the_stored_puzzles_come_from_their_seed(preset):
    assert series.written(next(puzzles(preset, "series"))) in ALL


@pytest.mark.parametrize("preset", GAMES)
def test_plain_minimax_agrees_in_every_deal_that_fits(preset):
    lines = [line for line in series.lines(series.SERIES) if f" {preset} " in line]
    for line in lines[:80:4]:
        match, _ = series.read(line)
        view = match.view(match.turn)
        proof = prove(view)
        solution = set(map(str, proof.solution))
        rounds = list(like_rounds(match.round)) if preset == "partners" else [match.round]
        losses = []
        for values in map(margins, rounds):
            most = max(values.values())
            assert {move for move in values if values[move] == most} == solution
            losses += [most - values[move] for move in values if move not in solution]
        assert (proof.deals, proof.margin) == (len(rounds), min(losses))
        assert proof.margin >= REAL_MARGIN
        assert not solution & {str(choose(view, level)) for level in ("eager", "casual")}


def test_nothing_is_proved_while_the_best_move_depends_on_the_deal():
    outcomes = set()
    for seed in range(60):
        match = new_match("partners", 4, str(seed))
        while match.turn is not None:
            if len(match.legal_moves()) > 1 and sum(map(len, match.round.hands)) <= 7:
                best = [
                    {move for move in values if values[move] == max(values.values())}
                    for values in map(margins, like_rounds(match.round))
                ]
                proof = prove(match.view(match.turn))
                assert set(map(str, proof.solution if proof else ())) == set.intersection(*best)
                outcomes.add(bool(proof))
            match = match.play(match.legal_moves()[0])
    assert outcomes == {True, False}


@pytest.mark.parametrize(("preset", "seats"), [("draw", 2), ("block", 2), ("partners", 4)])
def test_nothing_is_proved_at_the_lead(preset, seats):
    match = new_match(preset, seats, "lead")
    assert prove(match.view(match.turn)) is None
