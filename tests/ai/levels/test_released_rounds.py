"""Whole rounds as 583c4a4 played them, at every table of single seats that it had."""

from pathlib import Path

import pytest

from doublesix import new_match
from doublesix_ai import choose

LINES = Path(__file__).with_name("released_rounds.txt").read_text().splitlines()
ROUNDS = dict(line.split(": ") for line in LINES)


@pytest.mark.parametrize("table", ROUNDS)
def test_a_level_plays_as_it_did(table):
    preset, seats, level = table.split()
    match = new_match(preset, int(seats), f"held {level} 0")
    while match.turn is not None:
        match = match.play(choose(match.view(match.turn), level, 0))
    assert ", ".join(str(step.move) for step in match.round.history) == ROUNDS[table]
