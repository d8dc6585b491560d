"""Tables and positions shared by the AI's tests."""

from random import Random

import pytest

from doublesix import PRESETS, new_match
from doublesix_ai import levels
from doublesix_ai.levels.search import Method

PRESET_TABLES = [(preset, seats, {}) for preset in PRESETS for seats in PRESETS[preset]]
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
        while played.turn is not None:
            played = played.play(chance.choice(played.legal_moves()))
        return list(played.positions())

    return random_round


@pytest.fixture
def hasty(monkeypatch):
    """The searching levels on small budgets: all the same code, in a hundredth of the time."""
    for level, method in levels.METHODS.items():
        small = Method(18, 3_000, method.solving, method.reading and 500, method.drops)
        monkeypatch.setitem(levels.METHODS, level, small)
