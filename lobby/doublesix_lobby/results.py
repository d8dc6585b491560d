"""How matches ended, kept for each player until their page says that it has saved them."""

from collections.abc import Callable
from typing import TypedDict

from .fields import Json
from .limits import Limits
from .messages import Result


class Unread(TypedDict):
    result: Result
    since: float


class Results:
    def __init__(self, limits: Limits, save: Callable[[str, list[Unread] | None], None]) -> None:
        self._limits, self._save = limits, save
        self._unread: dict[str, list[Unread]] = {}  # by key, the longest unchanged first

    def restore(self, key: str, unread: list[Json]) -> None:
        self._set(key, [{"result": one["result"], "since": float(one["since"])} for one in unread])

    def of(self, key: str) -> list[Result]:
        return [one["result"] for one in self._unread.get(key, ())]

    def keep(self, key: str, result: Result, now: float) -> None:
        """In place of any earlier word on the same match."""
        self._set(key, [*self._other_than(key, result["match"]), {"result": result, "since": now}])

    def saved(self, key: str, match: object) -> None:
        self._set(key, self._other_than(key, match))

    def forget(self, key: str) -> None:
        self._set(key, [])

    def transfer(self, old: str, new: str) -> list[Result]:
        results = self.of(old)
        self._set(new, self._unread.get(new, []) + self._unread.get(old, []))
        self.forget(old)
        return results

    def sweep(self, now: float) -> None:
        excess = sum(map(len, self._unread.values())) - self._limits.results
        for key, unread in list(self._unread.items()):
            fresh = [one for one in unread if now < one["since"] + self._limits.result]
            fresh = fresh[max(excess, 0) :]
            excess -= len(unread) - len(fresh)
            if len(fresh) < len(unread):
                self._set(key, fresh)

    def _other_than(self, key: str, match: object) -> list[Unread]:
        return [one for one in self._unread.get(key, ()) if one["result"]["match"] != match]

    def _set(self, key: str, unread: list[Unread]) -> None:
        unread = unread[-self._limits.results_a_player :]
        if self._unread.pop(key, None) or unread:
            self._save(key, unread or None)
        if unread:
            self._unread[key] = unread
