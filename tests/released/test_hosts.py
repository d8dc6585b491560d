"""Today's worker and commands against what 583c4a4 sent and printed."""

import pytest

from released.samples import assert_kept, load
from released.scenes import Worker, printed

TABLES = load("table")
INTERNAL = ("inspect", "frames", "odds")  # the page and its worker come from one release


@pytest.mark.parametrize("name", TABLES)
def test_the_worker_answers_as_it_did(name):
    worker = Worker()
    for message, replies in TABLES[name]:
        answers = worker.send(message)
        if message["type"] not in INTERNAL:
            promised = [
                {key: reply[key] for key in reply if key != "take_back"} for reply in replies
            ]
            assert_kept(promised, answers, str(message))


def test_replay_prints_what_it_did(tmp_path):
    for record, text in load("replay"):
        assert printed(tmp_path, record, "replay") == text
