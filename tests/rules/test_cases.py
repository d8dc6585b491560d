import json
from pathlib import Path

import pytest

import doublesix

CASES = [
    json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_bytes().splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"][:60])
def test_worked_case(case):
    match = doublesix.replay(case["record"])
    assert {
        "turn": match.turn,
        "legal": sorted(map(str, match.legal_moves())),
        "scores": match.scores,
        "winner": match.winner,
    } == case["expect"]
    assert doublesix.replay(doublesix.to_record(match)) == match
