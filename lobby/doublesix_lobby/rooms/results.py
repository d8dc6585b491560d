"""How matches ended, for players who were gone when they were deleted. No names, and no moves."""

import time
from typing import TypedDict

from ..limits import Limits
from ..messages import Result
from ..store import RESULTS, Store


class Kept(TypedDict):
    result: Result
    since: float  # Unix time


class Results:
    def __init__(self, store: Store, limits: Limits) -> None:
        self._store, self._limits = store, limits
        self._kept: dict[str, Kept] = {}  # by the guest's key, oldest first
        store.restore(RESULTS, self._restore)

    def find(self, key: str) -> Result | None:
        return self._kept[key]["result"] if key in self._kept else None

    def keep(self, key: str, result: Result) -> None:
        self._kept[key] = {"result": result, "since": time.time()}
        self._store.put(RESULTS, key, self._kept[key])

    def sweep(self) -> None:
        cutoff = time.time() - self._limits.result
        for key, kept in list(self._kept.items()):
            if kept["since"] > cutoff and len(self._kept) <= self._limits.results:
                return
            del self._kept[key]
            self._store.put(RESULTS, key, None)

    def _restore(self, key: str, kept: Kept) -> None:
        self._kept[key] = {"result": kept["result"], "since": float(kept["since"])}
