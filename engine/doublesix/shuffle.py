"""The shuffle. Fixed for ever, and repeatable with nothing but SHA-256."""

from collections.abc import Iterable
from hashlib import sha256

from .tiles import Tile


def _hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def round_key(seed: str, number: int) -> str:
    return _hash(f"{seed}:{number}")


def seal_of(key: str) -> str:
    """Commits to a key without giving the deal away."""
    return _hash(key)


def shuffle(key: str, tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    return tuple(sorted(tiles, key=lambda tile: _hash(f"{key}:{tile}")))


def first_leader(seed: str, seats: int) -> int:
    return int(_hash(f"{seed}:leader"), 16) % seats
