"""Whole matches that 51ae63e played and saved, in every game that it had."""

import json

import pytest

from doublesix_table.table import Table
from released.samples import load


@pytest.mark.parametrize("sample", load("matches"), ids=lambda s: json.loads(s["record"])["seed"])
def test_a_saved_match_scores_as_it_did_and_is_saved_the_same(sample):
    table = Table.from_text(sample["record"])
    assert [list(played.scores) for played in table.match.rounds] == sample["scores"]
    assert table.match.winner == sample["won"]
    assert table.record() == json.loads(sample["record"])
