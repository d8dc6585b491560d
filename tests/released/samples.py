"""Reads and writes the samples, and compares what is sent now with what was sent then.

No sample is ever made again from later code. Those of 583c4a4 came from record_hosts.py, in git.
"""

import json
import lzma
from pathlib import Path

HERE = Path(__file__).parent


def load(name):
    return json.loads(lzma.decompress((HERE / f"{name}.json.xz").read_bytes()))


def save(name, sample):
    (HERE / f"{name}.json.xz").write_bytes(lzma.compress(json.dumps(sample).encode(), preset=9))


def assert_kept(released, now, path="message"):
    """Every released field has its value still. Fields may have been added, at any depth."""
    if isinstance(released, dict) and isinstance(now, dict):
        for key, value in released.items():
            assert key in now, f"{path}.{key} is gone"
            assert_kept(value, now[key], f"{path}.{key}")
    elif isinstance(released, list) and isinstance(now, list) and len(released) == len(now):
        for place, (then, value) in enumerate(zip(released, now, strict=True)):
            assert_kept(then, value, f"{path}[{place}]")
    else:
        assert (now, isinstance(now, bool)) == (released, isinstance(released, bool)), path
