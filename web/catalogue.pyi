# The build writes this module from the rules and the levels: see tools/sitebuild/page.py.
from typing import Any

PRESETS: dict[str, dict[int, dict[str, Any]]]
LEVELS: list[str]
MAX_TARGET: int
MAX_SEED: int
MAX_RECORD_BYTES: int
