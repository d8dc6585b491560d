"""A grader on a small budget, for tests that need grades but not good ones."""

import pytest

from doublesix_ai.coach import appraisal, outlook
from doublesix_ai.levels.methods import Method


@pytest.fixture
def quick_grader(monkeypatch):
    choosing = Method(18, 2_000, 400, 400, drops=True, solves_endings=True, for_match=True)
    choosing = choosing._replace(lanes=512, turns=1)
    monkeypatch.setattr(appraisal, "_CHOOSING", choosing)
    monkeypatch.setattr(appraisal, "_PRICING", Method(24, 4_000, reading=400, lanes=512, turns=1))
    monkeypatch.setattr(outlook, "_GLANCING", Method(4, 400, reading=200, lanes=64))
