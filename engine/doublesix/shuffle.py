"""The shuffle. Fixed for ever, and repeatable with nothing but SHA-256."""

from hashlib import sha256

from .tiles import TILES, Tile


def _hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def round_key(seed: str, number: int) -> str:
    return _hash(f"{seed}:{number}")


def seal_of(key: str) -> str:
    """Commits to a key without giving the deal away."""
    return _hash(key)


def shuffle(key: str) -> tuple[Tile, ...]:
    return tuple(sorted(TILES, key=lambda tile: _hash(f"{key}:{tile}")))


def first_leader(seed: str, seats: int) -> int:
    return int(_hash(f"{seed}:leader"), 16) % seats
