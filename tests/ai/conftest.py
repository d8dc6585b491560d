"""Tables and positions shared by the AI's tests."""

from random import Random

import pytest

from doublesix import PRESETS, new_match
from doublesix_ai import levels

PRESET_TABLES = [  # the trains have tests of their own
    (preset, seats, {})
    for preset, tables in PRESETS.items()
    for seats, rules in tables.items()
    if rules.layout == "line"
]
ODD_TABLES = [
    ("block", 2, {"hand": 1}),
    ("block", 2, {"hand": 11, "reserve": 0}),
    ("block", 4, {"hand": 7}),
    ("draw", 4, {"hand": 1}),
    ("draw", 3, {"hand": 9, "subtract": True}),
    ("draw", 2, {"reserve": 13, "lead": "highest-then-rotating", "target": 1}),
    ("all-fives", 2, {"reserve": "all", "lead": "highest", "target": 15}),
    ("all-fives", 4, {"hand": 2, "subtract": True, "target": 10}),
    ("matador", 2, {"reserve": "all"}),
    ("matador", 3, {"hand": 1, "lead": "highest"}),
    ("partners", 4, {"hand": 4, "reserve": 0, "lead": "rotating", "subtract": True}),
    ("all-fives", 4, {"partners": True, "spinner": False, "lead": "winning-side"}),
    ("matador", 4, {"partners": True, "lead": "winning-side", "blocked": "hand"}),
    ("draw", 2, {"tally": "rounds", "target": 3}),
    ("draw", 3, {"tally": "six-love", "target": 2, "key": True, "blocked": "blocker"}),
    ("block", 2, {"hand": 5, "capicua": 30, "chuchazo": 50, "premios": True, "count": "all"}),
    ("block", 4, {"corrido": 20, "target": 30, "blocked": "blocker", "subtract": True}),
    ("dominican", 4, {"hand": 2, "lead": "rotating"}),
    ("cuban", 4, {"hand": 3, "tally": "rounds", "key": True}),
    ("bones", 4, {"partners": True, "entry": 25}),
    ("draw", 2, {"tally": "rounds", "target": 9, "finishes": "graded", "ties": "multiply"}),
    ("fives-and-threes", 4, {"partners": True, "target": 7}),
]


@pytest.fixture(
    params=PRESET_TABLES + ODD_TABLES,
    ids=lambda table: "-".join(map(str, (*table[:2], *table[2].values()))),
)
def table(request):
    return request.param


@pytest.fixture(scope="session")
def random_round():
    """Every position of a round played at random."""

    def random_round(preset, seats, options, seed):
        chance, played = Random(seed), new_match(preset, seats, str(seed), options).round
        if seed % 2 and played.rules.leading.then == "winner":  # as in a later round
            played = played._replace(
                number=2, forced_lead=False, ties=seed % 4 // 3 * (1 + seed % 8 // 4)
            )
            played = played.redealt(played.deal)
        while played.turn is not None:
            played = played.play(chance.choice(played.legal_moves()))
        return list(played.positions())

    return random_round


@pytest.fixture
def quick_grader(monkeypatch):
    """The searching levels on small budgets: all the same code, in a hundredth of the time."""
    for level, method in levels.METHODS.items():
        small = method._replace(deals=18, work=3_000, reading=method.reading and 500)
        small = small._replace(lanes=method.lanes and 256, turns=1)
        monkeypatch.setitem(levels.METHODS, level, small)
