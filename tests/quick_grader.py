"""A grader on a small budget, for tests that need grades but not good ones."""

import pytest

from doublesix_ai.coach import appraisal, outlook
from doublesix_ai.levels.search import Method


@pytest.fixture
def quick_grader(monkeypatch):
    choosing = Method(18, 2_000, 400, 400, drops=True, solves_endings=True, for_match=True)
    monkeypatch.setattr(appraisal, "_CHOOSING", choosing)
    monkeypatch.setattr(appraisal, "_PRICING", Method(24, 4_000, reading=400))
    monkeypatch.setattr(outlook, "_GLANCING", Method(4, 400, reading=200))
