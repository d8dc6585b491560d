"""`doublesix arena MODULE:FUNCTION`, run from the bot's folder."""

import json
import sys

import pytest

from doublesix import load_record, replay
from doublesix_tools.arena.bots import load_bot
from doublesix_tools.cli import main

BOTS = """
import random, sys
print("loading")

def talks(view):
    print("thinking")
    return str(random.choice(view.legal_moves()))

def raises(view):
    return view.legal_moves()[0] if len(view.history) < 3 else 1 / 0

def exits(view):
    sys.exit("no more")

def passes(view):
    return "pass"

def forgets(view):
    pass
"""


@pytest.fixture
def arena(tmp_path, monkeypatch, capsys):
    (tmp_path / "trial.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", list(sys.path))
    options = ["--deals", "6", "--matches", "--target", "20", "--json"]
    yield lambda *words: (main(["arena", *options, *words]), *capsys.readouterr())
    load_bot.cache_clear()
    sys.modules.pop("trial", None)


def test_a_bot_that_prints_and_uses_random_gives_the_same_figures_in_any_process(arena):
    status, figures, said = arena("trial:talks", "eager", "--jobs", "1")
    assert (status, json.loads(figures)["first"]) == (0, "trial:talks")
    assert "thinking" in said
    assert arena("trial:talks", "eager", "--jobs", "2")[1] == figures


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("trial:raises", "ZeroDivisionError"),
        ("trial:exits", "no more"),
        ("trial:passes", "illegal move, 'pass'; it could play"),
        ("trial:forgets", "illegal move, 'None'"),
    ],
)
def test_a_bot_that_fails_is_named_with_the_record_up_to_its_move(arena, bot, cause):
    status, record, said = arena("eager", bot, "--jobs", "2")
    assert status == 1
    assert f"doublesix arena: {bot} " in said
    assert cause in said
    assert len(replay(load_record(record)).legal_moves()) > 1


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("absent:choose", "No module named 'absent'"),
        ("trial:absent", "has no attribute 'absent'"),
        ("trial:random", "is not a function"),
    ],
)
def test_a_bot_that_is_not_there_is_explained(arena, bot, cause):
    status, _, said = arena(bot)
    assert status == 2
    assert cause in said
