"""The menu's shelf of games: what the catalogue says of it, and its pictures."""

import json
from pathlib import Path

from doublesix.rules import GAMES

from ..common import Files
from .cards import CARDS, FAMILIES
from .pictures import picture

MINUTES = Path(__file__).with_name("minutes.json")  # written by tools/benchmarks/lengths.py


def first_length(preset: str) -> dict[str, object]:
    """The house rules of a first match."""
    full = any(card.full for card in CARDS if preset in card.presets)
    return {} if full else dict(GAMES[preset].quick)


def shelf_values() -> dict[str, object]:
    minutes = json.loads(MINUTES.read_bytes())
    return {
        "SHELF": [(name, [card.presets for card in cards]) for name, cards in FAMILIES.items()],
        "REGIONS": {region: card.presets[0] for card in CARDS for region in card.regions.split()},
        "QUICK": {preset: dict(game.quick) for preset, game in GAMES.items()},
        "FIRST_LENGTH": {preset: first_length(preset) for preset in GAMES},
        "SMALLEST_HAND": {
            card.presets[0]: card.smallest_hand for card in CARDS if card.smallest_hand
        },
        "USUAL_SEATS": {preset: game.seats for preset, game in GAMES.items()},
        "MINUTES": {
            preset: {int(seats): tuple(both) for seats, both in by_seats.items()}
            for preset, by_seats in minutes.items()
        },
    }


def card_pictures(root: Path) -> Files:
    styles = (root / "web/style/2-tiles.css").read_text(encoding="utf-8")
    return {f"card-{card.presets[0]}.svg": picture(card, styles) for card in CARDS}
