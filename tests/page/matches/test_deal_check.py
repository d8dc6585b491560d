import subprocess

import pytest

import doublesix
from doublesix_page.matches.deal_check import checks, shell_lines
from doublesix_table.players import Player
from doublesix_table.state import state_for
from doublesix_table.table import Table


@pytest.fixture(params=[("draw", 3), ("cuban", 4)])
def state(request):
    match = doublesix.new_match(*request.param, "example")
    while match.turn is not None:
        match = match.play(match.legal_moves()[0])
    return state_for(Table(match, (Player("human"),) * match.rules.seats), 0)


def test_an_honest_round_passes(state):
    assert len(state["ending"]["deal"]) == 55 or any(one["move"] == "draw" for one in state["log"])
    assert checks(state, state["ending"], state["seal"]) == (True, True, True)


def test_a_key_from_another_seal_is_caught(state):
    assert checks(state, state["ending"], "0" * 64) == (False, True, True)


def test_a_restacked_boneyard_is_caught(state):
    deal = state["ending"]["deal"]
    deal[15], deal[27] = deal[27], deal[15]
    assert checks(state, state["ending"], state["seal"]) == (True, False, False)


def test_a_tile_played_from_the_wrong_hand_is_caught(state):
    state["log"][0]["seat"] = (state["log"][0]["seat"] + 1) % 3
    assert checks(state, state["ending"], state["seal"]) == (True, True, False)


def test_the_shell_lines_print_the_seal_and_the_deal(state):
    lines = shell_lines(state["ending"]["key"], state["rules"]["top"])
    printed = subprocess.run(["sh", "-c", lines], capture_output=True, text=True, check=True)
    seal, deal = printed.stdout.splitlines()
    assert (seal.split()[0], deal.split()) == (state["seal"], state["ending"]["deal"])


def test_only_a_key_goes_into_the_shell_lines():
    with pytest.raises(ValueError, match="64 hex digits"):
        shell_lines("a" * 30 + "; ls" + "a" * 30, 6)


def test_a_deal_of_trains_checks_without_its_engine():
    match = doublesix.new_match("mexican-train-9", 2, "example", {"hand": 2})
    while match.turn is not None:
        match = match.play(match.legal_moves()[0])
    state = state_for(Table(match, (Player("human"),) * 2), 0)
    ending = state["ending"]
    assert checks(state, ending, state["seal"]) == (True, True, True)
    lines = shell_lines(ending["key"], 9, ending["engine"])
    printed = subprocess.run(["sh", "-c", lines], capture_output=True, text=True, check=True)
    assert printed.stdout.splitlines()[1].split() == ending["deal"]
    with pytest.raises(ValueError, match="an engine is a tile"):
        shell_lines(ending["key"], 9, "9-9; ls")
