"""Tiles and moves as messages carry them: in notation, and in parts."""

from collections.abc import Iterable
from functools import cache

from doublesix import Move, Tile
from doublesix.layouts.trains import OWNERS

from .messages.parts import Halves, MoveParts


def parts_of(move: Move) -> MoveParts:
    return _parts_of(move).copy()


@cache  # every state holds the round's whole log
def _parts_of(move: Move) -> MoveParts:
    parts: MoveParts = {
        "text": str(move),
        "kind": move.kind,
        "tile": str(move.tile) if move.kind == "play" else "",
        "inner": move.inner,
        "outer": move.outer,
        "arm": move.arm,
    }
    if move.arm in OWNERS:
        parts["owner"] = OWNERS[move.arm]
    return parts


def halves_of(tile: Tile) -> Halves:
    return tile.high, tile.low


def written(tiles: Iterable[Tile]) -> list[str]:
    return [str(tile) for tile in tiles]


def in_halves(tiles: Iterable[Tile]) -> list[Halves]:
    return [halves_of(tile) for tile in tiles]
