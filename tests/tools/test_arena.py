import json
from random import Random

import pytest

from doublesix import new_match
from doublesix_tools.arena import figures, outside
from doublesix_tools.arena.games import Pairing, play_deal
from doublesix_tools.cli import main


def arena(capsys, *words):
    assert main(["arena", "--jobs", "1", "--matches", "--target", "20", "--json", *words]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(("preset", "seats"), [("draw", 2), ("all-fives", 3), ("partners", 4)])
def test_pairing_cancels_the_deal(preset, seats):
    pairing = Pairing("eager", "eager", preset, seats, {}, "mirror", False)
    deals = [play_deal(pairing, number)[1] for number in range(5)]
    assert {len(games) for games in deals} == {pairing.rules.sides}
    assert any(games[0][0][0] for games in deals)
    assert figures.points_a_round(deals) == pytest.approx((0, 0))


def test_the_better_player_is_ahead_whatever_the_number_of_jobs(capsys):
    words = ("casual", "gentle", "--preset", "all-fives", "--deals", "30")
    result = arena(capsys, *words)
    assert result == arena(capsys, *words, "--jobs", "2")
    assert result["points_a_round"]["mean"] > result["points_a_round"]["error"] > 0
    assert result["matches_won"]["mean"] > 0.5
    assert result["rounds"] >= 2 * result["deals"] == 60


def test_resampled_match_rates_are_labelled(capsys):
    assert main(["arena", "eager", "gentle", "--deals", "4", "--jobs", "1", "--target", "1"]) == 0
    assert "(resampled from the rounds)" in capsys.readouterr().out


def test_a_log_resumes_a_run(tmp_path, capsys):
    log, players = tmp_path / "log", ("eager", "gentle")
    arena(capsys, *players, "--deals", "3", "--log", str(log))
    arena(capsys, "casual", "gentle", "--deals", "2", "--log", str(log))
    resumed = arena(capsys, *players, "--deals", "5", "--log", str(log))
    assert resumed == arena(capsys, *players, "--deals", "5")
    assert len(log.read_text().splitlines()) == 7


def test_a_file_that_is_no_log_is_left_alone(tmp_path, capsys):
    path = tmp_path / "notes"
    path.write_text("[1]")
    assert main(["arena", "--log", str(path)]) == 2
    assert "is not an arena log" in capsys.readouterr().err
    assert path.read_text() == "[1]"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--deals 1", "--deals must be 2 to"),
        ("--jobs 0", "--jobs must be 1 to"),
        ("--seats 5", "block is played at 2 or 3 or 4 seats"),
        ("--hand 15", "need more than the set's 28 tiles"),
        ("--seed " + "x" * 51, "--seed must be at most 50"),
        ("master ismcts --preset draw", "ismcts plays only --preset block"),
    ],
)
def test_bad_arguments_are_refused(words, message, capsys):
    assert main(["arena", *words.split()]) == 2
    assert message in capsys.readouterr().err


def test_a_missing_extra_is_named(monkeypatch, capsys):
    monkeypatch.setattr(outside, "find_spec", lambda module: None)
    assert main(["arena", "master", "ismcts"]) == 2
    assert "pip install '.[arena]'" in capsys.readouterr().err


def test_intervals_cover_the_truth_nineteen_times_in_twenty():
    chance = Random(0)
    samples = ([chance.gauss(2, 5) for _ in range(100)] for _ in range(400))
    estimates = [figures.ratio(sample, [1] * 100) for sample in samples]
    assert 0.92 < sum(abs(mean - 2) < error for mean, error in estimates) / 400 < 0.98


@pytest.mark.parametrize("times", [1, 20])
def test_resampled_matches_follow_the_odds_of_a_race(times):
    # Winning three rounds in four, first to two: 27 matches in 32.
    deals = [[[[50, 0]], [[50, 0]]], [[[50, 0]], [[0, 50]]]] * 50 * times
    mean, error = figures.resampled_match_wins(deals, 100)
    assert mean == pytest.approx(27 / 32, abs=0.01)
    # The doubt about the deals, and that of the 40,000 matches strung from them.
    doubt = (1.125 * 0.025) ** 2 / times + 27 / 32 * 5 / 32 / 40_000
    assert error == pytest.approx(1.96 * doubt**0.5, rel=0.15)


@pytest.mark.parametrize("seed", range(5))
def test_openspiel_is_shown_the_same_game(seed):
    pytest.importorskip("pyspiel")
    chance, played = Random(seed), new_match("block", 2, str(seed)).round
    while (played := played.play(chance.choice(played.legal_moves()))).turn is not None:
        if played.legal_moves()[0].kind == "play":
            state = outside.spiel_state(played.view(0), played.hands)
            actions = {outside.spiel_action(played.turn, move) for move in played.legal_moves()}
            assert (state.current_player(), set(state.legal_actions())) == (played.turn, actions)
    state = outside.spiel_state(played.view(0), played.hands)
    assert state.returns()[0] == played.scores[0] - played.scores[1]


@pytest.mark.parametrize("seed", range(5))
def test_the_dominoes_package_is_shown_the_same_game(seed):
    pytest.importorskip("dominoes")
    chance, played = Random(seed), new_match("partners", 4, str(seed)).round
    while (played := played.play(chance.choice(played.legal_moves()))).turn is not None:
        if played.legal_moves()[0].kind == "play":
            game = outside.dominoes_game(played.view(0), played.hands)
            assert (game.turn, len(game.moves)) == (played.turn, len(played.history))
            ends = [end.number for end in played.chain.ends]
            assert [game.board.left_end(), game.board.right_end()] == ends


@pytest.mark.parametrize(
    ("bot", "module", "preset", "seats", "after"),
    [("ismcts", "pyspiel", "block", 2, 1), ("alphabeta", "dominoes", "partners", 4, 16)],
)
def test_the_outside_bots_make_legal_and_repeatable_moves(
    bot, module, preset, seats, after, monkeypatch
):
    pytest.importorskip(module)
    monkeypatch.setattr(outside, "SIMULATIONS", 20)
    match, asked = new_match(preset, seats, "bots"), 0
    while match.turn is not None:
        move, view = match.legal_moves()[0], match.view(match.turn)
        if len(view.legal_moves()) > 1 and not 8 <= len(view.history) < after:
            move, asked = outside.OUTSIDE[bot](view, 1), asked + 1
            assert move == outside.OUTSIDE[bot](view, 1)
        match = match.play(move)
    assert asked > 2
