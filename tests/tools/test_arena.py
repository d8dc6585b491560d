import json
from random import Random

import pytest

from doublesix import new_match
from doublesix.rules.tally import SixLove, Tally
from doublesix_ai import choose
from doublesix_tools.arena import figures, outside
from doublesix_tools.arena.games import Pairing, play_deal, play_round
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


def test_rounds_are_measured_where_they_are_tallied(capsys):
    words = "arena casual gentle --preset jamaican --target 2 --deals 6 --jobs 1 --matches"
    assert main(words.split()) == 0
    assert "rounds ahead" in capsys.readouterr().out
    # Six rounds won are no match if a loss wipes out five of them.
    wiped = [*[[1, 0]] * 5, [0, 1], [1, 0], [0, 1], *[[0, 1]] * 6]
    assert figures.match_wins([[wiped], [[[1, 0]] * 6]], SixLove(6)).mean == 0.5


def test_a_partner_takes_the_seat_across():
    pairing = Pairing("casual", "gentle", "dominican", 4, {}, "beside", False, "eager")
    for side in range(2):
        played = play_round(pairing, 1, side).round
        assert not played.forced_lead
        for before, (seat, move, _) in zip(played.positions(), played.history, strict=False):
            if seat == side:
                assert move == choose(before.view(seat), "casual")
            elif seat == side + 2 and move.kind == "play":
                assert move.tile.pips == max(other.tile.pips for other in before.legal_moves())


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
        ("--partner casual", "--partner needs a game in pairs"),
        ("--preset jamaican --capicua 25", "does not go with a tally of rounds"),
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
    mean, error = figures.resampled_match_wins(deals, Tally(100))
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
    chance, played = Random(seed), new_match("federation", 4, str(seed)).round
    while (played := played.play(chance.choice(played.legal_moves()))).turn is not None:
        if played.legal_moves()[0].kind == "play":
            game = outside.dominoes_game(played.view(0), played.hands)
            assert (game.turn, len(game.moves)) == (played.turn, len(played.history))
            ends = [end.number for end in played.chain.ends]
            assert [game.board.left_end(), game.board.right_end()] == ends
    result = outside.dominoes_game(played.view(0), played.hands).result
    assert result.points == played.gains[0] - played.gains[1]


def test_alphabeta_sheds_its_heaviest_tile_until_it_can_search():
    pytest.importorskip("dominoes")
    for seed in range(5):
        match = new_match("federation", 4, str(seed))
        view = match.view(match.turn)
        assert outside.alphabeta(view, seed).tile.pips == max(tile.pips for tile in view.hand)


@pytest.mark.parametrize(
    ("bot", "module", "preset", "seats", "after"),
    [("ismcts", "pyspiel", "block", 2, 1), ("alphabeta", "dominoes", "federation", 4, 16)],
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


@pytest.mark.parametrize("more", [(), ("--matches",)])
def test_where_the_lowest_total_wins_the_better_player_is_still_ahead(capsys, more):
    game = ("--preset", "mexican-train-9", "--rounds", "2", "--deals", "25", "--jobs", "1")
    assert main(["arena", "casual", "gentle", *game, *more, "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["points_a_round"]["mean"] > result["points_a_round"]["error"]
    assert min(result["rounds_won"]["mean"], result["matches_won"]["mean"]) > 0.5


@pytest.mark.parametrize(
    "words",
    [
        "--preset brazilian --finishes both-ends --ties ignore --target 2",
        "--preset bones --entry 15 --target 40",
        "--preset chicken-foot --arms 6 --rounds 1 --seats 5",
    ],
)
def test_a_games_own_house_rules_are_flags(capsys, monkeypatch, words):
    monkeypatch.setattr(figures, "_RESAMPLES", 2)
    assert main(["arena", "casual", "gentle", "--deals", "5", "--json", *words.split()]) == 0
    result = json.loads(capsys.readouterr().out)
    assert all(f"--{rule} {value}" in words for rule, value in result["options"].items())
    assert len(result["options"]) >= 2
    assert 0 < result["matches_won"]["mean"] < 1


def test_only_a_first_round_is_played_to_get_in():
    pairing = Pairing("eager", "eager", "bones", 2, {}, "in", False)
    starts = [play_round(pairing, number, 0).opening_scores for number in (0, 1, 5)]
    assert starts == [(0, 0), (10, 10), (0, 0)]
