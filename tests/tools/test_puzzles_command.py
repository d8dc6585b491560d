"""`doublesix puzzles`."""

import json

import pytest

from doublesix import replay
from doublesix_tools.cli import main
from minimax import margins


def printed(capsys, *words):
    assert main(["puzzles", *words]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_draw_puzzles_agree_with_plain_minimax_and_follow_from_the_seed(capsys):
    found = printed(capsys, "--preset", "draw", "--count", "8", "--seed", "7")
    assert len({puzzle["record"]["seed"] for puzzle in found}) == 8
    for puzzle in found:
        assert list(puzzle) == ["record", "solution", "margin", "difficulty"]
        played = replay(puzzle["record"]).round
        values = margins(played)
        most, next_best = sorted(set(values.values()), reverse=True)[:2]
        assert not played.boneyard
        assert puzzle["solution"] == [move for move in values if values[move] == most]
        assert puzzle["margin"] == most - next_best
    assert printed(capsys, "--count", "1", "--seed", "7") == found[:1]
    assert printed(capsys, "--count", "1", "--seed", "8") != found[:1]


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["--preset", "block"], "all-fives"),
        (["--count", "0"], "from 1 to 100000"),
        (["--count", "many"], "from 1 to 100000"),
        (["--seed", "x" * 41], "1 to 40"),
    ],
)
def test_bad_arguments_are_refused_by_name(capsys, words, told):
    with pytest.raises(SystemExit):
        main(["puzzles", *words])
    assert told in capsys.readouterr().err
