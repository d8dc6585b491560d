import logging
from random import Random
from types import SimpleNamespace

import pytest

from doublesix_lobby import tables
from lobby.harness import Stage


@pytest.fixture
def bare_stage(tmp_path, caplog, monkeypatch):
    """No lobby is running yet. Anything that the server logs as an error fails the test."""
    chance = Random(0)  # the same deals on every run
    seeds = SimpleNamespace(
        token_hex=lambda size: chance.randbytes(size).hex(), randbits=chance.getrandbits
    )
    monkeypatch.setattr(tables, "secrets", seeds)
    stage = Stage(tmp_path)
    yield stage
    stage.close()
    records = caplog.get_records("call") + caplog.records
    assert [record.getMessage() for record in records if record.levelno >= logging.ERROR] == []


@pytest.fixture
def stage(bare_stage):
    bare_stage.start()
    return bare_stage
