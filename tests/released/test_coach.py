"""Hints, grades and `doublesix review` as at 583c4a4.

These are the computer's opinions and no promise. Drop the sample when they are changed on purpose.
"""

import pytest

from released.samples import assert_kept, load
from released.scenes import Worker, printed

GAMES = load("coach")


@pytest.mark.parametrize("preset", GAMES)
def test_the_coach_says_what_it_did(preset, tmp_path):
    worker = Worker()
    for message, replies in GAMES[preset]["exchanges"]:
        assert_kept(replies, worker.send(message), str(message))
    for record, words, text in GAMES[preset]["printed"]:
        assert printed(tmp_path, record, *words) == text
