"""Hints, grades and `doublesix review` as at 583c4a4.

These are the computer's opinions and no promise. Drop the sample when they are changed on purpose.
"""

import json
import re

import pytest

from released.samples import assert_kept, load
from released.scenes import Worker, printed

GAMES = load("coach")


def uncorrected(fields):
    """Without what has been put right since: reasons, accuracy, namesakes and taking back."""
    corrected = ("reason", "accuracy", "name", "take_back")
    return {key: fields[key] for key in fields if key not in corrected}


def figures(text):
    return re.sub(r"(best: |; \d-\d( [WENS])? ).*|accuracy \d+%", r"\1", text)


@pytest.mark.parametrize("preset", GAMES)
def test_the_coach_says_what_it_did(preset, tmp_path):
    worker = Worker()
    for message, replies in GAMES[preset]["exchanges"]:
        kept = json.loads(json.dumps(replies), object_hook=uncorrected)
        assert_kept(kept, worker.send(message), str(message))
    for record, words, text in GAMES[preset]["printed"]:
        assert figures(printed(tmp_path, record, *words)) == figures(text)
